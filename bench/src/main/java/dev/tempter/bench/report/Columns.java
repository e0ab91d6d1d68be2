package dev.tempter.bench.report;

import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.view.Cell;
import dev.tempter.bench.view.Chart;
import dev.tempter.bench.view.Column;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** What tables and charts give of a measurement, and what becomes of each figure when a case has met a limit. */
final class Columns {
    static final Column<Pair> STUDY = Column.words(Column.STUDY, Pair::study);
    static final Column<Pair> WORKLOAD = Column.words("workload", Pair::workload);
    static final Column<Pair> VARIANT = Column.words("variant", Pair::label);
    static final Column<Pair> MEASUREMENT = Column.words("measurement", row -> row.workload() + ", " + row.label());
    static final Column<Pair> THREADS = Column.of("threads", Figures::whole, Pair::threads);
    static final Column<Pair> CASES = own("cases", Figures::amount, Measurement::cases);
    static final Column<Pair> TIME = bounded('>', own(Chart.TIME, Figures::time, Measurement::seconds));
    static final Column<Pair> SPREAD = own("spread", Figures::percent, Measurement::spread);
    static final Column<Pair> CASES_PER_SECOND = bounded('<', rate("cases/s", Measurement::cases));
    static final Column<Pair> MEGABYTES_PER_SECOND =
            bounded('<', rate("MB/s", own -> own.workload().bytes() / 1e6));
    static final Column<Pair> NODES_PER_SECOND = rate("nodes/s", own -> own.metric(Metric.NODES));
    static final Column<Pair> NODES = total("nodes", Metric.NODES);
    static final Column<Pair> SPEED_UP = timed("speed-up", Figures::ratio, Pair::speedUp);
    static final Column<Pair> EFFICIENCY =
            Column.of("efficiency", Figures::percent, row -> row.speedUp() / row.threads());
    static final Column<Pair> PROCESSORS = mean("processors used", Figures::ratio, Metric.PROCESSORS_USED);
    static final Column<Pair> IMBALANCE = mean("imbalance", Figures::ratio, Metric.IMBALANCE);
    static final Column<Pair> WASTED = Column.of("wasted", Figures::whole, Pair::wastedNodes);

    static final Column<Pair> DEPTH = mean("k", Figures::whole, Metric.SPLIT_DEPTH);
    static final Column<Pair> TASKS = total("tasks", Metric.TASKS);
    static final Column<Pair> STEALS = total("steals", Metric.STEALS);
    static final Column<Pair> IDLE = mean("idle", Figures::percent, Metric.IDLE_SHARE);
    static final Column<Pair> REPEATED = Column.of(
            "repeated", Figures::whole, row -> Math.max(0, row.wastedNodes() - row.metric(Metric.SPECULATIVE_NODES)));
    static final Column<Pair> SPECULATIVE = total("speculative", Metric.SPECULATIVE_NODES);
    static final Column<Pair> STOP_DELAY = mean("stop delay", Figures::time, Metric.STOP_DELAY);
    static final Column<Pair> WORST_DELAY = own("at worst", Figures::time, own -> own.greatest(Metric.MAX_STOP_DELAY));

    static final Column<Pair> CALLS = new Column<>("calls", row -> ofTechnique(row, Metric.CALLS));
    static final Column<Pair> PRUNES = new Column<>("prunes", row -> ofTechnique(row, Metric.PRUNES));
    static final Column<Pair> NODE_RATIO = Column.of("x nodes", Figures::ratio, Columns::nodeRatio);
    static final Column<Pair> TIME_RATIO =
            timed("x time", Figures::ratio, row -> row.metLimit() ? row.metric(Metric.PAIRED_TIME) : 1 / row.speedUp());
    static final Column<Pair> LEFT_OUT = Column.of(
            "left out", Figures::amount, row -> row.metLimit() ? row.own().greatest(Metric.LEFT_OUT) : 0);
    static final List<Column<Pair>> LATENCIES =
            Metric.PERCENTILES.stream().map(Columns::latency).toList();

    private Columns() {}

    /** A figure that would have been larger without a limit. */
    static Cell atLeast(Measurement source, double value, DoubleFunction<String> format) {
        return Cell.of(value, format).boundIf(source.metLimit(), '>');
    }

    private static Column<Pair> bounded(char sign, Column<Pair> column) {
        return new Column<>(
                column.heading(), row -> column.cell(row).boundIf(row.own().metLimit(), sign));
    }

    private static Column<Pair> own(String heading, DoubleFunction<String> format, ToDoubleFunction<Measurement> of) {
        return Column.of(heading, format, row -> of.applyAsDouble(row.own()));
    }

    /** With the spread of the JVMs' times as its error bar. */
    private static Column<Pair> timed(String heading, DoubleFunction<String> format, ToDoubleFunction<Pair> figure) {
        Column<Pair> plain = Column.of(heading, format, figure);
        return new Column<>(
                heading, row -> plain.cell(row).plusOrMinus(SPREAD.cell(row).value()));
    }

    private static Column<Pair> rate(String heading, ToDoubleFunction<Measurement> amount) {
        return timed(heading, Figures::amount, row -> amount.applyAsDouble(row.own()) / row.seconds());
    }

    private static Column<Pair> mean(String heading, DoubleFunction<String> format, String metric) {
        return Column.of(heading, format, row -> row.metric(metric));
    }

    private static Column<Pair> total(String heading, String metric) {
        return bounded('>', mean(heading, Figures::whole, metric));
    }

    /** The row's technique is the one in which its rules differ from the base's, and is counted on the side where it is on. */
    private static Cell ofTechnique(Pair row, String metric) {
        String baseRules = Pattern.quote(row.base().variant().rules());
        String change = row.variant().rules().replaceFirst(baseRules + ",?", "");
        Measurement source = change.startsWith("-") ? row.base() : row.own();
        return atLeast(source, source.metric(metric + change.replaceFirst("^-", "")), Figures::amount);
    }

    /** Under a limit, this and the ratio of times rest on the cases that both sides finished. */
    private static double nodeRatio(Pair row) {
        double ofAll = row.metric(Metric.NODES) / row.base().metric(Metric.NODES);
        return row.metLimit() ? row.metric(Metric.PAIRED_NODES) : ofAll;
    }

    /** A limit touches a percentile only if more cases met it than lie beyond that percentile. */
    private static Column<Pair> latency(String percentile) {
        double beyond = 1 - Double.parseDouble(percentile) / 100;
        String metric = Metric.LATENCY + percentile;
        String heading = Map.of("50", "median", "100", "maximum").getOrDefault(percentile, "p" + percentile);
        return new Column<>(heading, row -> {
            boolean touched = row.metric(Metric.UNKNOWN) > beyond * row.own().cases();
            // The maximum is the worst that any JVM saw.
            double seconds = beyond == 0 ? row.own().greatest(metric) : row.metric(metric);
            return Cell.of(seconds, Figures::time).boundIf(touched, '>');
        });
    }
}
