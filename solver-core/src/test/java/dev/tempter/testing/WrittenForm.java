package dev.tempter.testing;

import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.read.Legend;
import dev.tempter.internal.read.Overrides;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Every documented form, written as its usual source would write it. It shares no code with the reader. */
public enum WrittenForm {
    JUDGE(false, rows -> header(rows) + lines(rows, "")),
    BARE(false, rows -> lines(rows, "") + "\n"),
    TITLED(false, rows -> "A maze of our own making, number one\n\n" + lines(rows, "") + "\n"),
    SIZED(false, rows -> rows.size() + " " + rows.get(0).size() + "\n" + lines(rows, " ")),
    MARKDOWN(false, rows -> "```\n" + lines(rows, "") + "```\n"),
    FRAMED(false, rows -> join(rows, row -> String.join("|", row), "|", "|\n|", "|\n\n")),
    TABS(false, rows -> lines(rows, "\t") + "\n"),
    BRACES(true, rows -> "int maze[9][9] = " + rows.toString().replace('[', '{').replace(']', '}') + ";\n"),
    ROW_TEXTS(false, rows -> join(rows, row -> '"' + String.join("", row) + '"', "[", ", ", "]\n")),
    SPREADSHEET(true, rows -> lines(rows, ";") + ";;\n"),
    SAVETXT(true, rows -> "# my maze\n" + lines(rows, " ").replaceAll("(\\d)", "$1.000e+00") + "# end\n\n"),
    DISPLAYED(true, rows -> "A =\n\n" + lines(rows, "   ") + "\n"),
    PYTHON(true, rows -> "grid = " + rows + "\n"),
    NUMPY(true, rows -> join(rows, row -> "[" + String.join(". ", row) + ".]", "[", "\n ", "]\n")),
    MATLAB(true, rows -> join(rows, row -> String.join(" ", row), "A = [", "; ", "];\n")),
    LIST(true, rows -> rows + ",\n"),
    JSONL(false, rows -> join(rows, row -> '"' + String.join("", row) + '"', "{\"maze\":[", ",", "],\"id\":7}\n")),
    JSONL_CELLS(true, rows -> "{\"id\":\"a\",\"maze\":" + rows + "}\n"),
    CSV(false, rows -> "\"x,\"\"1\",\"" + lines(rows, "").strip() + "\"\n"),
    CSV_SLASHES(false, rows -> "7," + lines(rows, "").strip().replace('\n', '/') + "\n");

    /** The T that the options give to every case. */
    public static final int STEPS = 5;

    private final boolean numeric;
    private final Function<List<List<String>>, String> writer;

    WrittenForm(boolean numeric, Function<List<List<String>>, String> writer) {
        this.numeric = numeric;
        this.writer = writer;
    }

    /** Random mazes with sides from 2 to 10, each in the judge's layout. */
    public static List<String> mazes(Random random, int count) {
        List<String> mazes = new ArrayList<>();
        while (mazes.size() < count) {
            int rows = random.nextInt(2, 11);
            int columns = random.nextInt(2, 11);
            List<Character> cells = new ArrayList<>(List.of('S', 'D'));
            random.ints(rows * columns - 2, 0, 4).forEach(pick -> cells.add(pick == 0 ? 'X' : '.'));
            Collections.shuffle(cells, random);
            String all = cells.stream().map(String::valueOf).collect(Collectors.joining());
            mazes.add(rows + " " + columns + " " + STEPS + "\n" + all.replaceAll("(.{" + columns + "})", "$1\n"));
        }
        return mazes;
    }

    public String write(List<String> mazes) {
        return join(mazes.stream().map(this::writeAlone).toList());
    }

    /** A file of the texts of mazes. */
    public String join(List<String> texts) {
        String text = String.join("", texts);
        return switch (this) {
            case JUDGE -> text + "0 0 0\n";
            case LIST -> "[" + text.replaceFirst(",\n\\z", "") + "]\n";
            case CSV, CSV_SLASHES -> "Maze\nid,maze\n" + text;
            default -> text;
        };
    }

    public boolean hasRecords() {
        return name().startsWith("JSONL") || name().startsWith("CSV");
    }

    /** The text of one maze, without what stands before and after all. */
    public String writeAlone(String maze) {
        return writer.apply(rowsOf(maze));
    }

    private List<List<String>> rowsOf(String maze) {
        return maze.lines()
                .skip(1)
                .map(row -> row.chars()
                        .mapToObj(cell -> numeric && cell != '?' ? "" + ".XSD".indexOf(cell) : Character.toString(cell))
                        .toList())
                .toList();
    }

    /** The options that read it. */
    public Forms forms(boolean keepGoing) {
        return forms(keepGoing, "", null);
    }

    /** With more entries in the legend, each after a comma, and perhaps {@code --start}. */
    public Forms forms(boolean keepGoing, String entries, Overrides.Cell start) {
        String given = (numeric ? ",open=0,wall=1,start=2,door=3" : "") + entries;
        Legend legend = given.isEmpty() ? Legend.USUAL : Legend.parse(given.substring(1));
        Forms.Records records =
                name().startsWith("JSONL") ? Forms.Records.JSONL : name().startsWith("CSV") ? Forms.Records.CSV : null;
        return new Forms(
                new Overrides(legend, start, null, STEPS, true),
                new Dialect(false, false, keepGoing, false),
                records,
                false);
    }

    private static String header(List<List<String>> rows) {
        return rows.size() + " " + rows.get(0).size() + " 1\n";
    }

    private static String lines(List<List<String>> rows, String separator) {
        return join(rows, row -> String.join(separator, row), "", "\n", "\n");
    }

    private static String join(
            List<List<String>> rows, Function<List<String>, String> row, String before, String between, String after) {
        return rows.stream().map(row).collect(Collectors.joining(between, before, after));
    }
}
