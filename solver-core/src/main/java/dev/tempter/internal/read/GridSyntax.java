package dev.tempter.internal.read;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.Note;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Grids and matrices, each with a header {@code N M}, a header {@code N M T} or none. An empty line ends one with none. */
final class GridSyntax extends LineSyntax {
    /** Opens and closes a block of Markdown. */
    static final String FENCE = "```";

    private static final Pattern SLAB = Pattern.compile("\\s*Columns? \\d+( (through|and) \\d+)?:?\\s*");

    private final Legend legend;
    private final boolean listed;

    /** @param listed whether the file begins with a list of matrices, which is then assumed to fill it */
    GridSyntax(Overrides overrides, Dialect dialect, boolean listed) {
        super(overrides, dialect);
        this.legend = overrides.legend();
        this.listed = listed;
    }

    @Override
    public Phase usualPhase() {
        return listed ? Phase.IN_LIST : Phase.CASES;
    }

    /** After an empty line or a closed matrix, or at a header below a row. */
    @Override
    public int firstCut(byte[] text, int from, int limit) {
        if (listed) {
            return firstCutInList(text, from, limit);
        }
        int before = Scanner.lineAfter(text, from, limit);
        for (int at = before;
                at != Cuts.NONE && (at = Scanner.lineAfter(text, before, limit)) != Cuts.NONE;
                before = at) {
            boolean header = isDigit(text[at]) && !isDigit(text[before]) && !legend.has((char) text[at]);
            int last = at - (at - before > 1 && text[at - 2] == '\r' ? 3 : 2);
            if (last < before || header || (last > before && text[last] == ']' && text[last - 1] == ']')) {
                return at;
            }
        }
        return Cuts.NONE;
    }

    /** At a bracket that is followed by another, or by a text of several characters. */
    private static int firstCutInList(byte[] text, int from, int limit) {
        for (int at = from + 1, opened = Cuts.NONE; at + 2 < limit; at++) {
            boolean beginsText = (text[at] == '"' || text[at] == '\'') && text[at + 2] != text[at];
            if (opened != Cuts.NONE && (text[at] == '[' || beginsText)) {
                return opened;
            }
            opened = text[at] == '[' ? at : text[at] <= ' ' ? opened : Cuts.NONE;
        }
        return Cuts.NONE;
    }

    @Override
    Phase readItem(Item item, Phase before) {
        Matrix matrix = new Matrix(item.text, legend);
        if (before == Phase.IN_LIST) {
            return readInList(item, matrix);
        }
        boolean belowGrid = before == Phase.BELOW_GRID;
        Phase phase = belowGrid ? Phase.CASES : before;
        if (matrix.opens()) {
            requireRoom(item, before);
            return readMatrix(item, matrix);
        }
        String line = next(item);
        if (line == null || isGap(line) || isComment(line)) {
            return phase;
        }
        if (line.contains("Column") && SLAB.matcher(line).matches()) {
            throw item.fault("the matrix was displayed in slabs of columns; print it whole, with mat2str or csvwrite");
        }
        Row first = Row.of(line, item.line, legend);
        long[] numbers = first.numbers();
        if (Arrays.equals(numbers, new long[3]) && (belowGrid || isTerminator(first, item, phase))) {
            item.note(Note.Kind.END, 0, "");
            return Phase.ENDED;
        }
        if (isTitle(line, first, item)) {
            return phase == Phase.OPENING ? Phase.TITLED : phase;
        }
        requireRoom(item, phase);
        if (numbers.length == 1 && phase != Phase.CASES && !first.isLegible(legend) && isCount(first, item)) {
            item.note(Note.Kind.COUNT, numbers[0], "");
        } else if ((numbers.length == 2 || numbers.length == 3) && isHeader(first, numbers, item)) {
            readUnderHeader(item, numbers);
            return Phase.BELOW_GRID;
        } else {
            requireRoom(item, before);
            item.terrain.addRow(first, legend);
            readBare(item);
        }
        return Phase.CASES;
    }

