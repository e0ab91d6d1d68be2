package dev.tempter.bench.report;

import dev.tempter.bench.report.Column.Row;
import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Variant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables of a study. */
public final class Tables {
    static final String UNSTEADY =
            "Warning: the JVMs disagree widely. Stop other work on this machine, or raise --warm-up and --forks.";

    private static final String LIMITED = "> marks a lower bound and < an upper one, because some case met a limit.";
    private static final int PREDICTED_CORES = 64;

    private Tables() {}

    /** All that a terminal is told of a study. */
    public static String text(Results results) {
        return (results.score() == null ? "" : Scores.headline(results) + "\n")
                + of(results).stream().map(Table::text).collect(Collectors.joining())
                + "Signature: " + results.signature() + "\n"
                + Scores.change(results.sustained()).map(line -> line + "\n").orElse("");
    }

    static List<Table> of(Results results) {
        List<List<Row>> groups = results.byWorkload().stream().map(Row::of).toList();
        Stream<Table> tables = switch (results.study()) {
            case SCORE -> Stream.of(Scores.parts(results));
            case RUN ->
                Stream.of(throughput(groups.stream().flatMap(List::stream).toList()));
            case BASELINE ->
                groups.stream()
                        .map(rows -> warned(
                                table(
                                        "Against the textbook solution",
                                        rows,
                                        Column.CASES_PER_SECOND,
                                        Column.SPREAD,
                                        Column.SPEED_UP),
                                rows));
            case SCALE ->
                groups.stream()
                        .flatMap(rows -> Stream.of(
                                scaling(rows),
                                splits(rows),
                                predicted(rows.get(0).own().workload().name(), results.predictions())));
            case ABLATE ->
                groups.stream()
                        .flatMap(rows -> Stream.of(
                                ablation(rows),
                                table("Latency per case", rows, Column.LATENCIES.toArray(Column[]::new))));
        };
        return tables.filter(table -> !table.rows().isEmpty()).toList();
    }

    private static Table table(String topic, List<Row> rows, Column... columns) {
        return table(topic + ": " + rows.get(0).own().workload().name(), "variant", Measurement::label, rows, columns);
    }

    private static Table table(
            String title, String rowsAre, Function<Measurement, String> name, List<Row> rows, Column... columns) {
        Table table = Table.of(
                title,
                Stream.concat(Stream.of(rowsAre), Stream.of(columns).map(column -> column.heading))
                        .toArray(String[]::new));
        for (Row row : rows) {
            table.add(Stream.concat(
                            Stream.of(name.apply(row.own())), Stream.of(columns).map(column -> column.text(row)))
                    .toArray(String[]::new));
        }
        return table;
    }

    private static Table warned(Table table, List<Row> rows) {
        List<Measurement> measured = rows.stream().map(Row::own).toList();
        if (measured.stream().anyMatch(Measurement::metLimit)) {
            table.note(LIMITED);
        }
        Scores.disturbance(measured).ifPresentOrElse(cause -> table.note("Warning: " + cause), () -> {
            if (measured.stream().anyMatch(Measurement::isUnsteady)) {
                table.note(UNSTEADY);
            }
        });
        return table;
    }

    private static Table throughput(List<Row> rows) {
        Table table = table(
                "Throughput, from memory",
                "workload",
                own -> own.workload().name(),
                rows,
                Column.CASES,
                Column.TIME,
                Column.CASES_PER_SECOND,
                Column.NODES_PER_SECOND,
                Column.MEGABYTES_PER_SECOND,
                Column.SPREAD);
        rows.stream().map(row -> row.own().variant().options()).distinct().forEach(table::note);
        return warned(table.note("The spread is the standard deviation among JVMs."), rows);
    }

    private static Table ablation(List<Row> rows) {
        Table table = table(
                        "Ablation",
                        rows,
                        Column.CALLS,
                        Column.PRUNES,
                        Column.NODES,
                        Column.NODE_RATIO,
                        Column.TIME,
                        Column.SPREAD,
                        Column.TIME_RATIO,
                        Column.LEFT_OUT)
                .note(rows.get(0).own().variant().options())
                .note("Calls and prunes are those of the row's technique while it is on.");
        if (rows.stream().anyMatch(row -> row.own().metLimit())) {
            table.note("The ratios leave out each case that met a limit in the row or in the base.");
        }
        return warned(table, rows);
    }

    /** The first row, on one thread and unsplit, is the yardstick. */
    private static Table scaling(List<Row> rows) {
        Measurement first = rows.get(0).own();
        Table table = table(
                "Scaling: " + first.workload().name() + " (" + kindOfWork(first) + ")",
                "variant",
                Measurement::label,
                rows,
                Column.TIME,
                Column.SPREAD,
                Column.SPEED_UP,
                Column.EFFICIENCY,
                Column.IMBALANCE,
                Column.NODES,
                Column.WASTED);
        if (first.variant().engine().equals("auto") && !first.metLimit()) {
            noteSerialShare(table, first, Metric.SERIAL_SHARE, "Serial share");
            noteSerialShare(table, first, Metric.PIPE_SERIAL_SHARE, "Serial share through a pipe");
        }
        return warned(table, rows);
    }

    private static String kindOfWork(Measurement measurement) {
        if (measurement.variant().mode() != Variant.Mode.SINGLE) {
            return "a batch of " + measurement.workload().count() + " cases";
        }
        return measurement.label().equals(Labels.UNSPLIT_NO)
                ? "fixed work, searched to the end"
                : "early exit, where a speed-up can be luck";
    }

    private static void noteSerialShare(Table table, Measurement first, String metric, String words) {
        double serial = first.metric(metric);
        if (!Double.isNaN(serial)) {
            table.note(words + " (" + metric + "), measured on one thread: " + Figures.decimal(100 * serial, 2) + "%.");
            table.note("  Prediction, not a measurement: by Amdahl's law, about "
                    + Figures.decimal(amdahl(serial, PREDICTED_CORES), 1) + " times as fast on " + PREDICTED_CORES
                    + " cores.");
        }
    }

    static double amdahl(double serialShare, int cores) {
        return 1 / (serialShare + (1 - serialShare) / cores);
    }

    private static Table splits(List<Row> rows) {
        return table(
                "Splits: " + rows.get(0).own().workload().name(),
                "variant",
                Measurement::label,
                rows.stream().filter(Row::isSplit).toList(),
                Column.DEPTH,
                Column.TASKS,
                Column.STEALS,
                Column.IDLE,
                Column.REPEATED,
                Column.SPECULATIVE,
                Column.STOP_DELAY,
                Column.WORST_STOP_DELAY);
    }

    private static Table predicted(String workload, List<Prediction> predictions) {
        Table table = Table.of(
                "Prediction, not a measurement: " + workload, "schedule", "threads", "k", "work", "span", "speed-up");
        for (Prediction row : predictions) {
            if (row.workload().equals(workload)) {
                table.add(
                        row.schedule(),
                        Integer.toString(row.threads()),
                        Labels.depth(row.splitDepth()),
                        Figures.amount((double) row.work()),
                        Figures.amount((double) row.span()),
                        Figures.decimal(row.speedUp(), 1));
            }
        }
        return table.note(
                "The split is replayed in nodes. Making tasks, waking threads and sharing memory count as free.");
    }
}
