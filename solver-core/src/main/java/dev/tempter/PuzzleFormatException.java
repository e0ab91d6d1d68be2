package dev.tempter;

/** Text that should hold puzzles does not. The message gives the line and the cause. */
public final class PuzzleFormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The line of the fault. */
    private final long line;

    /**
     * Creates one.
     *
     * @param line the line of the fault, counted from 1
     * @param detail what is wrong there
     */
    public PuzzleFormatException(long line, String detail) {
        super("line " + line + ": " + detail);
        this.line = line;
    }

    /** {@return the line of the fault, counted from 1} */
    public long line() {
        return line;
    }
}
