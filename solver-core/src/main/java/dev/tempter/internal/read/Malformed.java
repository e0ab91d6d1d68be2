package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;

/** Unwinds a reader at a fault. It has no stack trace, since it is an answer rather than an accident. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int QUOTED_CHARACTERS = 24;
    private static final int EMOJI_JOINER = 0x200D;

    /** How many line ends of the stretch came before the fault. */
    final int line;

    Malformed(int line, String reason) {
        super(reason, null, false, false);
        this.line = line;
    }

    static Malformed sideTooLong(int line) {
        return new Malformed(line, "a side is over the limit of " + Maze.MAX_SIDE + " cells");
    }

    Malformed adding(String clause) {
        return new Malformed(line, reason() + clause);
    }

    String reason() {
        return String.valueOf(getMessage());
    }

    /** Text for a message: as it was typed, but shortened, and with nothing that a terminal would obey. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints().limit(QUOTED_CHARACTERS).forEach(character -> {
            int type = Character.getType(character);
            boolean hidden = type == Character.CONTROL || (type == Character.FORMAT && character != EMOJI_JOINER);
            quoted.append(hidden ? String.format("\\u%04X", character) : Character.toString(character));
        });
        return quoted + (text.codePoints().count() > QUOTED_CHARACTERS ? "...'" : "'");
    }
}
