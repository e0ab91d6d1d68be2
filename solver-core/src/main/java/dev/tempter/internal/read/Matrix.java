package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads lists in brackets, as JSON, Python, NumPy and MATLAB write them. NumPy's have no commas, so no JSON reader would
 * do. It hands over each row as it ends, and keeps nothing else.
 */
final class Matrix {
    static final String NEVER_CLOSED = "a bracket is never closed";

    /** Room for a name, as in {@code grid = numpy.array(}. */
    private static final int MAX_LEAD_CHARACTERS = 256;

    private enum Token {
        OPEN,
        CLOSE,
        SYMBOL
    }

    private final Scanner text;
    private final Legend legend;

    // Of the latest token.
    private Token token = Token.OPEN;
    private String symbol = "";
    private boolean quoted;
    private boolean afterSemicolon;
    private boolean afterLineEnd;

    Matrix(Scanner text, Legend legend) {
        this.text = text;
        this.legend = legend;
    }

    /** Whether a list opens on the scanner's line, after any {@code grid =} or {@code array(}; if so, moves to it. */
    boolean opens() {
        int from = text.offset();
        for (Symbol next = text.peek(); next != null && next != Symbol.LINE_END; next = text.peek()) {
            if (text.codePoint() == '[' && !legend.has('[')) {
                String lead = Row.clean(text.string(from, text.offset()))
                        .replace('\uFEFF', ' ')
                        .strip();
                if (lead.isEmpty() || lead.matches("[^#/].*[=(:]")) {
                    return true;
                }
            }
            if (text.codePoint() == '[' || (!next.endsToken() && text.offset() - from > MAX_LEAD_CHARACTERS)) {
                break;
            }
            text.skip(next);
        }
        text.moveTo(from, text.line());
        return false;
    }

    /** At a bracket: whether its list holds whole grids, as in {@code [[[1]]]} or {@code [["S.", ".D"]]}; if so, moves inside. */
    boolean entersListOfGrids() {
        int from = text.offset();
        int line = text.line();
        next();
        int inside = text.offset();
        boolean holdsGrids = false;
        // A list of one text may as well be a row, so the first longer one decides.
        for (int lists = 0; lists <= Maze.MAX_SIDE && !holdsGrids && next() == Token.OPEN; lists++) {
            if (next() == Token.OPEN) {
                holdsGrids = lists == 0;
                break;
            }
            if (!isRowOfText()) {
                break;
            }
            holdsGrids = next() != Token.CLOSE && isRowOfText();
            if (!holdsGrids && token != Token.CLOSE) {
                break;
            }
        }
        text.moveTo(holdsGrids ? inside : from, line);
        token = Token.OPEN;
        return holdsGrids;
    }

    private boolean isRowOfText() {
        return token == Token.SYMBOL
                && quoted
                && !isCell(symbol)
                && Row.of(symbol, 0, legend).isLegible(legend);
    }

    private boolean isCell(String candidate) {
        return candidate.matches(".|-\\d+") || legend.of(candidate) != null;
    }

    /** In a list of grids: moves past one separator or comment; returns false if a bracket comes next. */
    boolean skipSeparator() {
        Symbol next = text.peek();
        int character = next == null ? '[' : text.codePoint();
        if (next == null || character == '[' || character == ']') {
            return false;
        }
        if ("#%/".indexOf(character) >= 0) {
            text.skipLine();
        } else if (next.endsToken() && character != '"') {
            text.skip(next);
        } else {
            throw new Malformed(text.line(), "a list of matrices holds something else here");
        }
        return true;
    }

    /** In a list of grids: moves past its closing bracket, if that comes next. */
    boolean leavesList() {
        return text.peek() != null && text.codePoint() == ']' && next() == Token.CLOSE;
    }

    /** Moves past the rest of the line on which the outermost list has ended. */
    void finishLine() {
        int line = text.line();
        String rest = text.nextLine();
        if (rest != null && rest.contains("[")) {
            throw new Malformed(line, "a second list follows on the line; put brackets round all rows");
        }
    }

