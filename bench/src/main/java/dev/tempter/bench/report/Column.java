package dev.tempter.bench.report;

import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Every figure that a table or a chart gives of a measurement, and what becomes of it when a case has met a limit. */
enum Column {
    CASES("cases", Figures::amount, Limit.NONE, row -> row.own.workload().count()),
    TIME("time", Figures::time, Limit.LOWERS, row -> row.own.seconds()),
    SPREAD("spread", Figures::percent, Limit.NONE, row -> row.own.spread()),
    CASES_PER_SECOND("cases/s", Figures::amount, Limit.RAISES, row -> row.own.casesPerSecond()),
    NODES_PER_SECOND("nodes/s", Figures::amount, Limit.NONE, row -> row.own.metric(Metric.NODES) / row.own.seconds()),
    MEGABYTES_PER_SECOND(
            "MB/s",
            value -> Figures.decimal(value, 1),
            Limit.RAISES,
            row -> row.own.workload().bytes() / 1e6 / row.own.seconds()),
    NODES("nodes", Figures::amount, Limit.LOWERS, row -> row.own.metric(Metric.NODES)),

    SPEED_UP("speed-up", Figures::ratio, Limit.VOIDS, Row::speedUp),
    EFFICIENCY(
            "efficiency",
            Figures::percent,
            Limit.VOIDS,
            row -> row.speedUp() / row.own.variant().threads()),
    IMBALANCE("imbalance", Figures::ratio, Limit.NONE, row -> row.own.metric(Metric.IMBALANCE)),
    WASTED("wasted", Figures::whole, Limit.VOIDS, Row::wasted),

    DEPTH("k", Figures::whole, Limit.NONE, row -> row.own.metric(Metric.SPLIT_DEPTH)),
    TASKS("tasks", Figures::whole, Limit.LOWERS, row -> row.own.metric(Metric.TASKS)),
    STEALS("steals", Figures::whole, Limit.LOWERS, row -> row.own.metric(Metric.STEALS)),
    IDLE("idle", Figures::percent, Limit.NONE, row -> row.own.metric(Metric.IDLE_SHARE)),
    REPEATED(
            "repeated",
            Figures::whole,
            Limit.VOIDS,
            row -> Math.max(0, row.wasted() - row.own.metric(Metric.SPECULATIVE_NODES))),
    SPECULATIVE("speculative", Figures::whole, Limit.LOWERS, row -> row.own.metric(Metric.SPECULATIVE_NODES)),
    STOP_DELAY("stop delay", Figures::time, Limit.NONE, row -> row.own.metric(Metric.STOP_DELAY)),
    WORST_STOP_DELAY("at worst", Figures::time, Limit.NONE, row -> row.own.greatest(Metric.MAX_STOP_DELAY)),

    CALLS("calls", Figures::amount, Limit.LOWERS, row -> row.own.metric(Metric.calls(row.technique))),
    PRUNES("prunes", Figures::amount, Limit.LOWERS, row -> row.own.metric(Metric.prunes(row.technique))),
    NODE_RATIO(
            "x nodes",
            Figures::ratio,
            Limit.NONE,
            row -> row.metLimit()
                    ? row.own.metric(Metric.PAIRED_NODES)
                    : row.own.metric(Metric.NODES) / row.first.metric(Metric.NODES)),
    TIME_RATIO(
            "x time",
            Figures::ratio,
            Limit.NONE,
            row -> row.metLimit() ? row.own.metric(Metric.PAIRED_TIME) : 1 / row.speedUp()),
    LEFT_OUT("left out", Figures::amount, Limit.NONE, row -> row.metLimit() ? row.own.greatest(Metric.LEFT_OUT) : 0),

    MEDIAN("median", "50"),
    P90("p90", "90"),
    P99("p99", "99"),
    P999("p99.9", "99.9"),
    MAXIMUM("maximum", "100");

    static final List<Column> LATENCIES = List.of(MEDIAN, P90, P99, P999, MAXIMUM);

    /** What a limit does to a figure. */
    private enum Limit {
        NONE,
        LOWERS,
        RAISES,
        /** It compares two measurements, and says nothing if either was cut short. */
        VOIDS
    }

    /**
     * A measurement, and the first of its workload, against which it is held.
     *
     * @param technique in an ablation, the one in which their rules differ, after a minus if it is switched off
     */
    record Row(Measurement own, Measurement first, String technique) {
        static List<Row> of(List<Measurement> group) {
            Measurement first = group.get(0);
            String sameRules = "^" + Pattern.quote(first.variant().rules()) + ",?";
            return group.stream()
                    .map(own -> new Row(own, first, own.variant().rules().replaceFirst(sameRules, "")))
                    .toList();
        }

        private boolean metLimit() {
            return own.metLimit() || first.metLimit();
        }

        private double speedUp() {
            return first.seconds() / own.seconds();
        }

        private double wasted() {
            return own.metric(Metric.NODES) - first.metric(Metric.NODES);
        }

        boolean isSplit() {
            return own.variant().engine().equals("split");
        }
    }

    final String heading;

    @SuppressWarnings("ImmutableEnumChecker") // Functions without state.
    private final DoubleFunction<String> format;

    @SuppressWarnings("ImmutableEnumChecker")
    private final ToDoubleFunction<Row> figure;

    private final Limit limit;

    /** The share of the cases that may meet a limit before it touches the figure. */
    private final double tailShare;

    Column(String heading, DoubleFunction<String> format, Limit limit, ToDoubleFunction<Row> figure) {
        this(heading, format, limit, figure, 0);
    }

    Column(String heading, String percentile) {
        this(
                heading,
                Figures::time,
                Limit.LOWERS,
                row -> row.own.latency(percentile),
                1 - Double.parseDouble(percentile) / 100);
    }

    Column(String heading, DoubleFunction<String> format, Limit limit, ToDoubleFunction<Row> figure, double tailShare) {
        this.heading = heading;
        this.format = format;
        this.limit = limit;
        this.figure = figure;
        this.tailShare = tailShare;
    }

    /** Not a number where it does not apply. */
    double value(Row row) {
        return limit == Limit.VOIDS && row.metLimit() ? Double.NaN : figure.applyAsDouble(source(row));
    }

    /** {@code "> "} or {@code "< "} if the value is only a bound. */
    String mark(Row row) {
        Measurement measured = source(row).own;
        boolean cut = measured.metric(Metric.UNKNOWN)
                > tailShare * measured.workload().count();
        if (!cut || Double.isNaN(value(row))) {
            return "";
        }
        return limit == Limit.LOWERS ? "> " : limit == Limit.RAISES ? "< " : "";
    }

    String text(Row row) {
        return mark(row) + format.apply(value(row));
    }

    /** A technique is counted where it is on. */
    private Row source(Row row) {
        boolean isOff = (this == CALLS || this == PRUNES) && row.technique.startsWith("-");
        return isOff ? new Row(row.first, row.first, row.technique.substring(1)) : row;
    }
}
