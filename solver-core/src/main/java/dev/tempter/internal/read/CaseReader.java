package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Note;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The one grammar of grids: what may stand before, between and after them. A judge's case is a grid under a header of three
 * numbers. Reusable, by one thread at a time.
 */
public final class CaseReader extends Driver {
    /** The spare bytes, of any content, that an array must have after its text. */
    public static final int PADDING = CleanCases.LOOKAHEAD;

    /** After a poor try, the fast paths wait for up to this many items. Without it, files in a looser layout take twice as long. */
    private static final int MAX_PATIENCE = 255;

    private final Row row = new Row(text);
    private final Header header = new Header(text, row);
    private final Matrix matrix = new Matrix(text, row, maze);
    private final HeadedGrids headed = new HeadedGrids(this, text, maze, row, header, matrix);
    private final BareGrids bare = new BareGrids(this, text, maze, row, header, matrix);
    private final CleanCases cleanCases = new CleanCases();
    private final CleanRows cleanRows = new CleanRows();
    private int patience;
    private int waiting;

    public CaseReader(Dialect dialect) {
        this(Overrides.NONE, dialect);
    }

    CaseReader(Overrides overrides, Dialect dialect) {
        super(overrides, dialect);
    }

    /** Reads a whole text; throws {@link FaultException} at its first fault. */
    public static CaseList readAll(byte[] text) {
        CaseList cases = new CaseList();
        byte[] padded = Arrays.copyOf(text, text.length + PADDING);
        Extent read =
                new CaseReader(Dialect.DEFAULT).read(padded, 0, text.length, Ending.END_OF_INPUT, Phase.OPENING, cases);
        List<Fault> faults = new ArrayList<>();
        Position.START.after(read, cases, faults);
        if (!faults.isEmpty()) {
            throw new FaultException(faults.get(0));
        }
        return cases;
    }

    /** The maze with these rows of {@code .XSD}; throws {@link FaultException} with the number of a faulty row. */
    public static Maze ofRows(String... rows) {
        MazeBuilder maze = new MazeBuilder(Overrides.NONE);
        CaseList one = new CaseList();
        try {
            for (int line = 0; line < rows.length; line++) {
                byte[] cells = new byte[rows[line].length() + Long.BYTES];
                for (int column = 0; column < rows[line].length(); column++) {
                    char cell = rows[line].charAt(column);
                    if (".XSD".indexOf(cell) < 0) {
                        throw new Malformed(line, Malformed.quote("" + cell) + " is no cell; cells are . X S D");
                    }
                    cells[column] = (byte) Legend.USUAL.kinds[cell];
                }
                maze.add(cells, 0, rows[line].length(), line);
            }
            maze.addTo(one, 0, 0);
            return one.maze(0);
        } catch (Malformed fault) {
            throw new FaultException(new Fault(fault.line + 1L, 0, fault.reason()));
        }
    }

    @Override
    void readItem() {
        if (phase.isJudges() && waiting-- <= 0 && readClean()) {
            return;
        }
        maze.clear();
        header.numbers = 0;
        if (phase == Phase.IN_LIST) {
            bare.readInList();
            return;
        }
        int first = text.skipGap();
        if (dialect.strict()) {
            readStrictly(first);
        } else if (text.atCut()) {
            // This is the indentation of a header.
            phase = phase.afterGap();
        } else if ((first & Kind.LINE_END) != 0 && (!row.blankIsCell || phase == Phase.ENDED)) {
            text.skipLineEnd();
            phase = phase.afterGap();
        } else if (phase != Phase.ENDED || !readAfterEnd()) {
            readAny(first);
        }
    }

    /** Has the fast paths take what they can; returns whether that was anything. */
    private boolean readClean() {
        int first = cases.size();
        for (boolean more = overrides.leavesGridsAlone(); more; more = cleanRows.read(text, cases)) {
            cleanCases.read(text, cases);
        }
        for (int index = first; overrides.steps() != Overrides.NO_STEPS && index < cases.size(); index++) {
            cases.setSteps(index, overrides.stepsFor(0, cases.openCells(index), 0));
        }
        patience = cases.size() - first > 3 ? 0 : Math.min(MAX_PATIENCE, 2 * patience + 1);
        waiting = patience;
        phase = cases.size() > first ? Phase.BELOW_JUDGE : phase;
        return cases.size() > first;
    }

