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
    Phase readItem(Item item, Phase phase) {
        String line = clean(item.lines.next());
        if (line == null || isGap(line) || isComment(line)) {
            return phase;
        }
        if (Matrix.opening(line, legend) >= 0) {
            return readMatrices(item, line, phase);
        }
        Row first = Row.of(line, 0, legend);
        long[] numbers = numbersIn(first);
        if (numbers.length == 3 && Arrays.stream(numbers).sum() == 0 && !first.isLegible(legend)) {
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
        } else {
            readBare(item, new ArrayList<>(List.of(first)));
        }
        return Phase.CASES;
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
            String line = clean(item.lines.next());
            text.append('\n').append(line == null ? "" : line);
            open = line == null ? 0 : open + Matrix.balance(line);
        }
        return text.toString();
    }

    private void readBare(Item item, List<Row> rows) {
        for (String line = clean(item.lines.peek()); line != null && !isGap(line); line = clean(item.lines.peek())) {
            if (line.strip().equals("0 0 0") && !legend.has('0')) {
                break;
            }
            rows.add(nextRow(item));
            if (rows.size() > Maze.MAX_SIDE) {
                throw new Flaw(0, "a side is over the limit of " + Maze.MAX_SIDE + " cells");
            }
        }
        item.add(() -> completion.addTo(item.cases, rows, Completion.NO_STEPS));
    }

    private void readUnderHeader(Item item, long[] header) {
        if (Math.max(header[0], header[1]) > Maze.MAX_SIDE) {
            throw new Flaw(0, "a side is over the limit of " + Maze.MAX_SIDE + " cells");
        }
        List<Row> rows = new ArrayList<>();
        while (rows.size() < header[0]) {
            String line = clean(item.lines.peek());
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
        String line = requireNonNull(clean(item.lines.next()));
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
        String below = clean(lines.peek());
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
        String below = clean(lines.peek());
        return below != null
                && (isGap(below) || numbersIn(Row.of(below, 1, legend)).length > 1)
                && row.symbols().get(0).charAt(0) != '0';
    }

    /** Mostly letters that are no cells, and not of the length of the line below, which a row of unknown symbols would be. */
    private boolean isTitle(String line, Row row, Lines lines) {
        long letters = line.codePoints()
                .filter(c -> Character.isLetter(c) && legend.of(c) == null)
                .count();
        long cells = line.codePoints()
                .filter(c -> c != ' ' && legend.of(c) != null && !Character.isDigit(c))
                .count();
        if (letters < 3 || letters <= cells || row.isLegible(legend)) {
            return false;
        }
        String below = clean(lines.peek());
        return below == null
                || isGap(below)
                || Matrix.opening(below, legend) >= 0
                || line.contains(" ")
                || below.length() != line.length();
    }

    private boolean isComment(String line) {
        return (line.startsWith("//") && !legend.has('/'))
                || (line.startsWith("# ")
                        && line.matches("# +\\p{L}{3}.*")
                        && !Row.of(line, 0, legend).isLegible(legend));
    }

    /** Empty, or as a spreadsheet saves an empty row. */
    private boolean isGap(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (" \t,;\032".indexOf(line.charAt(i)) < 0 || legend.has(line.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** None unless the row is all whole numbers. */
    static long[] numbersIn(Row row) {
        boolean numeric = !row.isEmpty()
                && row.symbols().stream()
                        .allMatch(
                                symbol -> symbol.length() < 19 && symbol.chars().allMatch(GridSyntax::isDigit));
        return numeric ? row.symbols().stream().mapToLong(Long::parseLong).toArray() : new long[0];
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** Text that was copied from a page has other kinds of space. */
    private static @Nullable String clean(@Nullable String line) {
        return line == null ? null : line.replace('\u00A0', ' ').replace("\u200B", "");
    }
}
