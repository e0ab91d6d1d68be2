package dev.tempter.internal.question;

import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.work.Outcome;
import dev.tempter.internal.work.Stage;
import java.math.BigInteger;
import java.util.Collections;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The immutable answer to a {@link Question}. A walk that goes with it stays with the policy that found it. */
public sealed interface Answer {
    /** Whether any walk of the kind asked about exists, unless a limit was met. */
    Outcome outcome();

    Stage stage();

    /** Whether there is a walk of T steps. */
    record Decision(Outcome outcome, Stage stage) implements Answer {
        /** There are few, so each is made once and no case allocates one. A race would merely make it twice. */
        private static final @Nullable Decision[] MADE = new Decision[Stage.MAX_COUNT * 2];

        public static final Decision UNKNOWN = new Decision(Outcome.ABORTED, Stage.LIMIT);

        public static Decision of(boolean exists, Stage stage) {
            int slot = 2 * stage.id() + (exists ? 1 : 0);
            Decision decision = MADE[slot];
            if (decision == null) {
                decision = new Decision(Outcome.of(exists), stage);
                MADE[slot] = decision;
            }
            return decision;
        }

        public static Decision of(Outcome outcome, Stage stage) {
            return outcome == Outcome.ABORTED ? UNKNOWN : of(outcome == Outcome.FOUND, stage);
        }
    }

    /**
     * The lengths that are proved to have a walk.
     *
     * @param bound no walk is longer; -1 if there is none
     */
    record AllLengths(Outcome outcome, Stage stage, Lengths known, int bound) implements Answer {}

    /**
     * The longest walk.
     *
     * @param found the steps of the longest that was found, or -1
     * @param bound equal to that unless a limit was met
     */
    record Longest(Outcome outcome, Stage stage, int found, int bound) implements Answer {}

    /** A number of walks, whose lengths are not told apart. */
    record Total(Outcome outcome, Stage stage, BigInteger count) implements Answer {
        public static final Total UNKNOWN = new Total(Outcome.ABORTED, Stage.LIMIT, BigInteger.ZERO);

        public static Total of(BigInteger count, Stage stage) {
            return new Total(Outcome.of(count.signum() > 0), stage, count);
        }
    }

    /** The number of walks of each length asked about that has any. */
    record Counts(Outcome outcome, Stage stage, SortedMap<Integer, BigInteger> byLength) implements Answer {
        public static final Counts UNKNOWN = new Counts(Outcome.ABORTED, Stage.LIMIT, Collections.emptySortedMap());

        public static Counts of(SortedMap<Integer, BigInteger> byLength, Stage stage) {
            return new Counts(Outcome.of(!byLength.isEmpty()), stage, Collections.unmodifiableSortedMap(byLength));
        }

        public static Counts none(Stage stage) {
            return of(Collections.emptySortedMap(), stage);
        }

        public BigInteger total() {
            return byLength.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
        }
    }
}
