package dev.tempter.internal.policy;

import dev.tempter.Verdict;
import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.search.Outcome;
import dev.tempter.internal.work.Stage;
import java.math.BigInteger;
import java.util.Collections;
import java.util.SortedMap;

/** The answer to the latest question that a {@link Policy} was asked. It is reused, so that no case allocates one. */
public final class Answer {
    private final Walk walk = new Walk();
    private Verdict verdict = Verdict.UNKNOWN;
    private Stage stage = Stage.LIMIT;
    private Lengths lengths = Lengths.NONE;
    private int longest;
    private int upperBound;
    private SortedMap<Integer, BigInteger> counts = Collections.emptySortedMap();

    /** {@code UNKNOWN} if a limit was met; otherwise whether any walk of the kind asked about exists. */
    public Verdict verdict() {
        return verdict;
    }

    public Stage stage() {
        return stage;
    }

    /** The walk, if one was asked for and found. */
    public Walk walk() {
        return walk;
    }

    public Lengths lengths() {
        return lengths;
    }

    /** The steps of the longest walk found, or -1. */
    public int longest() {
        return longest;
    }

    /** A proved bound on the longest walk; equal to {@link #longest} unless the verdict is unknown. */
    public int upperBound() {
        return upperBound;
    }

    /** The number of walks of each length asked about that has any. */
    public SortedMap<Integer, BigInteger> counts() {
        return counts;
    }

    void decide(boolean exists, Stage decider) {
        verdict = exists ? Verdict.YES : Verdict.NO;
        stage = decider;
    }

    void decide(Outcome outcome, Stage decider) {
        if (outcome == Outcome.ABORTED) {
            giveUp();
        } else {
            decide(outcome == Outcome.FOUND, decider);
        }
    }

    void giveUp() {
        verdict = Verdict.UNKNOWN;
        stage = Stage.LIMIT;
    }

    void setLengths(Lengths value) {
        lengths = value;
    }

    void setLongest(int found, int bound) {
        longest = found;
        upperBound = bound;
    }

    void setCounts(SortedMap<Integer, BigInteger> value) {
        counts = value;
    }
}
