package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;

/**
 * The one rule for titles, comments and closing text, wherever they stand. In any doubt a line is not prose, since a grid
 * without its first row is another maze.
 */
final class Prose {
    /** A word with a start, a door and no more different letters than this is a row with unknown symbols. */
    private static final int MAX_ROW_ALPHABET = 4;

    private Prose() {}

    /** Moves past the rest of the line if it is prose, and past any more lines of prose that are just as wide. */
    static boolean skip(Lexer text) {
        long mark = text.mark();
        Line line = read(text);
        if (line.isText()
                && (line.remark
                        || (line.hash && !line.isShapedLikeRow() && !line.isMostlyCells())
                        || !beginsGrid(line, text))) {
            return true;
        }
        text.reset(mark);
        return false;
    }

    /** Where no grid can begin: moves past the rest of the line, and returns whether it is prose. */
    static boolean skipLine(Lexer text) {
        return read(text).isText();
    }

    /** Moves past the rest of the line if it is a comment, which is prose that says so by how it begins. */
    static boolean skipComment(Lexer text) {
        long mark = text.mark();
        text.skipGap();
        int first = text.atLimit() ? 0 : text.bytes[text.offset];
        if ((first == '#' || first == '/' || first == '`') && read(text).isComment(0)) {
            return true;
        }
        text.reset(mark);
        return false;
    }

    /** Between items that each have a line: moves past an empty line or a comment. */
    static boolean skipIdleLine(Lexer text) {
        long mark = text.mark();
        if (text.nextLine().replace('\032', ' ').isBlank()) {
            return true;
        }
        text.reset(mark);
        return skipComment(text);
    }

    private static Line read(Lexer text) {
        int from = text.offset;
        int number = text.line;
        Line line = new Line(text);
        if (line.isText()) {
            text.requireWithinLimit(from, number, line.remark || line.hash ? "a comment" : "a line of text");
        }
        return line;
    }

    /** Whether a line, which has just been read, may be the first row of a grid with symbols that are not known. */
    private static boolean beginsGrid(Line first, Lexer text) {
        int lines = 1;
        int marks = first.marks;
        long alphabet = first.alphabet;
        boolean words = first.letters + first.digits > 0;
        long end = text.mark();
        // No row follows a cut.
        for (; lines < Maze.MAX_SIDE && !text.atCut(); lines++, end = text.mark()) {
            Line below = new Line(text);
            boolean likeRow = first.hash ? first.isMostlyCells() : !first.isMostlyLetters() && !first.names;
            if (below.isRow() && (likeRow || first.isAsWideAs(below) || first.labelsRowLike(below))) {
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
