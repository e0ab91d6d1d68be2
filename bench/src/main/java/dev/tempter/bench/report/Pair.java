package dev.tempter.bench.report;

import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Ratio;
import dev.tempter.bench.result.Variant;

/**
 * A measurement held against a base: the first of its workload, or the same one in another study. What a limit cut short
 * is a lower bound, which can show that its side is slower, and nothing else.
 *
 * @param study the name of the study that {@code own} belongs to
 * @param tookTurns whether each JVM of one side has its partner on the other
 * @param risk the chance that the interval of {@link #time} misses
 */
record Pair(String study, Measurement base, Measurement own, boolean tookTurns, double risk) {
    String workload() {
        return own.workload().name();
    }

    /** A saved label leaves out the usual schedule. */
    String label() {
        return own.label() + (own.label().matches(".* k=\\w+") ? " " + variant().scheduleName() : "");
    }

    int threads() {
        return variant().threads();
    }

    Variant variant() {
        return own.variant();
    }

    double seconds() {
        return own.seconds();
    }

    double metric(String name) {
        return own.metric(name);
    }

    boolean metLimit() {
        return base.metLimit() || own.metLimit();
    }

    /** How many times as long a case takes as in the base. */
    Ratio time() {
        return timeWith(0);
    }

    /** The same, with the interval that so many forks a side should give. */
    Ratio timeWith(int forks) {
        return unmoved(Ratio.of(base.caseSeconds(), own.caseSeconds(), tookTurns, risk, forks));
    }

    double speedUp() {
        return 1 / time().value();
    }

    /** How many times the nodes it takes. Repeatable counts have no noise, so the interval is a point. */
    Ratio nodes() {
        double nodes = own.repeatableNodes();
        double ratio = nodes == base.repeatableNodes() ? 1 : nodes / base.repeatableNodes();
        return unmoved(new Ratio(ratio, ratio, ratio));
    }

    /** Keeps only what no limit has moved. */
    private Ratio unmoved(Ratio measured) {
        double low = base.metLimit() ? Double.NaN : measured.low();
        double high = own.metLimit() ? Double.NaN : measured.high();
        return new Ratio(metLimit() ? Double.NaN : measured.value(), low, high);
    }

    /** Not a number if a limit hides either count. */
    double wastedNodes() {
        return metLimit() ? Double.NaN : metric(Metric.NODES) - base.metric(Metric.NODES);
    }
}
