package dev.tempter.internal.decode;

import java.io.IOException;

/** Compressed data is damaged, cut short or of a kind that is not read: the input's fault rather than the machine's. */
public final class CorruptInputException extends IOException {
    private static final long serialVersionUID = 1;

    CorruptInputException(String message) {
        super(message);
    }
}
