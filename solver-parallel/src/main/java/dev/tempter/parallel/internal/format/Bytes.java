package dev.tempter.parallel.internal.format;

import java.util.Arrays;
import org.agrona.AsciiEncoding;

/** A reusable buffer of output. */
public final class Bytes {
    private byte[] bytes = new byte[256];
    private int length;

    public void clear() {
        length = 0;
    }

    public byte[] array() {
        return bytes;
    }

    public int length() {
        return length;
    }

    public Bytes put(char ascii) {
        reserve(1)[length++] = (byte) ascii;
        return this;
    }

    public Bytes put(String ascii) {
        byte[] room = reserve(ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            room[length + i] = (byte) ascii.charAt(i);
        }
        length += ascii.length();
        return this;
    }

    public Bytes put(byte[] source) {
        System.arraycopy(source, 0, reserve(source.length), length, source.length);
        length += source.length;
        return this;
    }

    /** A number that is not negative, in decimal. */
    public Bytes putNumber(long number) {
        int digits = AsciiEncoding.digitCount(number);
        byte[] room = reserve(digits);
        long rest = number;
        for (int at = length + digits - 1; at >= length; at--, rest /= 10) {
            room[at] = (byte) ('0' + rest % 10);
        }
        length += digits;
        return this;
    }

    /** The commonest line of all. */
    public void putNo() {
        byte[] room = reserve(3);
        room[length] = 'N';
        room[length + 1] = 'O';
        room[length + 2] = '\n';
        length += 3;
    }

    private byte[] reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + more));
        }
        return bytes;
    }
}
