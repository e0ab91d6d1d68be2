package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;

/**
 * The one rule for titles, comments and closing text, wherever they stand. In any doubt a line is not prose, since a grid
 * without its first row is another maze.
 */
final class Prose {
    /** A word with a start, a door and no more different letters than this is a row with unknown symbols. */
    private static final int MAX_ROW_ALPHABET = 4;

    private final Lexer text;

    Prose(Lexer text) {
        this.text = text;
    }

    /** Moves past the rest of the line if it is prose, and past any more lines of prose that are just as wide. */
    boolean skip() {
        long mark = text.mark();
        Line line = read();
        if (line.isText()
                && (line.remark
                        || (line.hash && !line.isShapedLikeRow() && !line.isMostlyCells())
                        || !beginsGrid(line))) {
            return true;
        }
        text.reset(mark);
        return false;
    }

    /** Where no grid can begin: moves past the rest of the line, and returns whether it is prose. */
    boolean skipLine() {
        return read().isText();
    }

    /** Moves past the rest of the line if it is a comment, which is prose that says so by how it begins. */
    boolean skipComment() {
        long mark = text.mark();
        text.skipGap();
        int first = text.atLimit() ? 0 : text.text[text.offset()];
        if ((first == '#' || first == '/' || first == '`') && read().isComment(0)) {
            return true;
        }
        text.reset(mark);
        return false;
    }

    private Line read() {
        int from = text.offset();
        int number = text.line();
        Line line = new Line(text);
        if (line.isText()) {
            text.requireWithinLimit(from, number, line.remark || line.hash ? "a comment" : "a line of text");
        }
        return line;
    }

    /** Whether a line, which has just been read, may be the first row of a grid with symbols that are not known. */
    private boolean beginsGrid(Line first) {
        int lines = 1;
        int marks = first.marks;
        long alphabet = first.alphabet;
        boolean words = first.letters + first.digits > 0;
        long end = text.mark();
        // No row follows a cut.
        for (; lines < Maze.MAX_SIDE && !text.atCut(); lines++, end = text.mark()) {
            Line below = new Line(text);
            boolean likeRow = first.hash ? first.isMostlyCells() : !first.isMostlyLetters() && !first.names;
            if (below.isRow() && (likeRow || first.isAsWideAs(below))) {
                return true;
            }
            if (!below.isText() || below.remark || !first.isAsWideAs(below) || !below.isAsWideAs(first)) {
                break;
            }
            marks |= below.marks;
            alphabet |= below.alphabet;
            words |= below.letters + below.digits > 0;
        }
        text.reset(end);
        if (lines == 1) {
            return marks == Kind.MARKS && first.tokens == 1 && Long.bitCount(alphabet) <= MAX_ROW_ALPHABET;
        }
        return (marks == Kind.MARKS && first.isShapedLikeRow()) || (!words && Long.bitCount(alphabet) > 1);
    }
}
