package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;

/** Finds where the case after a faulty one begins, if it is certain that only the one case lies in between. */
final class Recovery {
    private final Scanner scanner;
    private final Tokens tokens;
    private final Prose prose;
    private int starts;
    private int doors;

    Recovery(Scanner scanner, Tokens tokens, Prose prose) {
        this.scanner = scanner;
        this.tokens = tokens;
        this.prose = prose;
    }

    /** With the scanner at a faulty case, moves it past the line of its last row, or to the next header or the end;
     * returns false if unsure. It looks no further than it must, since whoever sent the case may be waiting for its line. */
    boolean skipCase() {
        try {
            return skipHeaderAndRows();
        } catch (Malformed overLimit) {
            return false;
        }
    }

    private boolean skipHeaderAndRows() {
        int from = scanner.offset();
        // Rows with no header may be a whole case, or the rest of the one before.
        tokens.next();
        if (!tokens.isNumeric()) {
            return false;
        }
        long rowsLeft = tokens.kind() == Tokens.Kind.NUMBER && tokens.value() > 0 ? tokens.value() : Maze.MAX_SIDE;
        starts = 0;
        doors = 0;
        int headerLine = tokens.line();
        long rowsInHeaderLine = 0;
        for (int position = 1; ; position++) {
            boolean complete = rowsLeft == 0 || (scanner.line() == headerLine && rowsInHeaderLine >= rowsLeft);
            if ((complete ? tokens.nextOnLine() : tokens.next()) == Tokens.Kind.END) {
                return true;
            }
            boolean newLine = tokens.afterLineEnd();
            if (position < 3 && !newLine && tokens.kind() != Tokens.Kind.CELLS) {
                continue;
            }
            if (tokens.isNumeric()) {
                if (headerBeginsHere()) {
                    return true;
                }
                if (newLine && position >= 3) {
                    return false;
                }
            } else if (!skipsComment()) {
                countEnds();
                rowsLeft -= newLine ? 1 : 0;
                rowsInHeaderLine += tokens.looksLikeRow() ? 1 : 0;
            }
            if (rowsLeft < 0 || Math.min(starts, doors) > 1 || scanner.offset() - from > CaseSyntax.MAX_CASE_BYTES) {
                return false;
            }
        }
    }

    /** If the number in hand is the first of exactly three, or of the terminator, stays before it. */
    private boolean headerBeginsHere() {
        int start = tokens.start();
        int end = tokens.end();
        int line = tokens.line();
        int numbers = 0;
        long sum = 0;
        while (tokens.isNumeric() && numbers < 4) {
            numbers++;
            sum += tokens.value();
            if (numbers == 3 && sum == 0) {
                break;
            }
            tokens.next();
        }
        scanner.moveTo(numbers == 3 ? start : end, line);
        return numbers == 3;
    }

    private boolean skipsComment() {
        int start = tokens.start();
        int line = tokens.line();
        scanner.moveTo(start, line);
        if (prose.skipComment()) {
            return true;
        }
        tokens.next();
        return false;
    }

    private void countEnds() {
        for (int at = tokens.start(); at < tokens.end(); at++) {
            Symbol symbol = Symbol.of(scanner.byteAt(at) & 0xFF);
            starts += symbol == Symbol.START ? 1 : 0;
            doors += symbol == Symbol.DOOR ? 1 : 0;
        }
    }
}
