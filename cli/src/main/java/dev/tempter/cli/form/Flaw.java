package dev.tempter.cli.form;

import dev.tempter.frontend.Streams;
import dev.tempter.internal.board.Maze;

/** Why an item of the input is no case. It has no stack trace, since it is an answer rather than an accident. */
final class Flaw extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int QUOTED_CHARACTERS = 24;

    /** How many lines of the item come before the fault. */
    final int line;

    Flaw(int line, String cause) {
        super(cause, null, false, false);
        this.line = line;
    }

    static Flaw sideTooLong() {
        return new Flaw(0, "a side is over the limit of " + Maze.MAX_SIDE + " cells");
    }

    String cause() {
        return String.valueOf(getMessage());
    }

    static String quote(String text) {
        return "'"
                + Streams.printable(
                        text.length() > QUOTED_CHARACTERS ? text.substring(0, QUOTED_CHARACTERS) + "..." : text)
                + "'";
    }
}
