package dev.tempter.bench.report;

import dev.tempter.bench.io.Figures;
import dev.tempter.bench.io.Table;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Ratio;
import dev.tempter.common.Exit;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BinaryOperator;

/** Judges a comparison against a threshold: is B slower than A by more than that, or is that ruled out? */
public final class Gate {
    /** What a single JVM cannot say of itself: the forks with which to try. */
    private static final int FIRST_GUESS = 5;

    /** From the mildest to the gravest. */
    public enum Verdict {
        PASS(Exit.OK),
        UNDECIDED(Exit.UNKNOWN),
        REGRESSION(Exit.REFUTED),
        DIFFERENT_ANSWERS(Exit.REFUTED);

        private final int status;

        Verdict(int status) {
            this.status = status;
        }

        public int status() {
            return status;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    private final Comparison comparison;
    private final double threshold;

    /** The threshold is a share of A's time, such as 0.05. */
    public Gate(Comparison comparison, double threshold) {
        this.comparison = comparison;
        this.threshold = threshold;
    }

    /** The gravest of any row. What B did not measure is undecided. */
    public Verdict verdict() {
        if (comparison.signaturesDisagree()) {
            return Verdict.DIFFERENT_ANSWERS;
        }
        return comparison.pairs().stream()
                .map(this::verdict)
                .reduce(
                        comparison.onlyBefore().isEmpty() ? Verdict.PASS : Verdict.UNDECIDED,
                        BinaryOperator.maxBy(Comparator.naturalOrder()));
    }

    /** A time that a timeout cut short is a lower bound: A's proves no regression, and B's rules none out. */
    Verdict verdict(Comparison.Pair pair) {
        if (pair.answersDiffer()) {
            return Verdict.DIFFERENT_ANSWERS;
        }
        Ratio ratio = comparison.ratio(pair);
        if (pair.hasSameCases() && ratio.low() > 1 + threshold && !pair.before().timedOut()) {
            return Verdict.REGRESSION;
        }
        return pair.hasSameCases()
                        && ratio.high() <= 1 + threshold
                        && !pair.after().timedOut()
                ? Verdict.PASS
                : Verdict.UNDECIDED;
    }

    double threshold() {
        return threshold;
    }

    /** The forks on each side that should decide an undecided row; none if more forks are not the cure. */
    OptionalInt forksNeeded(Comparison.Pair pair) {
        if (verdict(pair) != Verdict.UNDECIDED || obstacle(pair).isPresent()) {
            return OptionalInt.empty();
        }
        return Double.isNaN(comparison.ratio(pair).low())
                ? OptionalInt.of(FIRST_GUESS)
                : comparison.forksToDecide(pair, 1 + threshold);
    }

    private static Optional<String> obstacle(Comparison.Pair pair) {
        if (!pair.hasSameCases()) {
            return Optional.of("the same cases");
        }
        return pair.before().timedOut() || pair.after().timedOut() ? Optional.of("no timeouts") : Optional.empty();
    }

    public Table table() {
        Table table = Table.of(
                "Gate: B may take " + Figures.percent(threshold) + " longer",
                "measurement",
                "nodes of A",
                "nodes of B",
                "verdict",
                "needs");
        for (Comparison.Pair pair : comparison.pairs()) {
            OptionalLong nodes = pair.after().exactNodes();
            table.add(
                    pair.name(),
                    nodes(pair.before()),
                    nodes.isPresent() && nodes.equals(pair.before().exactNodes()) ? "the same" : nodes(pair.after()),
                    verdict(pair).toString(),
                    verdict(pair) == Verdict.UNDECIDED ? need(pair) : "-");
        }
        comparison
                .onlyBefore()
                .forEach(name -> table.add(name, "-", "-", Verdict.UNDECIDED.toString(), "a measurement of B"));
        if (comparison.signaturesDisagree()) {
            table.note("The checksums in the signatures differ, so one build gives wrong answers.");
        }
        return table.note("Verdict: " + verdict() + ".");
    }

    private String need(Comparison.Pair pair) {
        OptionalInt forks = forksNeeded(pair);
        return forks.isPresent()
                ? "about " + forks.getAsInt() + " forks"
                : obstacle(pair).orElse("over " + Effort.MAX_FORKS + " forks");
    }

    private static String nodes(Measurement measurement) {
        OptionalLong exact = measurement.exactNodes();
        double mean = measurement.metric(Metric.NODES);
        return exact.isPresent()
                ? Long.toString(exact.getAsLong())
                : (Double.isNaN(mean) ? "" : "about ") + Figures.amount(mean);
    }
}
