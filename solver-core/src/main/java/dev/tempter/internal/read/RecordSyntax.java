package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.Label;
import java.math.BigDecimal;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Records with the fields {@code maze}, {@code steps} and {@code id}. Each gets one line, and its id comes back. */
abstract class RecordSyntax extends LineSyntax {
    static final String MAZE = "maze";
    static final String STEPS = "steps";
    static final String ID = "id";

    private static final int MAX_NUMBER_LENGTH = 72;
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}\\.000");

    /** One record, while its fields are being read. The id is set first, so that a faulty record still has it. */
    static final class Draft {
        String jsonId = "null";
        String textId = "";
        String steps = "";
    }

    private final boolean keepsText;

    /** Only {@code --undecided} needs the text of a record, which would otherwise just burden the collector. */
    RecordSyntax(Overrides overrides, Dialect dialect, boolean keepsText) {
        super(overrides, dialect);
        this.keepsText = keepsText;
    }

    /**
     * Adds a record that has been read to its end.
     *
     * @param fields fills in the draft and the item's terrain, or throws {@link Malformed}
     */
    final void add(Item item, int end, Consumer<Draft> fields) {
        Draft draft = new Draft();
        String fault = item.add(() -> {
            try {
                fields.accept(draft);
                if (draft.textId.indexOf('\uFFFD') >= 0 && !item.text.isUtf8(item.offset, end)) {
                    throw item.fault("the id cannot be read");
                }
                overrides.addTo(item.cases, item.terrain, stepsOf(draft.steps.strip()), item.line);
            } catch (Malformed inField) {
                throw item.fault(inField.reason());
            }
        });
        String record = keepsText ? item.text.string(item.offset, end).replace("\uFEFF", "") : "";
        item.cases.label(new Label(draft.jsonId, draft.textId, record, fault));
    }

    /** Rows are parted by line ends or slashes, or failing those by spaces; or the text is a printed list. */
    final void readMaze(String maze, Terrain terrain) {
        Legend legend = overrides.legend();
        if (legend.isUsual() && readPlain(maze, terrain)) {
            return;
        }
        terrain.clear();
        if (maze.startsWith("[") && !legend.has('[')) {
            readList(maze, terrain);
            return;
        }
        boolean slashes = maze.indexOf('/') >= 0 && !legend.has('/');
        boolean lineEnds = maze.indexOf('\n') >= 0 || maze.indexOf('\r') >= 0;
        addRows(maze, slashes ? "/\r\n" : lineEnds || legend.has(' ') ? "\r\n" : " \t\u00A0", terrain);
        if (terrain.rows() == 0) {
            throw new Malformed(0, "the field maze is empty");
        }
    }

    final void addRows(String rows, String separators, Terrain terrain) {
        for (StringTokenizer parts = new StringTokenizer(rows, separators); parts.hasMoreTokens(); ) {
            Row row = Row.of(parts.nextToken(), 0, overrides.legend());
            if (!row.isEmpty()) {
                terrain.addRow(row, overrides.legend());
            }
        }
    }

    /** The usual maze of a record, with no object for a row: the usual symbols, and one kind of separator. */
    private static boolean readPlain(String maze, Terrain terrain) {
        char separator = 0;
        for (int at = 0; at < maze.length(); at++) {
            char next = maze.charAt(at);
            Legend.Meaning meaning = Legend.USUAL.of(next);
            if (meaning != null) {
                terrain.add(meaning, 0);
            } else if ((separator == 0 ? "/ \n".indexOf(next) < 0 : next != separator)
                    || at == 0
                    || !terrain.endRow()) {
                return false;
            } else {
                separator = next;
            }
        }
        return terrain.endRow() && !maze.isEmpty() && Math.max(terrain.rows(), terrain.columns()) <= Maze.MAX_SIDE;
    }

    private void readList(String maze, Terrain terrain) {
        Scanner text = Scanner.of(maze);
        Matrix matrix = new Matrix(text, overrides.legend());
        boolean wrapped = matrix.entersListOfGrids();
        matrix.readGrid(false, row -> terrain.addRow(row, overrides.legend()));
        if (maze.indexOf('[', text.string(0, text.offset()).length()) >= 0) {
            throw new Malformed(0, "the field maze holds several " + (wrapped ? "mazes" : "lists"));
        }
    }

    private int stepsOf(String text) {
        if (!overrides.needsSteps() || overrides.steps() != Overrides.NO_STEPS) {
            return Overrides.NO_STEPS;
        }
        if (text.isEmpty()) {
            throw new Malformed(0, "the record has no T; give it in a field called steps, or with --steps");
        }
        return PackedPuzzle.clampSteps(Row.isNumber(text) ? Long.parseLong(text) : wholeNumber(text));
    }

    /** Tables of numbers often print a whole one as {@code 2.0}. */
    private static long wholeNumber(String text) {
        // Where a point parts thousands, 1.000 is a thousand.
        if (text.length() <= MAX_NUMBER_LENGTH && !THOUSANDS.matcher(text).matches()) {
            try {
                BigDecimal number = new BigDecimal(text).stripTrailingZeros();
                if (number.signum() >= 0 && number.scale() <= 0) {
                    return number.min(BigDecimal.valueOf(Integer.MAX_VALUE)).longValue();
                }
            } catch (NumberFormatException | ArithmeticException noNumber) {
                // It is refused as a negative one is.
            }
        }
        throw new Malformed(0, "steps must be a whole number from 0, in plain digits, not " + Malformed.quote(text));
    }

    @Override
    final boolean mayBeEmpty() {
        return true;
    }
}
