package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;

/** Finds where the case after a faulty one begins, and whether it is certain that only the one case lies in between. */
final class Recovery {
    private final Lexer text;
    private final Prose prose;
    private final MazeBuilder maze;

    Recovery(Lexer text, Prose prose, MazeBuilder maze) {
        this.text = text;
        this.prose = prose;
        this.maze = maze;
    }

    /**
     * From a header, which may be damaged, moves past the line of the last row, or to the next header or the end; returns
     * false if unsure. It looks no further than it must, since whoever sent the case may be waiting for its line.
     */
    boolean skipHeadedCase() {
        maze.clear();
        text.next();
        int headerLine = text.line();
        // Without N, or where it may be a damaged row, an empty line ends the rows.
        boolean counted = text.value() > 0 && !text.legend.hasDigits();
        long rowsLeft = text.value() > 0 ? text.value() : Maze.MAX_SIDE;
        for (int position = 1; rowsLeft >= -Maze.MAX_SIDE && maze.leastMarks() < 2; position++) {
            long mark = text.mark();
            int line = text.line();
            // Rows with neither a start nor a door are not all of a case, whatever N says.
            if (!(rowsLeft <= 0 && maze.mostMarks() > 0 ? text.nextOnLine() : text.next())) {
                return true;
            }
            boolean newLine = text.line() != line;
            if (!counted && text.line() > line + 1 && maze.mostMarks() > 0) {
                text.reset(mark);
                return true;
            }
            boolean number = text.isNumeric() && !text.isLegible();
            if (position < 3 && (number || (!newLine && (text.isNumeric() || !text.isLegible())))) {
                continue;
            }
            int numbers = number ? countNumbers() : 0;
            if (numbers > 1) {
                return numbers == 3 || (numbers == 2 && newLine);
            }
            if (number || !skipsComment()) {
                maze.countMarks(text);
                rowsLeft -= newLine || (text.line() == headerLine && text.symbols() > 1) ? 1 : 0;
            }
        }
        return false;
    }

    /** How many numbers stand in a row on the line, from the one in hand; if there are several, stays before them. */
    private int countNumbers() {
        int start = text.tokenStart();
        int numbers = 0;
        boolean zeros = true;
        do {
            numbers++;
            zeros &= text.value() == 0;
        } while (numbers < (zeros ? 3 : 4) && text.nextOnLine() && text.isNumeric());
        text.moveTo(start, text.line());
        if (numbers == 1) {
            text.next();
        }
        return numbers;
    }

    /** If the token in hand begins a comment, moves to the end of that. */
    private boolean skipsComment() {
        int start = text.tokenStart();
        int line = text.line();
        text.moveTo(start, line);
        if (prose.skipComment()) {
            text.moveTo(text.endOfLine(start), line);
            return true;
        }
        text.next();
        return false;
    }

    /**
     * Whether the faulty grid in the builder, which had no header, is one whole case. An empty line too many makes two halves
     * of a grid, and then the rows below have just the mark that these lack.
     */
    boolean isWholeGrid() {
        if (maze.mayBeSeveral() || maze.mostMarks() == 0) {
            return false;
        }
        if (maze.leastMarks() > 0) {
            return true;
        }
        long mark = text.mark();
        int marks = maze.mostMarks();
        for (int line = Integer.MAX_VALUE; maze.mostMarks() == marks && text.next(); line = text.line()) {
            if (text.line() - 1 > line || text.token().startsWith("```")) {
                break;
            }
            if (text.isLegible() || !text.has(Kind.LOWER_CASE)) {
                maze.countMarks(text);
            }
        }
        text.reset(mark);
        return maze.leastMarks() == 0 || maze.mostMarks() > marks;
    }
}
