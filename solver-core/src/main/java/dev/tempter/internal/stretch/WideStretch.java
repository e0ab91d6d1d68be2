package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The stretch on a wide board, for when no push is left: a local search that takes {@link Detours} and closes {@link
 * Trails} in rounds.
 */
public final class WideStretch {
    /** Cells that a trail's hop looks at, at first. Most free cells have a partner nearby. */
    private static final int FIRST_REACH = 64;

    // These three were tried on boards of sides 9 to 12, where halving any is within the noise.

    /** After this many rounds without a record, one round's detours may lose steps. */
    private static final int ROUNDS_IN_A_RUT = 4;

    private static final int LOSS_IN_A_RUT = 4;

    /** A walk that falls this far behind the record goes back to it. */
    private static final int MAX_DRIFT = 8;

    private final WideBoard board;
    private final SplittableRandom random;
    private final Edges edges;
    private final Detours detours;
    private final Trails trails;
    private final Loops loops;
    private final int[] scratch;
    private final int[] walk;
    private int size;
    private int[] best;
    private int reach = FIRST_REACH;
    private int trailsPerRound;

    /** Starts from a walk. */
    public WideStretch(WideBoard board, int[] first, long seed) {
        this.board = board;
        random = new SplittableRandom(seed);
        edges = new Edges(board);
        detours = new Detours(board, random);
        trails = new Trails(board, edges, random);
        loops = new Loops(board, edges);
        scratch = new int[board.openCells()];
        walk = Arrays.copyOf(first, board.openCells());
        size = first.length;
        best = first;
        trailsPerRound = board.openCells();
    }

    /**
     * Works until a walk has at least the target's steps, or the meter says stop.
     *
     * @param patience how many rounds in a row may set no record
     * @return the longest walk so far
     */
    public int[] stretch(int target, long patience, Meter meter) {
        for (long idle = 0; best.length <= target && idle < patience && !meter.spend(size + detours.work()); idle++) {
            takeDetours(target, idle % ROUNDS_IN_A_RUT == ROUNDS_IN_A_RUT - 1 ? -LOSS_IN_A_RUT : 0);
            closeTrails(target, meter);
            if (size > best.length) {
                best = Arrays.copyOf(walk, size);
                idle = -1;
            } else if (size < best.length - MAX_DRIFT) {
                size = best.length;
                System.arraycopy(best, 0, walk, 0, size);
            }
        }
        return best;
    }

    private void takeDetours(int target, int leastGain) {
        edges.lay(scratch, detours.rewrite(walk, size, scratch, leastGain));
        Pushes.lengthen(board, edges, target);
        size = edges.follow(board.start(), walk);
    }

    /** Splicing costs a pass over the board, so trails go in batches, which shrink while loops are being lost. */
    private void closeTrails(int target, Meter meter) {
        int closed = 0;
        long work = 0;
        int cell = random.nextInt(board.size());
        for (int left = board.size(); left > 0 && closed < trailsPerRound && edges.count() < target; left--) {
            cell = cell + 1 == board.size() ? 0 : cell + 1;
            if (Pushes.isFree(board, edges, cell)) {
                closed += trails.closeThrough(cell, reach) ? 1 : 0;
                work += trails.takeWork();
                left = work > 8L * board.size() ? 0 : left;
            }
        }
        meter.spend(work);
        if (closed == 0) {
            reach = reach >= board.size() ? FIRST_REACH : 4 * reach;
            return;
        }
        loops.splice();
        int spliced = edges.follow(board.start(), scratch);
        trailsPerRound = spliced > size ? Math.min(board.size(), 2 * closed) : Math.max(1, closed / 4);
        if (spliced >= size) {
            size = spliced;
            System.arraycopy(scratch, 0, walk, 0, size);
        }
    }
}