    /** Throws if no grid may begin here. */
    private void requireRoom(Item item, Phase phase) {
        if (phase == Phase.BELOW_GRID) {
            throw item.fault(
                    "more rows follow than the header says; an empty line must come before a grid without one");
        }
        if (phase == Phase.ENDED && !dialect.concatenated()) {
            throw item.fault("more cases follow 0 0 0; the option --concatenated reads on");
        }
    }

    /** Three zeros are a row if the legend knows them, or if they open the file above more numbers. */
    private boolean isTerminator(Row row, Item item, Phase phase) {
        if (row.isLegible(legend)) {
            return false;
        }
        String below = phase == Phase.CASES || dialect.concatenated() ? null : peek(item);
        return below == null || Row.of(below, 0, legend).symbols().size() != 3;
    }

    private Phase readMatrix(Item item, Matrix matrix) {
        if (matrix.entersListOfGrids()) {
            return Phase.IN_LIST;
        }
        boolean plain = matrix.readGrid(true, row -> item.terrain.addRow(row, legend));
        boolean oneLine = item.text.line() == item.line;
        matrix.finishLine();
        // Rows that are printed one by one stand on consecutive lines, each in brackets of its own.
        if (plain && oneLine && item.terrain.rows() == 1) {
            readBare(item);
        } else {
            add(item, Overrides.NO_STEPS);
        }
        return Phase.CASES;
    }

    private Phase readInList(Item item, Matrix matrix) {
        if (matrix.skipSeparator()) {
            return Phase.IN_LIST;
        }
        if (matrix.leavesList()) {
            matrix.finishLine();
            return Phase.CASES;
        }
        matrix.readGrid(true, row -> item.terrain.addRow(row, legend));
        add(item, Overrides.NO_STEPS);
        return Phase.IN_LIST;
    }

    private void add(Item item, int steps) {
        item.add(() -> overrides.addTo(item.cases, item.terrain, steps, item.line));
    }

    private void readBare(Item item) {
        for (String line = peek(item); line != null && !isGap(line) && !isComment(line); line = peek(item)) {
            if (line.strip().equals("0 0 0") && !legend.has('0')) {
                break;
            }
            readRow(item);
        }
        requireGapAfterComments(item);
        add(item, Overrides.NO_STEPS);
    }

    /** A comment may close a grid, as NumPy's footer does. Rows below it could be the same grid or another. */
    private void requireGapAfterComments(Item item) {
        String line = peek(item);
        boolean commented = false;
        for (; line != null && isComment(line); line = peek(item)) {
            commented = true;
            item.text.skipLine();
        }
        if (commented && line != null && !isGap(line)) {
            throw new Malformed(
                    item.text.line() - 1, "a comment stands between rows; an empty line must part two mazes");
        }
    }

    private void readUnderHeader(Item item, long[] header) {
        if (Math.max(header[0], header[1]) > Maze.MAX_SIDE) {
            throw Malformed.sideTooLong(item.line);
        }
        if (header[0] == 0 && header[1] == 1) {
            throw item.fault("this looks like a heading that numbers the columns; save the matrix without it");
        }
        Terrain terrain = item.terrain;
        while (terrain.rows() < header[0]) {
            String line = peek(item);
            if (line == null || (isGap(line) && terrain.rows() > 0)) {
                break;
            }
            if (isGap(line)) {
                item.text.skipLine();
            } else {
                readRow(item);
            }
        }
        if (terrain.rows() > 0 && (terrain.rows() != header[0] || terrain.columns() != header[1])) {
            terrain.reject(item.fault("the header says " + header[0] + " rows of " + header[1]
                    + " cells, but there are " + terrain.rows() + " of " + terrain.columns()));
        }
        add(item, header.length == 3 ? PackedPuzzle.clampSteps(header[2]) : Overrides.NO_STEPS);
    }

    private void readRow(Item item) {
        int number = item.text.line();
        Matrix matrix = new Matrix(item.text, legend);
        if (!matrix.opens()) {
            item.terrain.addRow(Row.of(requireNonNull(next(item)), number, legend), legend);
            return;
        }
        int rows = item.terrain.rows();
        matrix.readGrid(true, row -> item.terrain.addRow(row, legend));
        matrix.finishLine();
        if (item.terrain.rows() != rows + 1) {
            throw new Malformed(number, "a matrix stands where a row should");
        }
    }

