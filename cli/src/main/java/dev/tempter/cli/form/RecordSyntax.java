package dev.tempter.cli.form;

import dev.tempter.internal.board.PackedPuzzle;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Label;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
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
    RecordSyntax(Completion completion, Dialect dialect, boolean keepsText) {
        super(completion, dialect);
        this.keepsText = keepsText;
    }

    /** Fills in a draft from a record's text, and returns its maze; throws {@link Flaw} or {@link IllegalArgumentException} with the cause. */
    abstract Terrain readFields(String record, Draft draft);

    /** Adds a record that began at an offset, and has been read to its end. */
    final void add(Item item, int offset, String record) {
        Draft draft = new Draft();
        String fault = item.add(() -> {
            try {
                Terrain terrain = readFields(record, draft);
                if (draft.textId.indexOf('\uFFFD') >= 0 && !item.lines.isUtf8Since(offset)) {
                    throw new Flaw(0, "the id is not in UTF-8; save the file in that encoding");
                }
                completion.addTo(item.cases, terrain, stepsOf(draft.steps.strip()));
            } catch (IllegalArgumentException | Flaw flaw) {
                throw new Flaw(0, String.valueOf(flaw.getMessage()));
            }
        });
        item.cases.label(new Label(draft.jsonId, draft.textId, keepsText ? record : "", fault));
    }

    final Terrain terrainOf(String maze) {
        Terrain plain = completion.legend().equals(Legend.USUAL) ? Terrain.ofPlain(maze) : null;
        return plain != null ? plain : Terrain.of(rowsOf(maze), completion.legend());
    }

    /** Rows are parted by line ends or slashes, or failing those by spaces; or the text is a printed list. */
    private List<Row> rowsOf(String maze) {
        Legend legend = completion.legend();
        if (Matrix.opening(maze, legend) == 0) {
            return onlyGrid(Matrix.listsOfRows(maze, legend));
        }
        boolean slashes = maze.indexOf('/') >= 0 && !legend.has('/');
        boolean lineEnds = maze.indexOf('\n') >= 0 || maze.indexOf('\r') >= 0;
        List<Row> rows = new ArrayList<>();
        StringTokenizer parts =
                new StringTokenizer(maze, slashes ? "/\r\n" : lineEnds || legend.has(' ') ? "\r\n" : " \t\u00A0");
        while (parts.hasMoreTokens()) {
            Row row = Row.of(parts.nextToken(), 0, legend);
            if (!row.isEmpty()) {
                rows.add(row);
            }
        }
        if (rows.isEmpty()) {
            throw new Flaw(0, "the field maze is empty");
        }
        return rows;
    }

    private static List<Row> onlyGrid(List<List<Row>> grids) {
        if (grids.size() != 1) {
            throw new Flaw(0, "the field maze holds " + grids.size() + " mazes");
        }
        return grids.get(0);
    }

    private int stepsOf(String text) {
        if (text.isEmpty() || !completion.needsSteps() || completion.steps() != Completion.NO_STEPS) {
            return Completion.NO_STEPS;
        }
        return PackedPuzzle.clampSteps(GridSyntax.isNumber(text) ? Long.parseLong(text) : wholeNumber(text));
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
        throw new Flaw(0, "steps must be a whole number from 0, in plain digits, not " + Flaw.quote(text));
    }

    @Override
    final boolean mayBeEmpty() {
        return true;
    }
}
