package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;

/** Unwinds a reader at a fault. It has no stack trace, since it is an answer rather than an accident. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int QUOTED_CHARACTERS = 24;

    private final int line;

    /** @param line how many line ends of the stretch came before the fault */
    Malformed(int line, String reason) {
        super(reason, null, false, false);
        this.line = line;
    }

    static Malformed sideTooLong(int line) {
        return new Malformed(line, "a side is over the limit of " + Maze.MAX_SIDE + " cells");
    }

    static Malformed caseTooLong(int line) {
        String raise = CaseSyntax.MAX_CASE_BYTES < 96 << 20 ? ", a fifth of the Java heap" : "";
        return new Malformed(
                line, "the case is longer than the limit of " + CaseSyntax.MAX_CASE_BYTES + " bytes" + raise);
    }

    int line() {
        return line;
    }

    String reason() {
        return String.valueOf(getMessage());
    }

    /** Text for a message: shortened, and with nothing that a terminal would obey. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        for (int i = 0; i < Math.min(text.length(), QUOTED_CHARACTERS); i++) {
            char c = text.charAt(i);
            quoted.append(c >= ' ' && c <= '~' ? String.valueOf(c) : String.format("\\u%04X", (int) c));
        }
        return quoted + (text.length() > QUOTED_CHARACTERS ? "...'" : "'");
    }
}
