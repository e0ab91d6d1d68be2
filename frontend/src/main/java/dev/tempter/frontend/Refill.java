package dev.tempter.frontend;

import java.io.Reader;

/**
 * Hands one record after another to the same parser, since making a parser costs several times as much as a small
 * record does. A parser that reads past the record meets the end of the input, and must then be dropped.
 */
final class Refill extends Reader {
    private String text = "";
    private int at;
    private boolean overrun;

    void set(String record) {
        text = record;
        at = 0;
    }

    boolean isOverrun() {
        return overrun;
    }

    @Override
    public int read(char[] into, int offset, int length) {
        if (at == text.length()) {
            overrun = true;
            return -1;
        }
        int count = Math.min(length, text.length() - at);
        text.getChars(at, at + count, into, offset);
        at += count;
        return count;
    }

    @Override
    public void close() {}
}
