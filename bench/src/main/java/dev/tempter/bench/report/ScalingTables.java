package dev.tempter.bench.report;

import dev.tempter.bench.io.Figures;
import dev.tempter.bench.io.Table;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Variant;
import java.util.List;
import java.util.stream.Stream;

/** The tables of one workload in a scaling study. Its first row, on one thread and unsplit, is the yardstick. */
final class ScalingTables {
    private static final int PREDICTED_CORES = 64;

    private ScalingTables() {}

    static List<Table> of(List<Measurement> group, List<Prediction> predictions) {
        return Stream.of(
                        speedUps(group),
                        splits(group),
                        predicted(group.get(0).workload().name(), predictions))
                .filter(table -> !table.rows().isEmpty())
                .toList();
    }

    private static Table speedUps(List<Measurement> group) {
        Measurement first = group.get(0);
        Table table = Table.of(
                "Scaling: " + first.workload().name() + " (" + kindOfWork(first) + ")",
                "variant",
                "time",
                "spread",
                "speed-up",
                "efficiency",
                "imbalance",
                "nodes",
                "wasted");
        for (Measurement row : group) {
            table.add(
                    row.label(),
                    Tables.time(row),
                    Figures.percent(row.spread()),
                    Figures.ratio(Tables.speedUp(first, row)),
                    Figures.percent(Tables.speedUp(first, row) / row.variant().threads()),
                    Figures.ratio(row.metric(Metric.IMBALANCE)),
                    Figures.amount(row.metric(Metric.NODES)),
                    whole(wasted(first, row)));
        }
        if (first.variant().engine().equals("auto")) {
            noteSerialShare(table, first, Metric.SERIAL_SHARE, "Serial share");
            noteSerialShare(table, first, Metric.PIPE_SERIAL_SHARE, "Serial share through a pipe");
        }
        return Tables.withWarnings(table, group);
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

    private static Table splits(List<Measurement> group) {
        Measurement first = group.get(0);
        Table table = Table.of(
                "Splits: " + first.workload().name(),
                "variant",
                "k",
                "tasks",
                "steals",
                "idle",
                "repeated",
                "speculative",
                "stop delay",
                "at worst");
        for (Measurement row : group) {
            if (row.variant().engine().equals("split")) {
                double speculative = row.metric(Metric.SPECULATIVE_NODES);
                table.add(
                        row.label(),
                        whole(row.metric(Metric.SPLIT_DEPTH)),
                        whole(row.metric(Metric.TASKS)),
                        whole(row.metric(Metric.STEALS)),
                        Figures.percent(row.metric(Metric.IDLE_SHARE)),
                        whole(Math.max(0, wasted(first, row) - speculative)),
                        whole(speculative),
                        Figures.time(row.metric(Metric.STOP_DELAY)),
                        Figures.time(row.greatest(Metric.MAX_STOP_DELAY)));
            }
        }
        return table;
    }

    private static Table predicted(String workload, List<Prediction> predictions) {
        Table table = Table.of(
                "Prediction, not a measurement: " + workload, "schedule", "threads", "work", "span", "speed-up");
        for (Prediction row : predictions) {
            if (row.workload().equals(workload)) {
                table.add(
                        row.schedule(),
                        Integer.toString(row.threads()),
                        Figures.amount((double) row.work()),
                        Figures.amount((double) row.span()),
                        Figures.decimal(row.speedUp(), 1));
            }
        }
        return table.note(
                "The split is replayed in nodes, with k chosen. Waking threads and sharing memory count as free.");
    }

    private static double wasted(Measurement first, Measurement row) {
        return row.metric(Metric.NODES) - first.metric(Metric.NODES);
    }

    private static String whole(double value) {
        return Figures.amount(Math.rint(value) + 0.0);
    }

    private static String kindOfWork(Measurement measurement) {
        if (measurement.variant().mode() != Variant.Mode.SINGLE) {
            return "a batch of " + measurement.workload().count() + " cases";
        }
        return measurement.label().equals(Labels.UNSPLIT_NO)
                ? "fixed work, searched to the end"
                : "early exit, where a speed-up can be luck";
    }

    static double amdahl(double serialShare, int cores) {
        return 1 / (serialShare + (1 - serialShare) / cores);
    }
}
