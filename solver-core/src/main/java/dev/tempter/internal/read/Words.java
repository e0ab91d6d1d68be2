package dev.tempter.internal.read;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes at once, with the first in the lowest place. */
final class Words {
    static final long EACH_BYTE = 0x0101010101010101L;

    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    static long word(byte[] bytes, int at) {
        return (long) VIEW.get(bytes, at);
    }

    static void putWord(byte[] bytes, int at, long word) {
        VIEW.set(bytes, at, word);
    }

    /** A bit for each byte of a word, all of which are 0 or 1. */
    static long gather(long flags) {
        return flags * 0x0102040810204080L >>> 56;
    }
}
