package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tempter.internal.bitboard.Maze;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads lists in brackets or braces, as JSON, Python, NumPy, MATLAB, C and Java write them. NumPy's have no commas, so no
 * JSON reader would do. It hands each row to the builder as it ends, and keeps nothing else.
 */
final class Matrix {
    static final String NEVER_CLOSED = "a bracket is never closed";

    /** Room for a name, as in {@code grid = numpy.array(}. */
    private static final int MAX_LEAD_BYTES = 256;

    /** Apart, so that a run on the judge's layout compiles no pattern. */
    private static final class Leads {
        /** What may stand before the list, as in {@code int maze[2][2] =}, {@code m = new int[][]} or {@code vector<string> m}. */
        static final Pattern NAME =
                Pattern.compile("(?:[A-Za-z_\\x80-\\xFF][^{\"']*?(?:[=(:]\\s*|(?=\\{\\s*(?:[{\"']|$))))?"
                        + "(?:new\\s+\\w+\\s*(?:\\[\\])+\\s*(?=\\{))?(?=[\\[{])");

        /** Words in brackets, as in {@code [batch 7]}. */
        static final Pattern ASIDE = Pattern.compile("\\[[^\\[\\],;]*\\]");
    }

    private final Lexer text;
    private final Row row;
    private final MazeBuilder maze;

    /** The latest thing found: {@link Kind#OPENER}, {@link Kind#CLOSER}, or 0 for an element, which is still to be read. */
    private int found = Kind.OPENER;

    private boolean afterSemicolon;
    private boolean afterLineEnd;

    /** Whether the latest element was in quotes. */
    private boolean quoted;

    /** The line ends between the cells of the row in hand. */
    private int breaks;

    Matrix(Lexer text, Row row, MazeBuilder maze) {
        this.text = text;
        this.row = row;
        this.maze = maze;
    }

    /** Whether a list opens on the rest of the line, after any name; if so, moves to it. */
    boolean opens() {
        long mark = text.mark();
        int kind = text.skipGap();
        int from = text.offset;
        while ((kind & (Kind.OPENER | Kind.LINE_END)) == 0 && text.offset - from < MAX_LEAD_BYTES) {
            text.skip();
            kind = text.peek();
        }
        if ((kind & Kind.OPENER) != 0 && (text.offset == from || skipsName(from)) && !isAside()) {
            return true;
        }
        text.reset(mark);
        return false;
    }

    private boolean skipsName(int from) {
        Matcher name = Leads.NAME.matcher(head(from));
        if (!name.lookingAt()) {
            return false;
        }
        text.offset = from + name.end();
        return (text.peek() & Kind.OPENER) != 0;
    }

    private boolean isAside() {
        long mark = text.mark();
        text.skip();
        text.readToken(Kind.ENDS_TOKEN | Kind.BRACKET);
        boolean word = !text.isLegible() && text.has(Kind.LOWER_CASE);
        text.reset(mark);
        return word && Leads.ASIDE.matcher(head(text.offset)).lookingAt();
    }

    /** The first bytes of the rest of a line, each as a character. */
    private String head(int from) {
        int end = text.endOfLine(from, Math.min(text.limit, from + MAX_LEAD_BYTES));
        if (end == text.limit) {
            text.requireEndOfInput();
        }
        return new String(text.bytes, from, end - from, ISO_8859_1);
    }

    /** At a bracket: whether its list holds whole grids, as in {@code [[[1]]]} or {@code [["S.", ".D"]]}; if so, moves inside. */
    boolean entersListOfGrids() {
        long mark = text.mark();
        next();
        long inside = text.mark();
        boolean holdsGrids = false;
        // A list of one text may as well be a row, so the first longer one decides.
        for (int lists = 0; lists <= Maze.MAX_SIDE && next() == Kind.OPENER; lists++) {
            boolean deeper = next() == Kind.OPENER;
            boolean texts = !deeper && isRowOfText();
            holdsGrids = deeper ? lists == 0 : texts && next() != Kind.CLOSER && isRowOfText();
            if (!texts || found != Kind.CLOSER) {
                break;
            }
        }
        text.reset(holdsGrids ? inside : mark);
        return holdsGrids;
    }

    private boolean isRowOfText() {
        if (found != 0) {
            return false;
        }
        row.begin();
        readElement();
        return row.width() > 1 && (quoted || !text.has(Kind.DIGIT)) && (row.isSound() || !text.has(Kind.DIGIT));
    }

    /** In a list of grids: moves past one separator or comment; returns false if a bracket comes next. */
    boolean skipSeparator() {
        int kind = text.peek();
        if ((kind & Kind.BRACKET) != 0) {
            return false;
        }
        if (!skipBetweenElements(kind, true)) {
            throw new Malformed(text.line, "a list of matrices holds something else here");
        }
        return true;
    }

    /** In a list of grids: moves past its closing bracket, if that comes next. */
    boolean leavesList() {
        return (text.peek() & Kind.CLOSER) != 0 && next() == Kind.CLOSER;
    }

    /** Moves past the rest of the line on which the outermost list has ended. */
    void finishLine() {
        for (boolean comment = false; text.nextOnLine(); ) {
            comment |= "#%/".indexOf(text.bytes[text.tokenStart]) >= 0;
            if (!comment && (text.has(Kind.BRACKET) || (Kind.isCell(text.symbol(0)) && !text.has(Kind.LOWER_CASE)))) {
                throw new Malformed(
                        text.line, "more follows the list on its line; put one pair of brackets round all rows");
            }
        }
        text.skipLineEnd();
    }

