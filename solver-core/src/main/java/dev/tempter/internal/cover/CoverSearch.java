package dev.tempter.internal.cover;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Branch and bound on the largest {@link Cover}. If all its cycles can be spliced into its walk, that walk is the
 * longest. Otherwise the search picks an {@link Island} and tries each way in which a real walk can treat it: by each
 * exit in turn, or not at all. Every walk falls under some branch, so refuting all of them refutes the target.
 *
 * <p>Most islands can be joined at no loss and have nothing to do with why a branch fails. So a refutation names the
 * restrictions that it relied on, and the search jumps back over all others. It also restarts often, and then takes
 * first the islands where it failed. Threads search in different orders and share the walk and the bound.
 */
public final class CoverSearch {
    /** The search recurses, and this much fits any thread's stack. */
    private static final int MAX_DEPTH = 1500;

    /** What a thread holds for each cell of the box, besides its cover. */
    private static final long BYTES_PER_BOX_CELL = 32;

    // These two lie between values that did equally well on boards of sides 50 to 64 with 20% to 30% walls.

    private static final int FAILURES_PER_RESTART = 50;
    private static final float BLAME_KEPT = 0.9f;

    private final WideBoard board;
    private final Range range;
    private final Islands islands;
    private final Random random;
    private final Meter meter;

    /** By cell: how often of late an island with an exit there was refuted. */
    private final float[] blame;

    /** The fewest steps that this restart looks for. */
    private int floor;

    private long failuresLeft;
    private Cover cover;

    private CoverSearch(WideBoard board, Range range, long seed, Meter meter) {
        this.board = board;
        this.range = range;
        this.meter = meter;
        cover = new Cover(board, range.longest());
        islands = new Islands(board);
        random = new Random(seed);
        blame = new float[board.size()];
    }

    /** Works until the range is settled or the meter says stop, on as many of the threads as the memory allows. */
    public static void narrow(WideBoard board, Range range, ParallelFor threads, MemoryLease lease, Meter meter) {
        long bytes = Cover.BYTES_PER_CELL * board.openCells() + BYTES_PER_BOX_CELL * board.size();
        long seed = meter.nodes();
        lease.take(bytes);
        threads.forEach(1 + lease.takeForHelpers(threads.size() - 1, bytes), meter, (index, own) -> {
            if (!range.isSettled() && !own.poll()) {
                new CoverSearch(board, range, seed + index, own).run(index);
            }
        });
    }

    /** Restarts take turns to look for any better walk, and for one that meets the bound, which is quicker to refute. */
    private void run(int thread) {
        for (int restart = 0; !range.isSettled() && !meter.poll(); restart++) {
            Verdict verdict = cover.solve(range.target(), meter);
            range.lowerBoundTo(cover.bound());
            if (verdict != Verdict.YES) {
                return;
            }
            floor = (restart + thread) % 2 == 0 ? 0 : range.bound();
            failuresLeft = FAILURES_PER_RESTART * luby(restart / 2 + 1);
            if (refute(0) != null) {
                range.lowerBoundTo(target() - 2);
            }
            if (!cover.matching.undo(0) && !meter.poll()) {
                cover = new Cover(board, range.longest());
            }
            for (int cell = 0; cell < blame.length; cell++) {
                blame[cell] *= BLAME_KEPT;
            }
        }
    }

    /** Luby's sequence, 1 1 2 1 1 2 4 and so on, counted from 1. It grows without limit, so the search is complete. */
    private static long luby(int index) {
        int rest = index;
        while ((rest & (rest + 1)) != 0) {
            rest -= Integer.highestOneBit(rest) - 1;
        }
        return (rest + 1L) / 2;
    }

    private int target() {
        return Math.max(floor, range.target());
    }

    /**
     * Looks for walks of the target's steps or more under the present restrictions. Each one found raises the target.
     *
     * @return the restrictions under which no more can exist, as in {@link Matching#reasons}; null to restart. The caller
     *     undoes what was added to them
     */
    private @Nullable BitSet refute(int depth) {
        Verdict verdict = cover.solve(target(), meter);
        if (verdict != Verdict.YES) {
            return verdict == Verdict.NO ? cover.matching.reasons() : null;
        }
        int[] walk = islands.splice(cover);
        if (walk.length > range.longest().length) {
            range.offer(walk);
        }
        if (cover.bound() < target()) {
            return cover.matching.reasons();
        }
        boolean isOver = failuresLeft < 0 || depth == MAX_DEPTH || range.isSettled() || meter.spend(board.size());
        return isOver ? null : branch(choose(), depth);
    }

    /** An island with few exits and much blame, with its exits in random order. */
    private Island choose() {
        List<Island> found = islands.find();
        Island best = found.get(0);
        double bestScore = 0;
        for (Island island : found) {
            double weight = 0;
            for (int exit : island.exits()) {
                weight += blame[exit >> 2];
            }
            int branches = island.exits().size() + 1;
            double score = (random.nextDouble(1, 1.5) + weight / branches) / branches;
            if (score > bestScore) {
                best = island;
                bestScore = score;
            }
        }
        Collections.shuffle(best.exits(), random);
        return best;
    }

    /** No walk of use takes an exit whose branch was refuted, so later branches do not try it again. */
    private @Nullable BitSet branch(Island island, int depth) {
        int mark = cover.matching.removals();
        BitSet reasons = new BitSet();
        for (int way = 0; way <= island.exits().size(); way++) {
            island.exits().subList(0, way).forEach(cover::forbid);
            int inherited = cover.matching.removals();
            island.take(way, cover);
            BitSet why = refute(depth + 1);
            if (why == null || why.length() <= mark) {
                return why;
            }
            reasons.or(why.get(0, mark));
            if (why.length() <= inherited) {
                // It needed only the forbidden exits, so it holds for all branches that are left.
                break;
            }
            if (!cover.matching.undo(mark)) {
                return null;
            }
        }
        failuresLeft--;
        for (int exit : island.exits()) {
            blame[exit >> 2]++;
        }
        return reasons;
    }
}
