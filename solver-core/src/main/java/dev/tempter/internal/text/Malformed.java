package dev.tempter.internal.text;

/** Unwinds the reader at a fault. It has no stack trace, since it is an answer rather than an accident. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final String reason;

    /** @param line how many line ends of the stretch came before the fault */
    Malformed(int line, String reason) {
        super(reason, null, false, false);
        this.line = line;
        this.reason = reason;
    }

    int line() {
        return line;
    }

    String reason() {
        return reason;
    }
}
