package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.rules.WideRules;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A link with many ways through. It keeps what the techniques have proved: the lengths that are known to have a walk,
 * each with a means to write one out, and those that are still possible. One thread at a time may use it.
 */
public final class Block implements Link {

    /** Writes out the walks whose lengths a technique has proved. */
    public interface Witness {
        /** The board's cells from start to door; none if the meter stopped. */
        int[] walk(int length, Meter meter);
    }

    private record Proof(Lengths lengths, Witness witness) {}

    private final WideBoard board;
    private final Settings settings;
    private final Workers workers;
    private final boolean wantsWalks;
    private final List<Proof> proofs = new ArrayList<>();

    private Lengths known = Lengths.NONE;
    private Lengths possible;
    private int[] longestWalk;
    private @Nullable WideSweep sweep;

    /** The start must reach the door. */
    public Block(WideBoard board, Settings settings, Workers workers, boolean wantsWalks) {
        this.board = board;
        this.settings = settings;
        this.workers = workers;
        this.wantsWalks = wantsWalks;
        longestWalk = board.shortestWalk();
        int shortest = longestWalk.length - 1;
        int least = settings.has(Technique.DISTANCE) ? shortest : 2 - shortest % 2;
        possible = Lengths.run(least, WideRules.mostSteps(board, settings.has(Technique.COLOURS)));
    }

    @Override
    public Lengths known() {
        return known;
    }

    @Override
    public Lengths possible() {
        return possible;
    }

    public Lengths undecided() {
        return possible.without(known);
    }

    public WideBoard board() {
        return board;
    }

    public Settings settings() {
        return settings;
    }

    public Workers workers() {
        return workers;
    }

    public boolean wantsWalks() {
        return wantsWalks;
    }

    /** The cells of the longest walk at hand, not to be changed. At first it is a shortest one. */
    public int[] longestWalk() {
        return longestWalk;
    }

    /** The block's one sweep, whose order of cells improves from call to call. */
    public WideSweep sweep() {
        if (sweep == null) {
            sweep = new WideSweep(board, settings.memory());
        }
        return sweep;
    }

    public void ruleOutAbove(int most) {
        possible = possible.within(0, most);
    }

    public void ruleOut(Lengths lengths) {
        possible = possible.without(lengths);
    }

    /** Takes in lengths that have walks. Of two witnesses to a length, the earlier is asked. */
    public void learn(Lengths lengths, Witness witness) {
        if (wantsWalks && !lengths.without(known).isEmpty()) {
            proofs.add(new Proof(lengths, witness));
        }
        known = known.union(lengths);
    }

    /** Takes in a walk and, with {@code stretch}, every length that pushes and their reverse make of it. */
    public void learn(int[] walk) {
        int shortest = walk.length - 1;
        int[] longest = walk;
        if (settings.has(Technique.STRETCH)) {
            shortest = Pushes.towards(board, walk, 0).count();
            longest = Pushes.towards(board, walk, possible.max()).toWalk();
        }
        longestWalk = longest.length > longestWalk.length ? longest : longestWalk;
        learn(
                Lengths.run(shortest, longest.length - 1),
                (length, meter) -> Pushes.towards(board, walk, length).toWalk());
    }

    @Override
    public int[] walk(int length, Meter meter) {
        for (Proof proof : proofs) {
            if (proof.lengths().contains(length)) {
                return board.mazeCells(proof.witness().walk(length, meter));
            }
        }
        throw new IllegalArgumentException("no walk of " + length + " steps is known");
    }
}
