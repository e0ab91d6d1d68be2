package dev.tempter.bench.view;

import dev.tempter.internal.write.CsvField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** A table, its notes and its charts. Every rendering of a study is made from these. */
public final class View<R> {
    private static final int CSV_VERSION = 1;

    public final List<R> rows;

    final String title;
    final List<Chart> charts = new ArrayList<>();
    final Set<String> notes = new LinkedHashSet<>();

    private final List<Column<R>> columns = new ArrayList<>();
    private boolean listed = true;

    /** A column as people see it: its heading and then its cells, set flush left if they are words. */
    record Shown(List<String> texts, boolean words) {}

    public View(String title, List<R> rows) {
        this.title = title;
        this.rows = rows;
    }

    @SafeVarargs
    public final View<R> add(Column<R>... more) {
        for (Column<R> column : more) {
            columns.add(column);
            if (rows.stream().map(column::cell).anyMatch(Cell::isBound)) {
                note("> marks a lower bound and < an upper one, because some case met a limit.");
            }
        }
        return this;
    }

    /** Adds a line, unless it is empty or already there. */
    public View<R> note(String line) {
        if (!line.isEmpty()) {
            notes.add(line);
        }
        return this;
    }

    /** Leaves the rows to the CSV, where notes and charts tell people enough. */
    public View<R> unlisted() {
        listed = false;
        return this;
    }

    public View<R> chart(Chart chart) {
        chart.fitted().ifPresent(charts::add);
        return this;
    }

    /** Draws one column against another. */
    public View<R> chart(Chart.Kind kind, String caption, Function<R, String> series, Column<R> x, Column<R> y) {
        return chart(new Chart(kind, caption, x.heading(), y.heading(), Chart.points(rows, series, x, y)));
    }

    /** The columns that tell people something. */
    List<Shown> shown() {
        List<Shown> shown = new ArrayList<>();
        for (Column<R> column : columns) {
            List<Cell> cells = rows.stream().map(column::cell).toList();
            boolean blank = cells.stream().map(Cell::field).allMatch(String::isEmpty);
            boolean oneStudy = Set.copyOf(cells).size() == 1 && column.heading().equals(Column.STUDY);
            if (listed && !blank && !oneStudy) {
                Stream<String> texts = Stream.concat(
                        Stream.of(column.heading()), cells.stream().map(Cell::text));
                shown.add(new Shown(texts.toList(), cells.stream().noneMatch(Cell::isFigure)));
            }
        }
        return shown;
    }

    /** For a terminal, which no name may steer. Without rows, it is empty. */
    public String text() {
        List<String> lines = new ArrayList<>(Collections.nCopies(listed ? 1 + rows.size() : 0, ""));
        for (Shown column : shown()) {
            int width = Drawing.longest(column.texts);
            String format = "%s  %" + (column.words ? -width : width) + "s";
            for (int line = 0; line < lines.size(); line++) {
                lines.set(line, String.format(format, lines.get(line), column.texts.get(line)));
            }
        }
        lines.addAll(0, listed ? List.of(title) : List.of());
        lines.addAll(notes);
        lines.replaceAll(line -> line.stripTrailing().replaceAll("\\p{Cc}", "?"));
        return rows.isEmpty() ? "" : String.join("\n", lines) + "\n\n";
    }

    /** Every column, with figures unrounded: times in seconds, and shares of 1. The last names those that are only bounds. */
    public String csv() {
        StringBuilder csv = new StringBuilder("version,");
        columns.forEach(column -> csv.append(CsvField.of(column.heading())).append(','));
        csv.append("bounds\n");
        for (R row : rows) {
            StringJoiner bounds = new StringJoiner(", ");
            csv.append(CSV_VERSION + ",");
            for (Column<R> column : columns) {
                csv.append(column.cell(row).field()).append(',');
                if (column.cell(row).isBound()) {
                    bounds.add(column.heading());
                }
            }
            csv.append(CsvField.of(bounds.toString())).append('\n');
        }
        return csv.toString();
    }
}
