package dev.tempter.bench.report;

import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.report.Comparison.Verdict;
import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Ratio;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row of a comparison. A time that a limit cut short is a lower bound: it can show that its side is slower, and nothing else.
 *
 * @param tookTurns whether each JVM of one side has its partner on the other
 * @param risk the chance that the row's interval misses
 */
record Pair(Measurement before, Measurement after, boolean tookTurns, double risk) {
    /** What a single JVM cannot say of itself: the forks with which to try. */
    private static final int FIRST_GUESS = 5;

    /** The row in JSON. The ratio is B's time for a case over A's, and the nodes are given only if exact. */
    record Saved(
            String name,
            @Nullable Double ratio,
            @Nullable Double low,
            @Nullable Double high,
            String finding,
            @Nullable Long nodesA,
            @Nullable Long nodesB,
            @Nullable String verdict,
            @Nullable Integer forksNeeded) {}

    /** Of the interval, only an end that no limit has moved is a number. */
    private Ratio ratio() {
        Ratio measured = Ratio.of(perCase(before), perCase(after), tookTurns, risk);
        return new Ratio(
                metLimit() ? Double.NaN : measured.value(),
                before.metLimit() ? Double.NaN : measured.low(),
                after.metLimit() ? Double.NaN : measured.high());
    }

    private static double[] perCase(Measurement side) {
        return Arrays.stream(side.forkSeconds())
                .map(seconds -> seconds / side.workload().count())
                .toArray();
    }

    private boolean metLimit() {
        return before.metLimit() || after.metLimit();
    }

    private boolean hasSameCases() {
        return before.workload().sha256().equals(after.workload().sha256());
    }

    Ratio.Finding finding() {
        return ratio().finding();
    }

    Verdict verdict(double threshold) {
        if (!hasSameCases()) {
            return Verdict.UNDECIDED;
        }
        if (before.answers() != null
                && after.answers() != null
                && !before.answers().equals(after.answers())) {
            return Verdict.DIFFERENT_ANSWERS;
        }
        if (ratio().low() > 1 + threshold) {
            return Verdict.REGRESSION;
        }
        return ratio().high() <= 1 + threshold ? Verdict.PASS : Verdict.UNDECIDED;
    }

    /** The forks on each side that should decide an undecided row; null if more forks are not the cure. */
    private @Nullable Integer forksNeeded(double threshold) {
        if (verdict(threshold) != Verdict.UNDECIDED || !hasSameCases() || metLimit()) {
            return null;
        }
        return Double.isNaN(ratio().low())
                ? Integer.valueOf(FIRST_GUESS)
                : Ratio.forksToDecide(
                        perCase(before), perCase(after), tookTurns, risk, 1 + threshold, Effort.MAX_FORKS);
    }

    Saved saved(@Nullable Double threshold) {
        Ratio ratio = ratio();
        return new Saved(
                before.name(),
                Figures.orNull(ratio.value()),
                Figures.orNull(ratio.low()),
                Figures.orNull(ratio.high()),
                finding().toString(),
                before.exactNodes(),
                after.exactNodes(),
                threshold == null ? null : verdict(threshold).toString(),
                threshold == null ? null : forksNeeded(threshold));
    }

    String[] timeCells() {
        return new String[] {
            before.name(),
            time(before),
            time(after),
            Figures.ratio(ratio().value()),
            ratio().interval(),
            finding().toString()
        };
    }

    private static String time(Measurement side) {
        return (side.metLimit() ? "> " : "")
                + Figures.time(side.seconds() / side.workload().count());
    }

    String[] gateCells(double threshold) {
        boolean same = after.exactNodes() != null && after.exactNodes().equals(before.exactNodes());
        Verdict verdict = verdict(threshold);
        return new String[] {
            before.name(),
            nodes(before),
            same ? "the same" : nodes(after),
            verdict.toString(),
            verdict == Verdict.UNDECIDED ? need(threshold) : "-"
        };
    }

    private static String nodes(Measurement side) {
        Long exact = side.exactNodes();
        double mean = side.metric(Metric.NODES);
        if (exact != null || Double.isNaN(mean)) {
            return Objects.toString(exact, "-");
        }
        return (side.metLimit() ? "> " : "about ") + Figures.amount(mean);
    }

    private String need(double threshold) {
        if (!hasSameCases() || metLimit()) {
            return hasSameCases() ? "no limits" : "the same cases";
        }
        Integer forks = forksNeeded(threshold);
        return (forks == null ? "over " + Effort.MAX_FORKS : "about " + forks) + " forks";
    }
}
