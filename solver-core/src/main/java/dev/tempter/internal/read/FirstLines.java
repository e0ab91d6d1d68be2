package dev.tempter.internal.read;

import java.util.ArrayList;
import java.util.List;

/** The first lines of a text that are not blank, by which its form is told where the judge's reader has not taken it. */
record FirstLines(List<String> lines) {
    static final int COUNT = 8;

    /** What they look like. */
    enum Form {
        SCENARIO,
        MAP,
        JSON_LINES,
        TABLE,
        GRID,
        /** The judge's form with a fault, or nothing known; the judge's reader then says what is wrong. */
        JUDGE
    }

    /** As far as they are whole. */
    static FirstLines of(byte[] head, int length, Ending ending) {
        Scanner text = new Scanner().open(head, 0, length, ending);
        List<String> lines = new ArrayList<>();
        try {
            for (String line = text.nextLine(); line != null && lines.size() < COUNT; line = text.nextLine()) {
                if (!line.isBlank()) {
                    lines.add(line);
                }
            }
        } catch (Scanner.Starved atTheEnd) {
            // The last line is not whole yet.
        }
        return new FirstLines(lines);
    }

    Form form(Overrides overrides) {
        if (ScenarioSyntax.begins(lines)) {
            return Form.SCENARIO;
        }
        if (MapSyntax.begins(lines)) {
            return Form.MAP;
        }
        if (!lines.isEmpty()
                && lines.get(0).stripLeading().startsWith("{")
                && !overrides.legend().has('{')) {
            return Form.JSON_LINES;
        }
        for (int index = proseAboveHeader(); index < lines.size(); index++) {
            if (beginsTable(index)) {
                return Form.TABLE;
            }
            if (beginsMatrixOfNumbers(index) || isRow(lines.get(index))) {
                return Form.GRID;
            }
            if (beginsWithHeader(lines.get(index)) || isMistypedHeader(lines.get(index))) {
                break;
            }
        }
        return overrides.leavesGridsAlone() && !isStrangeGrid() ? Form.JUDGE : Form.GRID;
    }

    boolean beginListOfGrids(Legend legend) {
        Scanner text = Scanner.of(String.join("\n", lines));
        Matrix matrix = new Matrix(text, legend);
        try {
            while (!matrix.opens() && text.nextLine() != null) {
                // A title may stand above it.
            }
            return matrix.entersListOfGrids();
        } catch (Malformed cutShort) {
            return false;
        }
    }

    /** Words of one length with a start and a door, whatever their other symbols. */
    private boolean isStrangeGrid() {
        String all = String.join("", lines);
        return lines.size() > 1
                && lines.stream().allMatch(line -> line.length() == lines.get(0).length() && line.matches("\\S+"))
                && all.contains("S")
                && all.contains("D")
                && lines.stream().noneMatch(FirstLines::beginsWithHeader);
    }

    /** How many lines stand above a header, unless one is a row, a heading or part of a longer list; then 0. */
    private int proseAboveHeader() {
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (beginsWithHeader(line)) {
                return index;
            }
            boolean leavesListOpen =
                    line.replace("[", "").length() != line.replace("]", "").length();
            if (row(line).isLegible(Legend.USUAL) || leavesListOpen || numericWidth(line) > 1 || beginsTable(index)) {
                break;
            }
        }
        return 0;
    }

    /** A heading with a column for the maze, above a line of several fields that is no case of the judge's. */
    private boolean beginsTable(int index) {
        List<String> names = row(lines.get(index)).symbols();
        return index + 1 < lines.size()
                && names.size() > 1
                && lines.get(index).matches("(?s).*[,;\t].*")
                && names.stream().anyMatch("maze"::equalsIgnoreCase)
                && lines.get(index + 1).matches("(?s)\".*|.*[,;\t].*")
                && !beginsWithHeader(lines.get(index + 1));
    }

    /** Several lines with as many numbers each, or as many digits, which a file of empty terminators is not. */
    private boolean beginsMatrixOfNumbers(int index) {
        List<String> rows = lines.stream()
                .skip(index)
                .takeWhile(line -> !line.startsWith(GridSyntax.FENCE))
                .toList();
        int width = numericWidth(lines.get(index));
        return rows.size() > 1
                && width > 1
                && rows.stream().allMatch(line -> numericWidth(line) == width)
                && !String.join("", rows).matches("[0\\W]*");
    }

    private static boolean beginsWithHeader(String line) {
        List<String> symbols = row(line).symbols();
        return symbols.size() >= 3 && symbols.stream().limit(3).allMatch(Row::isNumber);
    }

    /** Three numbers, of which some may have a sign, a point or a comma. */
    private static boolean isMistypedHeader(String line) {
        return Row.clean(line).strip().matches("(-?\\d[\\d.,]*\\s+){2}-?\\d[\\d.,]*");
    }

    /** Brackets, or mostly cells; the grid reader then names any symbol that it does not know. */
    private static boolean isRow(String line) {
        long cells = line.chars()
                .filter(c -> Legend.USUAL.of(c) != null || c == '\u2026')
                .count();
        long others = line.chars()
                .filter(c -> Character.isLetterOrDigit(c) && Legend.USUAL.of(c) == null)
                .count();
        return new Matrix(Scanner.of(line), Legend.USUAL).opens()
                || (cells > others && !beginsWithHeader(line) && !line.matches("\\s*(//|\\d).*"));
    }

    /** How many numbers a line has, or digits if it is just one; 0 if it holds anything else. */
    private static int numericWidth(String line) {
        List<String> symbols = row(line).symbols();
        if (!symbols.stream().allMatch(symbol -> symbol.matches("-?\\d+(\\.\\d*)?([eE][+-]?\\d+)?"))) {
            return 0;
        }
        return symbols.size() == 1 ? symbols.get(0).length() : symbols.size();
    }

    private static Row row(String line) {
        return Row.of(Row.clean(line), 0, Legend.USUAL);
    }
}