    /** Numbers are a row if the legend knows them all and the next row is as wide; and a row too if it does not fit them. */
    private boolean isHeader(Row row, long[] numbers, Item item) {
        String below = peek(item);
        if (below == null || isGap(below)) {
            return below != null && !row.isLegible(legend);
        }
        Row next = Row.of(below, 0, legend);
        int width = next.isLegible(legend) ? next.width(legend) : next.symbols().size();
        return row.isLegible(legend)
                ? width != numbers.length && width == numbers[1]
                : next.isLegible(legend)
                        || width != numbers.length
                        || next.symbols().stream().anyMatch(Legend.USUAL::isSymbol);
    }

    /** A row of bare digits has another of its length below it. */
    private boolean isCount(Row row, Item item) {
        String below = peek(item);
        return below != null
                && (isGap(below) || Row.of(below, 0, legend).numbers().length > 1)
                && row.symbols().get(0).charAt(0) != '0';
    }

    /** In any doubt the line is a row, since a grid without its first is another maze. */
    private boolean isTitle(String line, Row row, Item item) {
        if (line.contains("=") && !legend.has('=') && line.matches("\\s*[\\w.]+(\\(.*\\))?\\s*=\\s*")) {
            // MATLAB's name above a matrix.
            return true;
        }
        long known = row.symbols().stream()
                .filter(symbol -> legend.of(symbol) != null)
                .count();
        if (!Prose.isMostlyLetters(line, 3, legend) || 2 * known > row.symbols().size() || row.isLegible(legend)) {
            return false;
        }
        if (Prose.holdsMaze(line)
                || (row.symbols().size() == 1
                        && marks(line, Legend.Meaning.START)
                        && marks(line, Legend.Meaning.DOOR))) {
            return false;
        }
        int offset = item.text.offset();
        boolean aboveMatrix = new Matrix(item.text, legend).opens();
        item.text.moveTo(offset, item.text.line());
        String below = aboveMatrix ? null : peek(item);
        if (below == null || isGap(below)) {
            return true;
        }
        List<String> above = row.symbols();
        List<String> under = Row.of(below, 0, legend).symbols();
        return above.size() != under.size()
                || (above.size() == 1 && above.get(0).length() != under.get(0).length());
    }

    /** Lower case is left out, since most words have an s or a d. */
    private boolean marks(String line, Legend.Meaning end) {
        return line.codePoints().anyMatch(c -> !Character.isLowerCase(c) && legend.of(c) == end);
    }

    /** As in the judge's form, or as NumPy writes one above numbers; or the line by which a file tells Excel its separator. */
    private boolean isComment(String line) {
        if (line.startsWith("# ") && !Row.of(line, 0, legend).isLegible(legend)) {
            return line.matches("# +\\p{L}{3}.*")
                    || Prose.isMostlyLetters(line.substring(1), 2, legend)
                    || (legend.has('0')
                            && Row.of(line.substring(1), 0, legend).symbols().stream()
                                    .noneMatch(symbol -> symbol.matches("[01#.]")));
        }
        return (line.startsWith("//") && !legend.has('/'))
                || (line.startsWith("sep=") && line.length() == "sep=,".length() && !legend.has('='));
    }

    /** Empty, or as a spreadsheet saves an empty row, or the fence round a block of Markdown. */
    private boolean isGap(String line) {
        if (line.startsWith(FENCE) && !legend.has('`')) {
            return true;
        }
        // If the blank is a cell, so is an empty field.
        String fillers = legend.has(' ') ? "\032" : " \t,;\032";
        for (int i = 0; i < line.length(); i++) {
            if (fillers.indexOf(line.charAt(i)) < 0 || legend.has(line.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private static @Nullable String next(Item item) {
        String line = item.text.nextLine();
        return line == null ? null : Row.clean(line);
    }

    private static @Nullable String peek(Item item) {
        String line = item.text.peekLine();
        return line == null ? null : Row.clean(line);
    }
}
