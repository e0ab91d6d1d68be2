package dev.tempter.internal.chain;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.rules.WideRules;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A link with many ways through. It keeps what the methods have proved: the lengths that are known to have a walk, those that
 * are still possible, and the counts. One thread at a time may change it.
 */
public final class Block implements Link {
    /** What the question needs beside the lengths. */
    public enum Walks {
        UNWANTED,
        /** Walks are kept, but a length that is proved without one counts too. */
        WANTED,
        /** Only a walk proves a length. */
        NEEDED
    }

    /** Pushes and their reverse make a walk of each of the lengths out of this one. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    private record Proof(Lengths lengths, int[] walk) {}

    private final WideBoard board;
    private final Techniques techniques;
    private final Walks walks;
    private final List<Proof> proofs = new ArrayList<>();
    private Lengths known = Lengths.NONE;
    private Lengths possible;
    private int[] longestWalk;
    private @Nullable WideSweep sweep;
    private @Nullable Numbering numbering;

    /** The start must reach the door. */
    Block(WideBoard board, Techniques techniques, Walks walks) {
        this.board = board;
        this.techniques = techniques;
        this.walks = walks;
        longestWalk = board.shortestWalk();
        int shortest = longestWalk.length - 1;
        int least = techniques.has(Technique.DISTANCE) ? shortest : 2 - shortest % 2;
        possible = Lengths.run(least, WideRules.mostSteps(board, techniques.has(Technique.COLOURS)));
    }

    @Override
    public Lengths known() {
        return known;
    }

    @Override
    public Lengths possible() {
        return possible;
    }

    public WideBoard board() {
        return board;
    }

    public boolean wantsWalks() {
        return walks != Walks.UNWANTED;
    }

    public boolean needsWalks() {
        return walks == Walks.NEEDED;
    }

    /** The cells of the longest walk at hand, not to be changed. At first it is a shortest one. */
    public int[] longestWalk() {
        return longestWalk;
    }

    /** The block's one sweep, whose order of cells improves from turn to turn. */
    public WideSweep sweep() {
        sweep = sweep != null ? sweep : new WideSweep(board);
        return sweep;
    }

    public void ruleOutAbove(int most) {
        possible = possible.within(0, most);
    }

    public void ruleOut(Lengths lengths) {
        possible = possible.without(lengths);
    }

    /** Takes in that, from {@code least} to {@code most}, just the lengths found have a walk. */
    public void learn(int least, int most, Lengths found) {
        known = needsWalks() ? known : known.union(found);
        ruleOut(Lengths.run(least, most).without(found));
    }

    /** Takes in a walk and, with {@code stretch}, every length that pushes and their reverse make of it. */
    public void learn(int[] walk) {
        int shortest = walk.length - 1;
        int[] longest = walk;
        if (techniques.has(Technique.STRETCH)) {
            shortest = Pushes.towards(board, walk, 0).count();
            longest = Pushes.towards(board, walk, possible.max()).toWalk();
        }
        Lengths lengths = Lengths.run(shortest, longest.length - 1);
        if (wantsWalks() && !lengths.without(known).isEmpty()) {
            proofs.add(new Proof(lengths, walk));
        }
        longestWalk = longest.length > longestWalk.length ? longest : longestWalk;
        known = known.union(lengths);
    }

    /** Takes in the count of the walks that matter. */
    public void learn(Numbering counted) {
        numbering = counted;
    }

    boolean isCounted() {
        return numbering != null;
    }

    @Override
    public Numbering numbering() {
        Numbering own = requireNonNull(numbering);
        return new Numbering(own.counts(), (length, rank) -> board.mazeCells(own.walk(length, rank)));
    }

    @Override
    public int[] walk(int length, Consumer<Inquiry> tracer) {
        for (Proof proof : proofs) {
            if (proof.lengths().contains(length)) {
                return board.mazeCells(
                        Pushes.towards(board, proof.walk(), length).toWalk());
            }
        }
        // The length was proved without a walk. Finding one is a question like any other, so every method has its turn.
        Block again = new Block(board, techniques, Walks.NEEDED);
        again.sweep = sweep;
        again.longestWalk = longestWalk;
        tracer.accept(new Inquiry(new Chain(again), Question.SOLVE, length));
        return again.known.contains(length) ? again.walk(length, tracer) : new int[0];
    }
}
