package dev.tempter.bench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A table for the terminal or the report. Its first column names the row, and the others hold figures. */
public record Table(String title, List<String> header, List<List<String>> rows, List<String> notes) {
    public static Table of(String title, String... header) {
        return new Table(title, List.of(header), new ArrayList<>(), new ArrayList<>());
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    public Table note(String line) {
        notes.add(line);
        return this;
    }

    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    public String text() {
        List<List<String>> lines = new ArrayList<>(rows);
        lines.add(0, header);
        int[] widths = new int[header.size()];
        for (List<String> line : lines) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], line.get(column).length()));
        }
        StringBuilder text = new StringBuilder(printable(title)).append('\n');
        for (List<String> line : lines) {
            for (int column = 0; column < widths.length; column++) {
                String cell = printable(line.get(column));
                String gap = " ".repeat(widths[column] - cell.length());
                text.append("  ").append(column == 0 ? cell + gap : gap + cell);
            }
            text.append('\n');
        }
        notes.forEach(note -> text.append(printable(note)).append('\n'));
        return text.append('\n').toString();
    }
}
