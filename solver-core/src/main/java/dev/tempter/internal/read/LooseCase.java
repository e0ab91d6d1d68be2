package dev.tempter.internal.read;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.CaseList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one case, or the terminator, in any form that the grammar allows. */
final class LooseCase {
    /** In a class of its own, so that only a strict reader spends start-up time on compiling it. */
    private static final class JudgeLayout {
        static final Pattern PATTERN = Pattern.compile("[0-9]++ [0-9]++ [0-9]++(?:\r?\n[.XSD]++)*+");
    }

    private final Scanner scanner;
    private final Tokens tokens;
    private final Terrain maze = new Terrain();
    private boolean insideMaze;

    LooseCase(Scanner scanner, Tokens tokens) {
        this.scanner = scanner;
        this.tokens = tokens;
    }

    /** Adds the case to the list and returns true, or returns false for the terminator. */
    boolean read(CaseList cases, boolean strict) {
        int from = scanner.offset();
        int line = scanner.line();
        insideMaze = false;
        long rows = number("N");
        long columns = number("M");
        long steps = number("T");
        boolean terminator = (rows | columns | steps) == 0;
        if (!terminator) {
            begin(rows, columns, line);
            for (int row = 0; row < rows; row++) {
                readRow(row, (int) rows, (int) columns);
                maze.endRow();
                insideMaze = row < rows - 1;
                if (scanner.offset() - from > CaseSyntax.MAX_CASE_BYTES) {
                    throw Malformed.caseTooLong(line);
                }
            }
            requireEnds(line);
        }
        if (strict) {
            requireJudgeLayout(from, line, terminator);
        }
        if (!terminator) {
            maze.addTo(
                    cases,
                    maze.marked(Legend.Meaning.START),
                    maze.marked(Legend.Meaning.DOOR),
                    PackedPuzzle.clampSteps(steps));
        }
        return !terminator;
    }

    private void begin(long rows, long columns, int line) {
        if (rows == 0 || columns == 0) {
            throw new Malformed(line, "a maze needs at least one row and one column");
        }
        if (Math.max(rows, columns) > Maze.MAX_SIDE) {
            throw Malformed.sideTooLong(line);
        }
        maze.clear();
    }

    private void add(Symbol symbol, int codePoint, int line) {
        Legend.Meaning meaning = symbol == Symbol.ELLIPSIS ? Legend.Meaning.OPEN : Legend.USUAL.of(codePoint);
        if (meaning == null) {
            String hint = codePoint == '/' ? "a comment may stand only between cases" : "cells are . X S D";
            throw new Malformed(line, Malformed.quote(Character.toString(codePoint)) + " is no cell; " + hint);
        }
        if ((symbol == Symbol.START || symbol == Symbol.DOOR) && maze.marked(meaning) >= 0) {
            throw new Malformed(line, "the maze has a second " + (symbol == Symbol.START ? "S" : "D"));
        }
        for (int cell = 0; cell < symbol.cells(); cell++) {
            maze.add(meaning, line);
        }
    }

    private void requireEnds(int line) {
        boolean hasStart = maze.marked(Legend.Meaning.START) >= 0;
        if (!hasStart || maze.marked(Legend.Meaning.DOOR) < 0) {
            throw new Malformed(line, "the maze has no " + (hasStart ? "D" : "S"));
        }
    }

    /** The maze with these rows of {@code .XSD}; a fault's line is the index of its row. */
    Maze ofRows(String[] rows) {
        int columns = rows.length == 0 ? 0 : rows[0].length();
        begin(rows.length, columns, 0);
        for (int row = 0; row < rows.length; row++) {
            if (rows[row].length() != columns) {
                throw new Malformed(row, "row has " + rows[row].length() + " cells, the first has " + columns);
            }
            for (int column = 0; column < columns; column++) {
                char cell = rows[row].charAt(column);
                if (".XSD".indexOf(cell) < 0) {
                    throw new Malformed(row, Malformed.quote(String.valueOf(cell)) + " is no cell; cells are . X S D");
                }
                add(Symbol.of(cell), cell, row);
            }
        }
        requireEnds(0);
        return new Maze(
                rows.length,
                columns,
                maze.cells(),
                maze.marked(Legend.Meaning.START),
                maze.marked(Legend.Meaning.DOOR));
    }

