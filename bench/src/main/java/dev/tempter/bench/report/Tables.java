package dev.tempter.bench.report;

import dev.tempter.bench.io.Figures;
import dev.tempter.bench.io.Table;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Results;
import java.util.List;
import java.util.stream.Stream;

/** The tables of a study. */
public final class Tables {
    private static final String TIMED_OUT =
            "> marks a time that is only a lower bound, because some case met the timeout.";

    static final String UNSTEADY =
            "Warning: the JVMs disagree widely. Stop other work on this machine, or raise --warm-up and --forks.";

    private Tables() {}

    public static List<Table> of(Results results) {
        return switch (results.study()) {
            case SCORE -> List.of(Scores.parts(results));
            case RUN -> List.of(throughput(results));
            case BASELINE -> List.of(baseline(results));
            case SCALE ->
                results.byWorkload().stream()
                        .flatMap(group -> ScalingTables.of(group, results.predictions()).stream())
                        .toList();
            case ABLATE ->
                results.byWorkload().stream()
                        .flatMap(group -> Stream.of(ablation(group), latency(group)))
                        .toList();
        };
    }

    private static Table throughput(Results results) {
        Table table = Table.of(
                "Throughput, from memory", "workload", "cases", "time", "cases/s", "nodes/s", "MB/s", "spread");
        for (Measurement row : results.measurements()) {
            table.add(
                    row.workload().name(),
                    Figures.amount(row.workload().count()),
                    time(row),
                    Figures.amount(row.casesPerSecond()),
                    Figures.amount(row.metric(Metric.NODES) / row.seconds()),
                    Figures.decimal(row.workload().bytes() / 1e6 / row.seconds(), 1),
                    Figures.percent(row.spread()));
        }
        results.measurements().stream()
                .map(row -> row.variant().options())
                .distinct()
                .forEach(table::note);
        return withWarnings(table.note("The spread is the standard deviation among JVMs."), results.measurements());
    }

    private static Table baseline(Results results) {
        Table table =
                Table.of("Against the textbook solution", "workload", "solver", "cases/s", "spread", "times as fast");
        for (List<Measurement> group : results.byWorkload()) {
            for (Measurement row : group) {
                table.add(
                        row.workload().name(),
                        row.label(),
                        Figures.amount(row.casesPerSecond()),
                        Figures.percent(row.spread()),
                        Figures.decimal(speedUp(group.get(0), row), 1));
            }
        }
        return withWarnings(table, results.measurements());
    }

    /** Not a number if either time was cut short. */
    static double speedUp(Measurement first, Measurement other) {
        return first.timedOut() || other.timedOut() ? Double.NaN : first.seconds() / other.seconds();
    }

    private static Table ablation(List<Measurement> group) {
        Measurement first = group.get(0);
        Table table = Table.of(
                "Ablation: " + first.workload().name() + ", " + first.variant().options(),
                "variant",
                "calls",
                "prunes",
                "nodes",
                "x nodes",
                "time",
                "spread",
                "x time",
                "timeouts");
        for (Measurement row : group) {
            // A technique is counted where it is on.
            Measurement counted = row.label().startsWith(Labels.WITHOUT) ? first : row;
            String technique = row.label().substring(row.label().indexOf(' ') + 1);
            table.add(
                    row.label(),
                    Figures.amount(counted.metric(Metric.calls(technique))),
                    Figures.amount(counted.metric(Metric.prunes(technique))),
                    Figures.amount(row.metric(Metric.NODES)),
                    Figures.ratio(row.metric(Metric.NODES) / first.metric(Metric.NODES)),
                    time(row),
                    Figures.percent(row.spread()),
                    Figures.ratio(row.seconds() / first.seconds()),
                    Figures.amount(Math.ceil(row.metric(Metric.UNKNOWN))));
        }
        return withWarnings(table.note("Calls and prunes are those of the row's technique while it is on."), group);
    }

    private static Table latency(List<Measurement> group) {
        Table table = Table.of(
                "Latency per case: " + group.get(0).workload().name(), "variant", "median", "p99", "p99.9", "maximum");
        for (Measurement row : group) {
            table.add(
                    row.label(),
                    Figures.time(row.latency("50")),
                    Figures.time(row.latency("99")),
                    Figures.time(row.latency("99.9")),
                    Figures.time(row.latency("100")));
        }
        return table;
    }

    static String time(Measurement measurement) {
        return (measurement.timedOut() ? "> " : "") + Figures.time(measurement.seconds());
    }

    static Table withWarnings(Table table, List<Measurement> rows) {
        if (rows.stream().anyMatch(Measurement::timedOut)) {
            table.note(TIMED_OUT);
        }
        return rows.stream().anyMatch(Measurement::isUnsteady) ? table.note(UNSTEADY) : table;
    }
}
