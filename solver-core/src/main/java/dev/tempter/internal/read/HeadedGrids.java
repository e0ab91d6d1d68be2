package dev.tempter.internal.read;

import dev.tempter.internal.cases.Note;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Grids under a header, which says where they end. Rows may then share a line, and empty lines mean nothing. */
final class HeadedGrids {
    static final String STRICT = "the option --strict takes only the judge's layout";

    /** Apart, so that only a strict reader spends start-up time on compiling it. */
    private static final class Judges {
        static final Pattern LAYOUT = Pattern.compile("[0-9]++ [0-9]++ [0-9]++(?:\r?\n[.XSD]++)*+(?:\r?\n)?");
    }

    private final Driver file;
    private final Lexer text;
    private final MazeBuilder maze;
    private final Prose prose;
    private final Row row;
    private final Header header;
    private final Matrix matrix;
    private final Recovery recovery;

    HeadedGrids(Driver file, Row row, Header header, Matrix matrix) {
        this.file = file;
        this.row = row;
        this.header = header;
        this.matrix = matrix;
        text = file.text;
        maze = file.maze;
        prose = file.prose;
        recovery = new Recovery(text, prose, maze);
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
        file.skip(
                fault.adding(advice),
                file.dialect.keepGoing()
                        && recovery.skipHeadedCase()
                        && (maze.mostMarks() > 0 || !text.legend.hasDigits()));
        if (!file.finished && !text.atLimit() && text.text[text.offset()] == '\n') {
            text.skipLine();
        }
        file.phase = file.finished
                ? file.phase
                : file.phase.isJudges() || file.phase.isOpening() ? Phase.BELOW_JUDGE : Phase.BELOW_GRID;
    }

    /** Three zeros that open a file end it, unless more numbers or cells follow that are no case. */
    private boolean beginsMatrixOfZeros() {
        if (!file.phase.isOpening() || file.dialect.concatenated() || file.dialect.interactive()) {
            return false;
        }
        long mark = text.mark();
        int line = text.line();
        boolean more = text.next() && (text.isNumeric() || (text.isLegible() && text.line() == line));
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
        while (maze.rows() < rows) {
            if (lineEnded && maze.addPlainRows(text, rows, columns)) {
                continue;
            }
            long mark = text.mark();
            int from = text.offset();
            if (!row.readTokens(columns)) {
                // The fault lies on the last line that holds anything.
                boolean below = (text.kinds[text.text[from - 1] & 0xFF] & Kind.LINE_END) != 0;
                throw new Malformed(text.tokenLine() - (below ? 1 : 0), "the input ends after " + progress(rows));
            }
            if (row.blankIsCell() || !row.isSound() || row.width() != columns) {
                text.reset(mark);
                lineEnded = readOddRow(rows, columns) || text.skipToNextLine();
            } else {
                maze.add(row);
                lineEnded = text.skipToNextLine();
            }
        }
        // A last row with a cell too many must not be answered before its fault is seen.
        int next = lineEnded || text.atCut() ? Kind.UNKNOWN : text.peek();
        if (Kind.isCell(next) && (text.has(Kind.DIGIT) || (next & Kind.DIGIT) == 0) && !prose.skipComment()) {
            throw new Malformed(
                    text.line(), "more cells follow the last row on its line; the header says " + columns + " a row");
        }
    }

    /**
     * Reads an empty line, a row in brackets, or one in which blanks are cells; or names what is wrong with the row.
     *
     * @return whether it has moved past a line end
     */
    private boolean readOddRow(int rows, int columns) {
        long mark = text.mark();
        int from = text.offset();
        int line = text.line();
        int kind = text.skipGap();
        if ((kind & Kind.LINE_END) != 0 && (!row.blankIsCell() || text.offset() == from)) {
            text.skipLineEnd();
            return true;
        }
        if ((kind & Kind.OPENER) != 0 && matrix.opens()) {
            matrix.readGrid(true);
            if (maze.rows() > rows || maze.columns() != columns) {
                throw file.fault("the header says " + rows + " rows of " + MazeBuilder.cells(columns)
                        + ", but the list does not");
            }
            return false;
        }
        text.reset(mark);
        if (prose.skipComment()) {
            throw new Malformed(line, "a comment may stand only between cases");
        }
        if (text.nextOnLine() && text.isNumeric() && !text.isLegible()) {
            throw new Malformed(
                    text.line(), "found the number " + Malformed.quote(text.token()) + " after " + progress(rows));
        }
        text.reset(mark);
        if (!(row.blankIsCell() ? row.readLine() : row.readTokens(columns) && row.isSound())) {
            throw row.fault();
        }
        if (row.width() != columns) {
            throw new Malformed(row.line(), "row has " + MazeBuilder.cells(row.width()) + ", header says " + columns);
        }
        maze.add(row);
        return row.blankIsCell();
    }

    private String progress(int rows) {
        return maze.rows() + " of the maze's " + rows + " rows";
    }

    private void requireJudgesLayout() {
        String item = text.string(file.itemOffset, text.offset());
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