    /** Tries the readings of a line in the order that skips the least. */
    private void readAny(int first) {
        if ((first & Kind.DIGIT) != 0 && readNumbered()) {
            return;
        }
        rewind();
        if (!phase.isBelowRows() && maze.addPlainRows(text, Integer.MAX_VALUE, 0)) {
            bare.readRest();
            return;
        }
        if ((first & Kind.OPENER) == 0 && row.readLine()) {
            bare.read();
            return;
        }
        rewind();
        if (matrix.opens()) {
            bare.readMatrix();
        } else if (Prose.skip(text)) {
            requireNoSlab();
            phase = phase == Phase.OPENING ? Phase.TITLED : phase.afterGap();
        } else {
            readDamaged();
        }
    }

    /** Reads a count, a terminator or a case under a header, unless the line is a row or text. */
    private boolean readNumbered() {
        if (text.legend.hasDigits) {
            rewind();
            if (header.isRow(phase)) {
                rewind();
                row.readLine();
                bare.read();
                return true;
            }
            rewind();
        }
        if (phase.isOpening() && readCount()) {
            return true;
        }
        header.read();
        if (header.mayBeText()) {
            header.numbers = 0;
            return false;
        }
        headed.read();
        return true;
    }

    private boolean readCount() {
        long count = header.readCount(phase == Phase.ENDED);
        if (count < 0) {
            rewind();
            return false;
        }
        note(Note.Kind.COUNT, count, "");
        phase = Phase.CASES;
        return true;
    }

    /** A line that is neither sound nor prose is the damaged beginning of a case. */
    private void readDamaged() {
        Line line = new Line(text);
        rewind();
        if (line.isMostlyDigits() || line.isMistypedHeader() || (line.holdsMaze && line.numbers > 0)) {
            header.read();
            headed.read();
        } else {
            row.readLine();
            bare.read();
        }
    }

    /** Skips closing text; returns false if a case begins that may be read. */
    private boolean readAfterEnd() {
        if (dialect.concatenated() && readCount()) {
            return true;
        }
        header.read();
        if (header.isTerminator() && !text.nextOnLine()) {
            return true;
        }
        boolean beginsCase = header.beginsCase();
        rewind();
        if (!beginsCase && !matrix.opens() && Prose.skip(text)) {
            return true;
        }
        rewind();
        if (new Line(text).isBinary()) {
            refuse("binary data follow 0 0 0, as if an archive had been appended; unpack that first");
        } else if (!dialect.concatenated()) {
            refuse("more cases follow 0 0 0; the option --concatenated reads on" + headed.adviceOnNumbers());
        }
        rewind();
        return finished;
    }

    private void readStrictly(int first) {
        if (phase == Phase.ENDED && (first & Kind.LINE_END) != 0 && text.offset == itemOffset) {
            text.skipLineEnd();
        } else if (phase == Phase.ENDED && !dialect.concatenated()) {
            refuse("--strict allows nothing after 0 0 0; for more cases, add --concatenated");
        } else if ((first & Kind.DIGIT) == 0 || text.offset > itemOffset) {
            refuse(HeadedGrids.STRICT + ": a header must begin here");
        } else {
            header.read();
            headed.read();
        }
    }

    private void requireNoSlab() {
        if (text.find('C', itemOffset, text.offset) < text.offset
                && text.string(itemOffset, text.offset).matches("(?s)\\s*Columns? \\d+( (through|and) \\d+)?:?\\s*")) {
            throw fault("the matrix was displayed in slabs of columns; print it whole, with mat2str or csvwrite");
        }
    }

    @Override
    void endInput() {
        if (dialect.strict() && phase != Phase.ENDED) {
            refuse("the input ends without 0 0 0, which --strict requires; is it cut short?");
            return;
        }
        switch (phase) {
            // A source that failed sends nothing, and that must not pass for a batch of no cases.
            case OPENING -> refuse("the input is empty; a batch of no cases is written 0 0 0");
            case TITLED -> refuse("the input holds text but no case; a case is a header N M T and rows of . X S D");
            case IN_LIST -> refuse(Matrix.NEVER_CLOSED);
            default -> note(phase.isJudges() && !dialect.interactive() ? Note.Kind.BARE_END : Note.Kind.END, 0, "");
        }
    }
}
