package dev.tempter.bench.report;

import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.result.Ratio;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a comparison into a verdict.
 *
 * @param threshold by how much B may exceed A, as a share such as 0.05
 */
public record Gate(Basis basis, double threshold) {
    /** What a single JVM cannot say of itself: the forks with which to try. */
    private static final int FIRST_GUESS = 5;

    /** What is judged. */
    public enum Basis {
        TIME,
        NODES
    }

    /** From the mildest to the gravest. */
    public enum Verdict {
        PASS(0),
        UNDECIDED(3),
        REGRESSION(1),
        DIFFERENT_ANSWERS(1);

        public final int status;

        Verdict(int status) {
            this.status = status;
        }
    }

    Verdict verdict(Pair pair) {
        if (!hasSameCases(pair)) {
            return Verdict.UNDECIDED;
        }
        String answers = pair.own().answers();
        if (answers != null && !answers.equals(requireNonNullElse(pair.base().answers(), answers))) {
            return Verdict.DIFFERENT_ANSWERS;
        }
        return verdict(ratio(pair));
    }

    private Verdict verdict(Ratio ratio) {
        if (ratio.low() > 1 + threshold) {
            return Verdict.REGRESSION;
        }
        return ratio.high() <= 1 + threshold ? Verdict.PASS : Verdict.UNDECIDED;
    }

    Ratio ratio(Pair pair) {
        return basis == Basis.TIME ? pair.time() : pair.nodes();
    }

    /** What would decide the row, if it is undecided. */
    String need(Pair pair) {
        if (verdict(pair) != Verdict.UNDECIDED) {
            return "";
        }
        if (!hasSameCases(pair) || pair.metLimit()) {
            return hasSameCases(pair) ? "no limits" : "the same cases";
        }
        if (basis == Basis.NODES) {
            return "nodes counted with -j 1";
        }
        Integer forks = forksNeeded(pair);
        return (forks == null ? "over " + Effort.MAX_FORKS : "about " + forks) + " forks";
    }

    /** The forks on each side that should decide an undecided row; null if more forks are not the cure. */
    @Nullable
    Integer forksNeeded(Pair pair) {
        if (basis == Basis.NODES || verdict(pair) != Verdict.UNDECIDED || !hasSameCases(pair) || pair.metLimit()) {
            return null;
        }
        if (Double.isNaN(pair.time().low())) {
            return FIRST_GUESS;
        }
        Stream<Integer> counts = IntStream.rangeClosed(2, Effort.MAX_FORKS).boxed();
        return counts.filter(forks -> verdict(pair.timeWith(forks)) != Verdict.UNDECIDED)
                .findFirst()
                .orElse(null);
    }

    private static boolean hasSameCases(Pair pair) {
        return pair.base().workload().sha256().equals(pair.own().workload().sha256());
    }
}