    /**
     * At a bracket: reads one grid.
     *
     * @param mayBeFlat whether a list of cells is one row; if not, each of its elements is a row, as it is in a record
     * @return whether it held no other list
     */
    boolean readGrid(boolean mayBeFlat, Consumer<Row> rows) {
        int first = text.line();
        next();
        List<Row> loose = new ArrayList<>();
        boolean semicolons = false;
        boolean nested = false;
        while (next() != Token.CLOSE) {
            semicolons |= afterSemicolon && !loose.isEmpty();
            if (token == Token.OPEN || (semicolons && (afterSemicolon || afterLineEnd))) {
                flush(loose, semicolons, rows);
            }
            if (token == Token.OPEN) {
                nested = true;
                rows.accept(readRow());
            } else if (loose.size() > Maze.MAX_SIDE) {
                requireOneReading(loose, first);
                throw Malformed.sideTooLong(first);
            } else {
                loose.add(new Row(List.of(symbol), text.line()));
            }
        }
        semicolons |= afterSemicolon;
        boolean cells = !nested
                && !semicolons
                && loose.stream().allMatch(one -> isCell(one.symbols().get(0)));
        if (cells) {
            requireOneReading(loose, first);
        }
        if (cells && mayBeFlat) {
            rows.accept(new Row(loose.stream().map(one -> one.symbols().get(0)).toList(), first));
        } else {
            flush(loose, semicolons, rows);
        }
        return !nested;
    }

    private static void requireOneReading(List<Row> cells, int line) {
        long lines = cells.stream().mapToInt(Row::line).distinct().count();
        if (lines > 1 && lines < cells.size()) {
            throw new Malformed(line, "this list may be one row or a row on each line; put brackets round each row");
        }
    }

    /** Symbols outside any inner list are a row each; but MATLAB ends a row only at a semicolon or a line end. */
    private void flush(List<Row> loose, boolean semicolons, Consumer<Row> rows) {
        for (int from = 0, to = 1; from < loose.size(); from = to++) {
            int line = loose.get(from).line();
            while (semicolons && to < loose.size() && loose.get(to).line() == line) {
                to++;
            }
            List<String> symbols = loose.subList(from, to).stream()
                    .map(one -> one.symbols().get(0))
                    .toList();
            rows.accept(semicolons ? new Row(symbols, line) : Row.of(symbols.get(0), line, legend));
        }
        loose.clear();
    }

    private Row readRow() {
        Row row = new Row(new ArrayList<>(), text.line());
        while (next() != Token.CLOSE) {
            if (token == Token.OPEN) {
                throw new Malformed(
                        text.line(),
                        "a list stands where a cell should; the limit of 3 lists is for matrices, rows and cells");
            }
            if (row.symbols().size() == Maze.MAX_SIDE) {
                throw Malformed.sideTooLong(row.line());
            }
            row.symbols().add(symbol);
        }
        return row;
    }

    private Token next() {
        boolean commaAllowed = token != Token.OPEN;
        afterSemicolon = false;
        afterLineEnd = false;
        for (Symbol next = text.peek(); next != null; next = text.peek()) {
            int character = text.codePoint();
            if (token == Token.CLOSE && "#%/".indexOf(character) >= 0) {
                text.skipLine();
                continue;
            }
            if (character == '[' || character == ']') {
                text.skip(next);
                token = character == '[' ? Token.OPEN : Token.CLOSE;
                return token;
            }
            if (!endsSymbol(next)) {
                readSymbol(next);
                token = Token.SYMBOL;
                return token;
            }
            if (character == ',' && !commaAllowed) {
                throw new Malformed(text.line(), "a cell is missing before a comma");
            }
            commaAllowed &= character != ',';
            afterSemicolon |= character == ';';
            afterLineEnd |= next == Symbol.LINE_END;
            text.skip(next);
        }
        throw new Malformed(text.line(), NEVER_CLOSED);
    }

    private boolean endsSymbol(Symbol next) {
        int character = text.codePoint();
        return character == '['
                || character == ']'
                || (next.endsToken() && character != '"' && (character != ';' || !legend.has(';')));
    }

    private void readSymbol(Symbol first) {
        int quote = text.codePoint();
        quoted = quote == '"' || quote == '\'';
        if (quoted) {
            text.skip(first);
        }
        int from = text.offset();
        Symbol next = text.peek();
        for (; next != null && (quoted ? text.codePoint() != quote : !endsSymbol(next)); next = text.peek()) {
            if (text.offset() - from > Tokens.MAX_BYTES) {
                throw Malformed.sideTooLong(text.line());
            }
            text.skip(next);
        }
        symbol = Row.clean(text.string(from, text.offset()));
        if (quoted && next != null) {
            text.skip(next);
        }
        if (!quoted && symbol.equals("...")) {
            throw new Malformed(text.line(), "the matrix was abridged with ... when it was printed");
        }
    }
}
