package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.Note;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Grids under a header, which says where they end. Rows may then share a line, and empty lines mean nothing. */
record HeadedGrids(Driver file, Lexer text, MazeBuilder maze, Row row, Header header, Matrix matrix) {
    static final String STRICT = "the option --strict takes only the judge's layout";

    /** Apart, so that only a strict reader spends start-up time on compiling it. */
    private static final class Judges {
        static final Pattern LAYOUT = Pattern.compile("[0-9]++ [0-9]++ [0-9]++(?:\r?\n[.XSD]++)*+(?:\r?\n)?");
    }

    /** Reads on from the numbers of a header or a terminator. */
    void read() {
        try {
            boolean ends = header.isTerminator() && !beginsMatrixOfZeros();
            if (ends) {
                text.skipToNextLine();
            } else {
                header.requireSound();
                readRows((int) header.rows(), (int) header.columns());
            }
            if (file.dialect.strict()) {
                requireJudgesLayout();
            }
            if (ends) {
                file.note(Note.Kind.END, 0, "");
                file.phase = Phase.ENDED;
                file.finished = file.dialect.interactive();
            } else {
                file.addMaze(header.steps());
                file.phase = header.numbers == 3 ? Phase.BELOW_JUDGE : Phase.BELOW_GRID;
            }
        } catch (Malformed fault) {
            skipHeaded(file.explained(fault));
        }
    }

    private void skipHeaded(Malformed fault) {
        String advice = file.phase.isJudges() || fault.reason().contains("--legend") ? "" : adviceOnNumbers();
        file.rewind();
        boolean sure = file.dialect.keepGoing() && skipCase() && (maze.mostMarks() > 0 || !text.legend.hasDigits);
        file.skip(fault.adding(advice), sure);
        if (!file.finished && !text.atLimit() && text.bytes[text.offset] == '\n') {
            text.skipLine();
        }
        file.phase = file.finished
                ? file.phase
                : file.phase.isJudges() || file.phase.isOpening() ? Phase.BELOW_JUDGE : Phase.BELOW_GRID;
    }

    /**
     * From a header, which may be damaged, moves past the line of the last row, or to the next header or the end; returns
     * false if unsure. It looks no further than it must, since whoever sent the case may be waiting for its line.
     */
    private boolean skipCase() {
        maze.clear();
        text.next();
        int headerLine = text.line;
        // Without N, or where it may be a damaged row, an empty line ends the rows.
        boolean counted = text.value() > 0 && !text.legend.hasDigits;
        long rowsLeft = text.value() > 0 ? text.value() : Maze.MAX_SIDE;
        for (int position = 1; rowsLeft >= -Maze.MAX_SIDE && maze.leastMarks() < 2; position++) {
            long mark = text.mark();
            int line = text.line;
            // Rows with neither a start nor a door are not all of a case, whatever N says.
            if (!(rowsLeft <= 0 && maze.mostMarks() > 0 ? text.nextOnLine() : text.next())) {
                return true;
            }
            boolean newLine = text.line != line;
            if (!counted && text.line > line + 1 && maze.mostMarks() > 0) {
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
                rowsLeft -= newLine || (text.line == headerLine && text.symbols > 1) ? 1 : 0;
            }
        }
        return false;
    }

    /** How many numbers stand in a row on the line, from the one in hand; if there are several, stays before them. */
    private int countNumbers() {
        int start = text.tokenStart;
        int numbers = 0;
        boolean zeros = true;
        do {
            numbers++;
            zeros &= text.value() == 0;
        } while (numbers < (zeros ? 3 : 4) && text.nextOnLine() && text.isNumeric());
        text.moveTo(start, text.line);
        if (numbers == 1) {
            text.next();
        }
        return numbers;
    }

    /** If the token in hand begins a comment, moves to the end of that. */
    private boolean skipsComment() {
        int start = text.tokenStart;
        int line = text.line;
        text.moveTo(start, line);
        if (Prose.skipComment(text)) {
            text.moveTo(text.endOfLine(start, text.limit), line);
            return true;
        }
        text.next();
        return false;
    }

