package dev.tempter.cli.form;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.PackedPuzzle;
import dev.tempter.internal.text.Cuts;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Note;
import dev.tempter.internal.text.Phase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Grids and matrices, each with a header {@code N M}, a header {@code N M T} or none. An empty line ends one with none. */
final class GridSyntax extends LineSyntax {
    /** Opens and closes a block of Markdown. */
    static final String FENCE = "```";

    private static final int MAX_DIGITS = 18;

    private final Legend legend;

    GridSyntax(Completion completion, Dialect dialect) {
        super(completion, dialect);
        legend = completion.legend();
    }

    /** After an empty line or a closed matrix, or at a header below a row. */
    @Override
    public int firstCut(byte[] text, int from, int limit) {
        int before = Lines.startAfter(text, from, limit);
        for (int at = before;
                at != Cuts.NONE && (at = Lines.startAfter(text, before, limit)) != Cuts.NONE;
                before = at) {
            boolean header = isDigit(text[at]) && !isDigit(text[before]) && !legend.has((char) text[at]);
            int last = at - (at - before > 1 && text[at - 2] == '\r' ? 3 : 2);
            if (last < before || header || (last > before && text[last] == ']' && text[last - 1] == ']')) {
                return at;
            }
        }
        return Cuts.NONE;
    }

    @Override
    Phase readItem(Item item, Phase before) {
        boolean belowGrid = before == Phase.BELOW_GRID;
        Phase phase = belowGrid ? Phase.CASES : before;
        String line = next(item.lines);
        if (line == null || isGap(line) || isComment(line)) {
            return phase;
        }
        if (Matrix.opening(line, legend) >= 0) {
            requireNoRowBelow(belowGrid);
            return readMatrices(item, line, phase);
        }
        Row first = Row.of(line, 0, legend);
        long[] numbers = numbersIn(first);
        if (Arrays.equals(numbers, new long[3]) && (belowGrid || isTerminator(first, item.lines, phase))) {
            item.note(Note.Kind.END, 0, 0, "");
            return Phase.ENDED;
        }
        if (isTitle(line, first, item.lines)) {
            return phase == Phase.OPENING ? Phase.TITLED : phase;
        }
        requireOpen(phase);
        if (numbers.length == 1 && phase != Phase.CASES && !first.isLegible(legend) && isCount(first, item.lines)) {
            item.note(Note.Kind.COUNT, 0, numbers[0], "");
        } else if ((numbers.length == 2 || numbers.length == 3) && isHeader(first, numbers, item.lines)) {
            readUnderHeader(item, numbers);
            return Phase.BELOW_GRID;
        } else {
            requireNoRowBelow(belowGrid);
            readBare(item, new ArrayList<>(List.of(first)));
        }
        return Phase.CASES;
    }

    private static void requireNoRowBelow(boolean belowGrid) {
        if (belowGrid) {
            throw new Flaw(
                    0, "more rows follow than the header says; an empty line must come before a grid without one");
        }
    }

    /** Three zeros are a row if the legend knows them, or if they open the file above more numbers. */
    private boolean isTerminator(Row row, Lines lines, Phase phase) {
        if (row.isLegible(legend)) {
            return false;
        }
        String below = phase == Phase.CASES || dialect.concatenated() ? null : peek(lines);
        return below == null || Row.of(below, 1, legend).symbols().size() != 3;
    }

    private void requireOpen(Phase phase) {
        if (phase == Phase.ENDED && !dialect.concatenated()) {
            throw new Flaw(0, "more cases follow 0 0 0; the option --concatenated reads on");
        }
    }

    private Phase readMatrices(Item item, String firstLine, Phase phase) {
        requireOpen(phase);
        List<List<Row>> grids = Matrix.grids(readList(item, firstLine), legend);
        // Rows that are printed one by one stand on consecutive lines, each in brackets of its own.
        if (grids.size() == 1
                && grids.get(0).size() == 1
                && firstLine.indexOf('[') == firstLine.lastIndexOf('[')
                && item.linesRead() <= 1) {
            readBare(item, new ArrayList<>(grids.get(0)));
        } else {
            grids.forEach(rows -> item.add(() -> completion.addTo(item.cases, rows, Completion.NO_STEPS)));
        }
        return Phase.CASES;
    }

    private static String readList(Item item, String firstLine) {
        StringBuilder text = new StringBuilder(firstLine);
        for (int open = Matrix.balance(firstLine); open > 0; ) {
            String line = next(item.lines);
            text.append('\n').append(line == null ? "" : line);
            open = line == null ? 0 : open + Matrix.balance(line);
        }
        return text.toString();
    }

    private void readBare(Item item, List<Row> rows) {
        for (String line = peek(item.lines); line != null && !isGap(line); line = peek(item.lines)) {
            if (line.strip().equals("0 0 0") && !legend.has('0')) {
                break;
            }
            rows.add(nextRow(item));
            if (rows.size() > Maze.MAX_SIDE) {
                throw Flaw.sideTooLong();
            }
        }
        item.add(() -> completion.addTo(item.cases, rows, Completion.NO_STEPS));
    }

