package dev.tempter.cli.form;

import java.util.List;

/** What the first lines of an input look like, where the judge's reader has not taken it. */
enum Look {
    SCENARIO,
    MAP,
    JSON_LINES,
    TABLE,
    GRID,
    /** The judge's form with a fault, or nothing known; the judge's reader then says what is wrong. */
    JUDGE;

    /** The lines are not blank. */
    static Look of(List<String> lines, Completion completion) {
        if (ScenarioSyntax.begins(lines)) {
            return SCENARIO;
        }
        if (MapSyntax.begins(lines)) {
            return MAP;
        }
        if (!lines.isEmpty()
                && lines.get(0).stripLeading().startsWith("{")
                && !completion.legend().has('{')) {
            return JSON_LINES;
        }
        for (int index = proseAboveHeader(lines); index < lines.size(); index++) {
            List<String> rest = lines.subList(index, lines.size());
            if (beginsTable(rest)) {
                return TABLE;
            }
            if (isMatrixOfNumbers(rest) || isRow(rest.get(0))) {
                return GRID;
            }
            if (beginsWithHeader(rest.get(0))) {
                break;
            }
        }
        return completion.leavesGridsAlone() && !isStrangeGrid(lines) ? JUDGE : GRID;
    }

    /** Words of one length with a start and a door, whatever their other symbols. */
    private static boolean isStrangeGrid(List<String> lines) {
        String all = String.join("", lines);
        return lines.size() > 1
                && lines.stream().allMatch(line -> line.length() == lines.get(0).length() && line.matches("\\S+"))
                && all.contains("S")
                && all.contains("D")
                && lines.stream().noneMatch(Look::beginsWithHeader);
    }

    /** How many lines stand above a header, unless one is a row, a heading or part of a longer list; then 0. */
    private static int proseAboveHeader(List<String> lines) {
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (beginsWithHeader(line)) {
                return index;
            }
            if (new Row(symbols(line), 0).isLegible(Legend.USUAL)
                    || Matrix.balance(line) != 0
                    || numericWidth(line) > 1
                    || beginsTable(lines.subList(index, lines.size()))) {
                break;
            }
        }
        return 0;
    }

    /** A heading with a column for the maze, above a line with its separator that is no case of the judge's. */
    private static boolean beginsTable(List<String> lines) {
        CsvSyntax.Heading heading = lines.size() < 2 ? null : CsvSyntax.Heading.of(lines.get(0));
        return heading != null
                && symbols(heading.line()).size() > 1
                && (lines.get(1).indexOf(heading.separator()) >= 0
                        || lines.get(1).startsWith("\""))
                && !beginsWithHeader(lines.get(1));
    }

    private static boolean beginsWithHeader(String line) {
        List<String> symbols = symbols(line);
        return symbols.size() >= 3 && symbols.stream().limit(3).allMatch(GridSyntax::isNumber);
    }

    /** Brackets, or mostly cells; the grid reader then names any symbol that it does not know. */
    private static boolean isRow(String line) {
        long cells = line.chars()
                .filter(c -> Legend.USUAL.of(c) != null || c == '\u2026')
                .count();
        long others = line.chars()
                .filter(c -> Character.isLetterOrDigit(c) && Legend.USUAL.of(c) == null)
                .count();
        return Matrix.opening(line, Legend.USUAL) >= 0
                || (cells > others && !beginsWithHeader(line) && !line.matches("\\s*(//|\\d).*"));
    }

    /** Several lines with as many numbers each, or as many digits, which a file of empty terminators is not. */
    private static boolean isMatrixOfNumbers(List<String> rest) {
        List<String> lines = rest.stream()
                .takeWhile(line -> !line.startsWith(GridSyntax.FENCE))
                .toList();
        int width = numericWidth(rest.get(0));
        return lines.size() > 1
                && width > 1
                && lines.stream().allMatch(line -> numericWidth(line) == width)
                && !String.join("", lines).matches("[0\\W]*");
    }

    /** How many numbers a line has, or digits if it is just one; 0 if it holds anything else. */
    private static int numericWidth(String line) {
        List<String> symbols = symbols(line);
        if (!symbols.stream().allMatch(symbol -> symbol.matches("-?\\d+(\\.\\d*)?([eE][+-]?\\d+)?"))) {
            return 0;
        }
        return symbols.size() == 1 ? symbols.get(0).length() : symbols.size();
    }

    private static List<String> symbols(String line) {
        try {
            return Row.of(GridSyntax.clean(line), 0, Legend.USUAL).symbols();
        } catch (Flaw strayQuotes) {
            return List.of(line);
        }
    }
}