    /** Three zeros that open a file end it, unless more numbers or cells follow that are no case. */
    private boolean beginsMatrixOfZeros() {
        if (!file.phase.isOpening() || file.dialect.concatenated() || file.dialect.interactive()) {
            return false;
        }
        long mark = text.mark();
        int line = text.line;
        boolean more = text.next() && (text.isNumeric() || (text.isLegible() && text.line == line));
        text.reset(mark);
        Header next = new Header(text, row);
        next.read();
        more &= !next.beginsCase();
        text.reset(mark);
        return more;
    }

    /** What to say if the item looks like a matrix of numbers that the legend does not know. */
    String adviceOnNumbers() {
        file.rewind();
        Line first = new Line(text);
        if (first.digits == 0 || first.letters > first.numbers || !(first.isTable() || first.tokens == 1)) {
            return "";
        }
        Line second = new Line(text);
        return second.tokens == 0 || second.digits > 0
                ? "; if this is a matrix" + Row.LEGEND_HINT.replace(';', ',')
                : "";
    }

    /** Moves past the last row's line end, unless more stands before that. */
    private void readRows(int rows, int columns) {
        boolean lineEnded = text.skipToNextLine();
        while (maze.rows < rows) {
            if (lineEnded && maze.addPlainRows(text, rows, columns)) {
                continue;
            }
            long mark = text.mark();
            if (!row.readTokens(columns)) {
                throw new Malformed(lastLineWithText(), "the input ends after " + progress(rows));
            }
            if (row.blankIsCell || !row.isSound() || row.width() != columns) {
                text.reset(mark);
                lineEnded = readOddRow(rows, columns) || text.skipToNextLine();
            } else {
                maze.add(row);
                lineEnded = text.skipToNextLine();
            }
        }
        // A last row with a cell too many must not be answered before its fault is seen.
        int next = lineEnded || text.atCut() ? Kind.UNKNOWN : text.peek();
        if (Kind.isCell(next) && (text.has(Kind.DIGIT) || (next & Kind.DIGIT) == 0) && !Prose.skipComment(text)) {
            throw new Malformed(
                    text.line, "more cells follow the last row on its line; the header says " + columns + " a row");
        }
    }

    /**
     * Reads an empty line, a row in brackets, or one in which blanks are cells; or names what is wrong with the row.
     *
     * @return whether it has moved past a line end
     */
    private boolean readOddRow(int rows, int columns) {
        long mark = text.mark();
        int from = text.offset;
        int line = text.line;
        int kind = text.skipGap();
        if ((kind & Kind.LINE_END) != 0 && (!row.blankIsCell || text.offset == from)) {
            text.skipLineEnd();
            return true;
        }
        if ((kind & Kind.OPENER) != 0 && matrix.opens()) {
            matrix.readGrid(true);
            if (maze.rows > rows || maze.columns != columns) {
                throw file.fault("the header says " + rows + " rows of " + MazeBuilder.cells(columns)
                        + ", but the list does not");
            }
            return false;
        }
        text.reset(mark);
        if (Prose.skipComment(text)) {
            throw new Malformed(line, "a comment may stand only between cases");
        }
        if (text.nextOnLine() && text.isNumeric() && !text.isLegible()) {
            throw new Malformed(
                    text.line, "found the number " + Malformed.quote(text.token()) + " after " + progress(rows));
        }
        text.reset(mark);
        if (!(row.blankIsCell ? row.readLine() : row.readTokens(columns) && row.isSound())) {
            throw row.fault();
        }
        if (row.width() != columns) {
            throw new Malformed(row.line, "row has " + MazeBuilder.cells(row.width()) + ", header says " + columns);
        }
        maze.add(row);
        return row.blankIsCell;
    }

    private int lastLineWithText() {
        file.rewind();
        int line = text.line;
        while (text.next()) {
            line = text.line;
        }
        return line;
    }

    private String progress(int rows) {
        return maze.rows + " of the maze's " + rows + " rows";
    }

    private void requireJudgesLayout() {
        String item = text.string(file.itemOffset, text.offset);
        Matcher layout = Judges.LAYOUT.matcher(item);
        int sound = layout.lookingAt() ? layout.end() : 0;
        if (sound < item.length() || !(item.endsWith("\n") || (header.isTerminator() && text.atLimit()))) {
            long lines = item.substring(0, sound)
                    .chars()
                    .filter(next -> next == '\n')
                    .count();
            throw new Malformed(file.itemLine + (int) lines, STRICT + ", which this line is not in");
        }
    }
}