    private void readUnderHeader(Item item, long[] header) {
        if (Math.max(header[0], header[1]) > Maze.MAX_SIDE) {
            throw Flaw.sideTooLong();
        }
        if (header[0] == 0 && header[1] == 1) {
            throw new Flaw(0, "this looks like a heading that numbers the columns; save the matrix without it");
        }
        List<Row> rows = new ArrayList<>();
        while (rows.size() < header[0]) {
            String line = peek(item.lines);
            if (line == null || (isGap(line) && !rows.isEmpty())) {
                break;
            }
            if (isGap(line)) {
                item.lines.next();
            } else {
                rows.add(nextRow(item));
            }
        }
        item.add(() -> {
            Terrain terrain = Terrain.of(rows, legend);
            if (terrain.rows() != header[0] || terrain.columns() != header[1]) {
                throw new Flaw(
                        0,
                        "the header says " + header[0] + " rows of " + header[1] + " cells, but there are "
                                + terrain.rows() + " of " + terrain.columns());
            }
            completion.addTo(
                    item.cases, terrain, header.length == 3 ? PackedPuzzle.clampSteps(header[2]) : Completion.NO_STEPS);
        });
    }

    private Row nextRow(Item item) {
        int number = item.linesRead();
        String line = requireNonNull(next(item.lines));
        if (Matrix.opening(line, legend) < 0) {
            return Row.of(line, number, legend);
        }
        List<Row> rows = Matrix.grids(line, legend).get(0);
        if (rows.size() != 1) {
            throw new Flaw(number, "a matrix stands where a row should");
        }
        return new Row(rows.get(0).symbols(), number);
    }

    /** Numbers are a row if the legend knows them all and the next row is as wide; and a row too if it does not fit them. */
    private boolean isHeader(Row row, long[] numbers, Lines lines) {
        String below = peek(lines);
        if (below == null || isGap(below)) {
            return below != null && !row.isLegible(legend);
        }
        Row next = Row.of(below, 1, legend);
        int width = next.isLegible(legend)
                ? next.meanings(legend).size()
                : next.symbols().size();
        return row.isLegible(legend)
                ? width != numbers.length && width == numbers[1]
                : next.isLegible(legend) || width != numbers.length;
    }

    /** A row of bare digits has another of its length below it. */
    private boolean isCount(Row row, Lines lines) {
        String below = peek(lines);
        return below != null
                && (isGap(below) || numbersIn(Row.of(below, 1, legend)).length > 1)
                && row.symbols().get(0).charAt(0) != '0';
    }

    /** Mostly letters that are no cells. In any doubt the line is a row, since a grid without its first is another maze. */
    private boolean isTitle(String line, Row row, Lines lines) {
        long letters = line.codePoints()
                .filter(c -> Character.isLetter(c) && legend.of(c) == null)
                .count();
        long cells = line.codePoints()
                .filter(c -> c != ' ' && legend.of(c) != null && !Character.isDigit(c))
                .count();
        long known = row.symbols().stream()
                .filter(symbol -> legend.of(symbol) != null)
                .count();
        if (letters < 3 || letters <= cells || 2 * known > row.symbols().size() || row.isLegible(legend)) {
            return false;
        }
        if (row.symbols().size() == 1 && marks(line, Legend.Meaning.START) && marks(line, Legend.Meaning.DOOR)) {
            return false;
        }
        String below = peek(lines);
        if (below == null || isGap(below) || Matrix.opening(below, legend) >= 0) {
            return true;
        }
        List<String> above = row.symbols();
        List<String> under = Row.of(below, 1, legend).symbols();
        return above.size() != under.size()
                || (above.size() == 1 && above.get(0).length() != under.get(0).length());
    }

    /** Lower case is left out, since most words have an s or a d. */
    private boolean marks(String line, Legend.Meaning end) {
        return line.codePoints().anyMatch(c -> !Character.isLowerCase(c) && legend.of(c) == end);
    }

    /** As in the judge's form; or the line by which a file tells Excel its separator. */
    private boolean isComment(String line) {
        return (line.startsWith("//") && !legend.has('/'))
                || (line.startsWith("sep=") && line.length() == "sep=,".length() && !legend.has('='))
                || (line.startsWith("# ")
                        && line.matches("# +\\p{L}{3}.*")
                        && !Row.of(line, 0, legend).isLegible(legend));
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

    /** None unless the row is all whole numbers. */
    static long[] numbersIn(Row row) {
        boolean numeric = !row.isEmpty() && row.symbols().stream().allMatch(GridSyntax::isNumber);
        return numeric ? row.symbols().stream().mapToLong(Long::parseLong).toArray() : new long[0];
    }

    /** Whether a text is digits alone, and few enough for a long. */
    static boolean isNumber(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (!isDigit(text.charAt(at))) {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= MAX_DIGITS;
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private static @Nullable String next(Lines lines) {
        String line = lines.next();
        return line == null ? null : clean(line);
    }

    private static @Nullable String peek(Lines lines) {
        String line = lines.peek();
        return line == null ? null : clean(line);
    }

    /** Text that was copied from a page has other kinds of space, and another minus. */
    static String clean(String line) {
        return line.replace('\u00A0', ' ').replace("\u200B", "").replace('\u2212', '-');
    }
}
