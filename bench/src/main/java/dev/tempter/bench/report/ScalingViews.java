package dev.tempter.bench.report;

import static dev.tempter.bench.report.Columns.DEPTH;
import static dev.tempter.bench.report.Columns.EFFICIENCY;
import static dev.tempter.bench.report.Columns.IDLE;
import static dev.tempter.bench.report.Columns.IMBALANCE;
import static dev.tempter.bench.report.Columns.NODES;
import static dev.tempter.bench.report.Columns.REPEATED;
import static dev.tempter.bench.report.Columns.SPECULATIVE;
import static dev.tempter.bench.report.Columns.SPEED_UP;
import static dev.tempter.bench.report.Columns.SPREAD;
import static dev.tempter.bench.report.Columns.STEALS;
import static dev.tempter.bench.report.Columns.STOP_DELAY;
import static dev.tempter.bench.report.Columns.STUDY;
import static dev.tempter.bench.report.Columns.TASKS;
import static dev.tempter.bench.report.Columns.THREADS;
import static dev.tempter.bench.report.Columns.TIME;
import static dev.tempter.bench.report.Columns.VARIANT;
import static dev.tempter.bench.report.Columns.WASTED;
import static dev.tempter.bench.report.Columns.WORST_DELAY;
import static dev.tempter.bench.view.Chart.Kind.LINES;

import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.view.Chart;
import dev.tempter.bench.view.Column;
import dev.tempter.bench.view.View;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;

/** The views of {@code scale}. The first row of each workload, on one thread and unsplit, is the yardstick. */
final class ScalingViews {
    private static final int PREDICTED_CORES = 64;

    private ScalingViews() {}

    static List<View<?>> of(Lineup lineup, String workload, List<Pair> rows) {
        List<Pair> splits = rows.stream().filter(ScalingViews::isSplit).toList();
        View<Pair> scaling = new View<>("Scaling: " + workload, rows).note(kindOfWork(rows.get(0)));
        scaling.add(STUDY, VARIANT, THREADS, TIME, SPREAD, SPEED_UP, EFFICIENCY, IMBALANCE, NODES, WASTED);
        rows.forEach(row -> noteSerialShare(scaling, lineup.prefix(row.study()), row.base()));
        scaling.chart(speedUps(lineup, workload, splits.isEmpty() ? rows : splits));
        View<Pair> details = new View<>("Splits: " + workload, splits);
        details.add(STUDY, VARIANT, DEPTH, TASKS, STEALS, IDLE, REPEATED, SPECULATIVE, STOP_DELAY, WORST_DELAY);
        return List.of(scaling, details, predicted(lineup, workload));
    }

    private static boolean isSplit(Pair row) {
        return row.variant().engine().equals("split");
    }

    private static String kindOfWork(Pair yardstick) {
        return switch (yardstick.own().label()) {
            case Labels.UNSPLIT_NO -> "This is fixed work, searched to the end.";
            case Labels.UNSPLIT_YES -> "This is early exit, where a speed-up can be luck.";
            default -> "This is a batch of " + yardstick.own().cases() + " cases.";
        };
    }

    private static void noteSerialShare(View<Pair> view, String prefix, Measurement yardstick) {
        boolean piped = yardstick.variant().mode() == Variant.Mode.PIPE;
        double serial = yardstick.metric(piped ? Metric.PIPE_SERIAL_SHARE : Metric.SERIAL_SHARE);
        if (yardstick.variant().engine().equals("auto") && !yardstick.metLimit() && !Double.isNaN(serial)) {
            String name = piped ? "Serial share through a pipe (pipeSerialShare)" : "Serial share (serialShare)";
            view.note(prefix + name + ", measured on one thread: " + Figures.decimal(100 * serial, 2) + "%.");
            String gain = Figures.decimal(amdahl(serial, PREDICTED_CORES), 1) + " times as fast on " + PREDICTED_CORES;
            view.note("  " + prefix + "Prediction, not a measurement: by Amdahl's law, about " + gain + " cores.");
        }
    }

    static double amdahl(double serialShare, int cores) {
        return 1 / (serialShare + (1 - serialShare) / cores);
    }

    private static Chart speedUps(Lineup lineup, String workload, List<Pair> rows) {
        Function<Pair, String> series = row -> lineup.prefix(row.study()) + way(row.variant(), isSplit(row));
        List<Chart.Point> points = new ArrayList<>(Chart.points(rows, series, THREADS, SPEED_UP));
        points.addAll(new LinkedHashSet<>(Chart.points(rows, row -> Chart.IDEAL, THREADS, THREADS)));
        return new Chart(LINES, "Speed-up against the ideal: " + workload, "threads", "speed-up", points);
    }

    private static String way(Variant variant, boolean split) {
        return split
                ? variant.scheduleName() + ", k=" + Labels.depth(variant.splitDepth())
                : "engine " + variant.engine();
    }

    /** A prediction counts nodes, and so is the same on every machine. */
    private static View<Prediction> predicted(Lineup lineup, String workload) {
        List<Prediction> rows = lineup.entrants().stream()
                .flatMap(study -> study.results().predictions().stream())
                .filter(row -> row.workload().equals(workload))
                .distinct()
                .toList();
        Column<Prediction> depth = Column.words("k", row -> Labels.depth(row.splitDepth()));
        Column<Prediction> speedUp = Column.of("speed-up", value -> Figures.decimal(value, 1), Prediction::speedUp);
        Function<Prediction, String> series = row -> row.schedule() + ", " + row.threads() + " threads";
        return new View<>("Prediction, not a measurement: " + workload, rows)
                .add(Column.words("schedule", Prediction::schedule))
                .add(Column.of("threads", Figures::whole, Prediction::threads), depth)
                .add(Column.of("work", Figures::amount, Prediction::work))
                .add(Column.of("span", Figures::amount, Prediction::span), speedUp)
                .note("The split is replayed in nodes. Making tasks, waking threads and sharing memory count as free.")
                .chart(LINES, "Predicted speed-up against k: " + workload, series, depth, speedUp);
    }
}
