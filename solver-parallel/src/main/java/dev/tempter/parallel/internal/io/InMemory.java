package dev.tempter.parallel.internal.io;

/** Plain UTF-8 text in an array. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record InMemory(byte[] text, Runnable onClose) implements RandomText {
    @Override
    public long size() {
        return text.length;
    }

    @Override
    public void read(long offset, byte[] into, int length) {
        System.arraycopy(text, (int) offset, into, 0, length);
    }

    @Override
    public void close() {
        onClose.run();
    }
}