    /** Whether the latest case was left unfinished after a sound row. */
    boolean isInsideMaze() {
        return insideMaze;
    }

    private long number(String name) {
        String cause = switch (tokens.next()) {
            case NUMBER -> null;
            case NEGATIVE -> name + " is negative";
            case END -> "the input ends inside a header, before " + name;
            case CELLS ->
                name.equals("N")
                        ? "expected a header N M T, found " + tokens.quoted() + ", which could be a maze row"
                        : "the header has no " + name + " before the row " + tokens.quoted();
            case WORD ->
                "expected " + (name.equals("N") ? "a header N M T" : "the number " + name) + ", found "
                        + tokens.quoted();
        };
        if (cause != null) {
            throw new Malformed(tokens.line(), cause);
        }
        return tokens.value();
    }

    /** A row is one token of all its cells, or a token for each, and never crosses a line end. */
    private void readRow(int row, int rows, int columns) {
        if (tokens.next() == Tokens.Kind.END) {
            throw new Malformed(tokens.line(), "the input ends after " + row + " of the maze's " + rows + " rows");
        }
        if (tokens.isNumeric()) {
            throw new Malformed(
                    tokens.line(),
                    "found the number " + tokens.quoted() + " after " + row + " of the maze's " + rows + " rows");
        }
        int line = tokens.line();
        int cells = addCells();
        boolean spaced = cells == 1 && columns > 1;
        while (spaced && cells < columns && tokens.nextOnLine() != Tokens.Kind.END) {
            if (addCells() != 1) {
                throw new Malformed(
                        line, "a row must be one token of " + columns + " cells, or " + columns + " of one");
            }
            cells++;
        }
        if (cells == columns && row == rows - 1 && cellFollows()) {
            throw new Malformed(
                    line, "more cells follow the last row on its line; the header says " + columns + " a row");
        }
        if (cells != columns) {
            throw new Malformed(
                    line, "row has " + cells + (cells == 1 ? " cell" : " cells") + ", header says " + columns);
        }
    }

    private int addCells() {
        scanner.moveTo(tokens.start(), tokens.line());
        while (scanner.offset() < tokens.end()) {
            Symbol symbol = requireNonNull(scanner.peek());
            add(symbol, scanner.codePoint(), tokens.line());
            scanner.skip(symbol);
        }
        return tokens.cells();
    }

    /** Looks ahead on the line, so that a last row with a cell too many is not answered before its fault is seen. */
    private boolean cellFollows() {
        int from = scanner.offset();
        Symbol symbol = scanner.peek();
        while (symbol == Symbol.SEPARATOR) {
            scanner.skip(symbol);
            tokens.requireWithinLimit(from, scanner.line(), "a gap inside a case");
            symbol = scanner.atLimit() && scanner.ending() == Ending.CUT ? Symbol.DIGIT : scanner.peek();
        }
        int next = scanner.offset();
        boolean follows = symbol != null && symbol.cells() > 0 && !commentAt(next);
        scanner.moveTo(from, scanner.line());
        return follows;
    }

    private boolean commentAt(int offset) {
        return scanner.byteAt(offset) == '#' && new Prose(scanner, tokens).skipComment();
    }

    private void requireJudgeLayout(int from, int line, boolean terminator) {
        String text = scanner.string(from, scanner.offset());
        Matcher layout = JudgeLayout.PATTERN.matcher(text);
        int sound = layout.lookingAt() ? layout.end() : 0;
        Symbol next = scanner.peek();
        if (sound < text.length() || (next == null ? !terminator : !skipJudgeLineEnd(next))) {
            long lines = text.substring(0, Math.min(text.length(), sound + 2))
                    .chars()
                    .filter(c -> c == '\n')
                    .count();
            throw new Malformed(
                    line + (int) lines, "--strict takes only the judge's layout, which this line is not in");
        }
    }

    private boolean skipJudgeLineEnd(Symbol next) {
        scanner.skip(next);
        return scanner.byteAt(scanner.offset() - 1) == '\n';
    }
}
