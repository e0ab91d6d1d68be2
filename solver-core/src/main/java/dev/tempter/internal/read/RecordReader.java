package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.Labels;
import java.math.BigDecimal;
import java.util.List;

/** Records with the fields {@code maze}, {@code steps} and {@code id}. Each gets one line, and its id comes back. */
abstract class RecordReader extends Driver {
    static final String MAZE = "maze";
    static final String STEPS = "steps";
    static final String ID = "id";

    private static final int MAX_NUMBER_LENGTH = 72;

    // Of the record in hand.
    final Field id = new Field();
    final Field steps = new Field();
    final Field rows = new Field();

    /** The id as a JSON value, if it is not just the text of {@link #id} as a string. */
    final Field jsonId = new Field();

    private final Lexer rowText;
    private final Row row;
    private final Matrix matrix;
    private final boolean keepsText;
    private final boolean pointMayGroup;

    /**
     * @param keepsText whether the text of each record is kept, as {@code --undecided} needs
     * @param pointMayGroup whether {@code 1.000} could be a thousand
     */
    RecordReader(Overrides overrides, Dialect dialect, boolean keepsText, boolean pointMayGroup) {
        super(overrides, dialect);
        this.keepsText = keepsText;
        this.pointMayGroup = pointMayGroup;
        rowText = new Lexer(overrides.legend(), '/');
        row = new Row(rowText);
        matrix = new Matrix(rowText, row, maze);
    }

    final void beginRecord() {
        id.clear();
        jsonId.clear();
        steps.clear();
        rows.clear();
        maze.clear();
    }

    @Override
    void release() {
        for (Field field : List.of(id, jsonId, steps, rows)) {
            field.release();
        }
        rowText.close();
    }

    /** Adds the record whose fields have been read from a range of the text, or throws {@link Malformed}. */
    final void addRecord(int from, int to) {
        readMaze();
        addMaze(overrides.needsSteps() && overrides.steps() == Overrides.NO_STEPS ? steps() : Overrides.NO_STEPS);
        label(from, keepsText ? to : from, "");
    }

    /** As {@link #skip}. A faulty record keeps its id, if that has been read. */
    final void skipRecord(String cause, boolean sure) {
        Malformed fault = explained(fault(cause));
        skip(fault, sure && !maze.mayBeSeveral());
        if (!finished) {
            label(0, 0, fault.reason());
        }
    }

    private void label(int from, int to, String fault) {
        Labels labels = cases.labels();
        labels.add(jsonId.array(), 0, jsonId.length());
        labels.add(id.array(), 0, id.length());
        labels.add(text.bytes, from, to);
        labels.add(fault);
    }

    /** Rows are parted by line ends or slashes, or failing those by spaces; or the text is a printed list. */
    private void readMaze() {
        rowText.open(rows.array(), 0, rows.length(), Ending.END_OF_INPUT);
        if ((rowText.skipGap() & Kind.OPENER) != 0) {
            boolean wrapped = matrix.entersListOfGrids();
            matrix.readGrid(false);
            if (wrapped && !((rowText.skipGap() & Kind.CLOSER) != 0 && matrix.leavesList())) {
                throw fault("the field maze holds several mazes");
            }
            while (!rowText.atLimit()) {
                matrix.finishLine();
            }
        } else {
            readRows();
        }
        if (maze.rows == 0) {
            throw fault("the field maze is empty");
        }
    }

    private void readRows() {
        rowText.moveTo(0, 0);
        while (!rowText.atLimit()) {
            if (maze.addPlainRows(rowText, Integer.MAX_VALUE, 0)) {
                continue;
            }
            row.readLine();
            boolean alone = rowText.line == 0 && (row.tokens > 1 || row.width() > Maze.MAX_SIDE) && !row.blankIsCell;
            if (alone && rowText.endOfLine(0, rowText.limit) == rows.length() && rows.breakAtSpaces()) {
                rowText.moveTo(0, 0);
            } else if (row.width() > 0) {
                maze.add(row);
            }
        }
    }

    private int steps() {
        byte[] digits = steps.array();
        // Tables of numbers often print a whole one as 2.0.
        int end = steps.length() > 2 && digits[steps.length() - 2] == '.' && digits[steps.length() - 1] == '0'
                ? steps.length() - 2
                : steps.length();
        int value = 0;
        boolean plain = end > 0 && end < 10;
        for (int at = 0; at < end; at++) {
            plain &= (char) (digits[at] - '0') <= 9;
            value = 10 * value + digits[at] - '0';
        }
        return plain
                ? value
                : wholeNumber(steps.toString().replace('\u00A0', ' ').strip());
    }

    private int wholeNumber(String number) {
        if (number.isEmpty()) {
            throw fault("the record has no T; give it in a field called steps, or with --steps");
        }
        if (number.length() <= MAX_NUMBER_LENGTH && !(pointMayGroup && number.matches("[1-9]\\d{0,2}\\.000"))) {
            try {
                BigDecimal value = new BigDecimal(number).stripTrailingZeros();
                if (value.signum() >= 0 && value.scale() <= 0) {
                    return value.min(BigDecimal.valueOf(Integer.MAX_VALUE)).intValue();
                }
            } catch (NumberFormatException | ArithmeticException noNumber) {
                // It is refused as a negative one is.
            }
        }
        throw fault("steps must be a whole number from 0, in plain digits, not " + Malformed.quote(number));
    }
}