    /**
     * At a bracket: reads one grid. An inner list is a row, and so is a text. Loose cells collect in a row, which MATLAB
     * ends at a semicolon or a line end.
     *
     * @param mayBeFlat whether a list of cells is one row; if not, it is one column, as it is in a record
     * @return whether it held no other list
     */
    boolean readGrid(boolean mayBeFlat) {
        next();
        row.begin();
        breaks = 0;
        quoted = false;
        boolean nested = false;
        boolean semicolons = false;
        while (next() != Kind.CLOSER) {
            semicolons |= afterSemicolon;
            if (found == Kind.OPENER || afterSemicolon || (afterLineEnd && semicolons)) {
                endRow();
            }
            breaks += afterLineEnd && row.tokens > 0 ? 1 : 0;
            if (found == Kind.OPENER) {
                nested = true;
                while (next() != Kind.CLOSER) {
                    appendCells(false);
                }
                maze.add(row);
                row.begin();
            } else if (appendCells(nested || quoted) > 1 && row.tokens == 1) {
                endRow();
            }
        }
        if (!mayBeFlat && !semicolons && !afterSemicolon && maze.rows == 0 && row.isSound()) {
            for (int cell = 0; cell < row.width(); cell++) {
                maze.add(row.cells, cell, 1, row.line);
            }
        } else {
            endRow();
        }
        return !nested;
    }

    private void endRow() {
        if (breaks > 0 && breaks + 1 < row.tokens) {
            throw new Malformed(
                    row.line, "this list may be one row or a row on each line; put brackets round each row");
        }
        if (row.tokens > 0) {
            maze.add(row);
        }
        row.begin();
        breaks = 0;
    }

    /**
     * Appends an element to the row; returns the row's width.
     *
     * @param noRun whether three bare dots cannot be three cells here
     */
    private int appendCells(boolean noRun) {
        if (found == Kind.OPENER) {
            throw new Malformed(
                    text.line,
                    "a list stands where a cell should; the limit of 3 lists is for matrices, rows and cells");
        }
        if (row.tokens == 0) {
            row.begin();
        }
        readElement();
        if (!quoted
                && text.symbols == 3
                && (noRun || row.tokens > 1)
                && text.token().equals("...")) {
            throw new Malformed(text.line, "the matrix was abridged with ... when it was printed");
        }
        if (row.width() > Maze.MAX_SIDE) {
            endRow();
        }
        return row.width();
    }

    private void readElement() {
        quoted = (text.peek() & Kind.GAP) != 0;
        if (!quoted) {
            row.appendToken();
            return;
        }
        int quote = text.bytes[text.offset];
        int from = text.offset + 1;
        int bound = Math.min(text.limit, from + Lexer.MAX_BYTES);
        int end = text.find(quote, from, bound);
        if (end == text.limit) {
            text.requireEndOfInput();
        }
        text.moveTo(from, text.line);
        row.appendQuoted(end);
        if (end == bound || text.offset < end) {
            throw row.width() > Maze.MAX_SIDE
                    ? Malformed.sideTooLong(text.line)
                    : new Malformed(text.line, "a quote is not closed on its line");
        }
        text.moveTo(end + 1, text.line);
    }

    /** Moves past the next bracket, or to the next element. */
    private int next() {
        boolean commaAllowed = found != Kind.OPENER;
        int line = text.line;
        afterSemicolon = false;
        for (int kind = text.peek(); !text.atLimit(); kind = text.peek()) {
            int character = text.bytes[text.offset];
            if (!skipBetweenElements(kind, found == Kind.CLOSER || (found == 0 && quoted))) {
                found = kind & Kind.BRACKET;
                afterLineEnd = text.line != line;
                text.moveTo(text.offset + Integer.signum(found), text.line);
                return found;
            }
            if (character == ',' && !commaAllowed) {
                throw new Malformed(text.line, "a cell is missing before a comma");
            }
            commaAllowed &= character != ',';
            afterSemicolon |= character == ';';
        }
        throw new Malformed(text.line, NEVER_CLOSED);
    }

    /** Moves past the symbol that was peeked at, or the comment that it begins, unless it is a bracket or begins an element. */
    private boolean skipBetweenElements(int kind, boolean afterRow) {
        int character = text.bytes[text.offset];
        if ((kind & Kind.LINE_END) != 0) {
            text.skipLineEnd();
        } else if (character == ',' || ((kind & Kind.GAP) != 0 && character != '"' && character != '\'')) {
            text.skip();
        } else if (afterRow && (character == '#' || character == '%')) {
            text.skipLine();
        } else {
            return character == '/' && !Kind.isCell(kind) && skipsComment();
        }
        return true;
    }

    /** At a slash: moves past a comment of C, if one begins here and ends on this line. */
    private boolean skipsComment() {
        String head = head(text.offset);
        int end = head.startsWith("/*") ? head.indexOf("*/", 2) : -1;
        if (end > 0) {
            text.offset += end + 2;
        } else if (head.startsWith("//")) {
            text.skipLine();
        }
        return end > 0 || head.startsWith("//");
    }
}
