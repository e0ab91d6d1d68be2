package dev.tempter.internal.work;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Lengths;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The answer to a {@link Question}. A walk that goes with it stays with the policy that found it. */
public sealed interface Answer {
    /** Whether any walk of the kind asked about exists, unless a limit was met. */
    Verdict verdict();

    Stage stage();

    static Verdict verdictOf(boolean exists) {
        return exists ? Verdict.YES : Verdict.NO;
    }

    /** Whether there is a walk of T steps. */
    record Decision(Verdict verdict, Stage stage) implements Answer {
        /** There are few, so each is made once and no case allocates one. A race would merely make it twice. */
        private static final @Nullable Decision[] MADE = new Decision[Stage.MAX_COUNT * 2];

        public static final Decision UNKNOWN = new Decision(Verdict.UNKNOWN, Stage.LIMIT);

        public static Decision of(boolean exists, Stage stage) {
            int slot = 2 * stage.id() + (exists ? 1 : 0);
            Decision decision = MADE[slot];
            if (decision == null) {
                decision = new Decision(verdictOf(exists), stage);
                MADE[slot] = decision;
            }
            return decision;
        }

        public static Decision of(Verdict verdict, Stage stage) {
            return verdict == Verdict.UNKNOWN ? UNKNOWN : of(verdict == Verdict.YES, stage);
        }
    }

    /**
     * The lengths that are proved to have a walk.
     *
     * @param bound no walk is longer; -1 if there is none
     */
    record AllLengths(Verdict verdict, Stage stage, Lengths known, int bound) implements Answer {
        /** No other length has a walk, or at least no greater one if the question was the longest walk. */
        public static AllLengths proved(Lengths known, Stage stage) {
            return new AllLengths(verdictOf(!known.isEmpty()), stage, known, known.max());
        }

        /** The steps of the longest walk that was found, or -1. Unless a limit was met, that is the bound too. */
        public int found() {
            return known.max();
        }
    }

    /**
     * A word board's answer that fits a word: the lengths that have a walk, as bits, or a number of walks. A
     * thread has one, which it fills in afresh for each case.
     */
    final class InWord implements Answer {
        private Stage stage = Stage.CELLS;
        private long value;

        public InWord set(Stage decider, long answer) {
            stage = decider;
            value = answer;
            return this;
        }

        @Override
        public Verdict verdict() {
            return verdictOf(value != 0);
        }

        @Override
        public Stage stage() {
            return stage;
        }

        /** Of lengths, only the greatest is certain if the question was the longest walk. */
        public long value() {
            return value;
        }
    }

    /** The number of walks of each length asked about that has any. If the question was their total, only that is of use. */
    record Counts(Verdict verdict, Stage stage, SortedMap<Integer, BigInteger> byLength) implements Answer {
        public static final Counts UNKNOWN = new Counts(Verdict.UNKNOWN, Stage.LIMIT, Collections.emptySortedMap());

        public static Counts of(Map<Integer, BigInteger> byLength, Stage stage) {
            return new Counts(
                    verdictOf(!byLength.isEmpty()), stage, Collections.unmodifiableSortedMap(new TreeMap<>(byLength)));
        }

        public BigInteger total() {
            return byLength.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
        }
    }
}
