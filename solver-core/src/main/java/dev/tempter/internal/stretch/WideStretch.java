package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Meter;
import java.util.SplittableRandom;

/**
 * The stretch on a wide board, for when no push is left. It takes turns at closing {@link Trails}, which fill open ground, and
 * at {@link Annealing}, which finds the way through corridors. Neither ever leaves the walk shorter.
 */
public final class WideStretch {
    /** Cells that a trail's hop looks at, at first. Most free cells have a partner nearby. */
    private static final int FIRST_REACH = 64;

    private static final int FIRST_SWEEPS = 2;
    private static final int MOST_SWEEPS = 1 << 20;

    /** How many batches of trails in a row may gain nothing before annealing has its turn again. */
    private static final int MISSES = 6;

    /** A round that closes less than one part in so many of the gap makes the next anneal twice as slowly. */
    private static final int GOOD_GAIN = 8;

    private final WideBoard board;
    private final SplittableRandom random;
    private final Edges edges;
    private final Annealing annealing;
    private final Trails trails;
    private final Loops loops;
    private int reach = FIRST_REACH;
    private int trailsPerRound;

    /** Starts from a walk. */
    public WideStretch(WideBoard board, int[] first, long seed) {
        this.board = board;
        random = new SplittableRandom(seed);
        edges = new Edges(board);
        edges.lay(first);
        annealing = new Annealing(board, edges, random);
        trails = new Trails(board, edges, random);
        loops = new Loops(board, edges);
        trailsPerRound = board.openCells();
    }

    /** Works until the walk has at least the target's steps, or the meter says stop. */
    public int[] stretch(int target, Meter meter) {
        annealing.spread(target, meter);
        int free = board.openCells() - edges.count();
        if (board.openCells() / free > FIRST_REACH) {
            // The few free cells lie far apart, where annealing would take long to bring them together.
            reach = board.openCells() / free;
            closeTrailsWhileTheyGain(Long.MAX_VALUE, target, meter);
        }
        int sweeps = FIRST_SWEEPS;
        while (edges.count() < target && !meter.spend(board.size())) {
            int before = edges.count();
            long begun = meter.nodes();
            annealing.improve(sweeps, target, meter);
            closeTrailsWhileTheyGain(2 * meter.nodes() - begun, target, meter);
            int gain = edges.count() - before;
            sweeps = gain < (target - before) / GOOD_GAIN + 1 ? Math.min(2 * sweeps, MOST_SWEEPS) : sweeps;
        }
        return edges.toWalk();
    }

    /** Once the meter has passed {@code fairShare}, which is as long as the annealing took, the first miss ends the turn. */
    private void closeTrailsWhileTheyGain(long fairShare, int target, Meter meter) {
        int misses = 0;
        while (misses < MISSES && edges.count() < target && !meter.spend(board.size() / 2)) {
            if (closeTrails(target, meter)) {
                misses = 0;
            } else {
                misses += meter.nodes() > fairShare ? MISSES : 1;
            }
        }
    }

    /**
     * Splicing costs a pass over the board, so trails go in batches, which shrink while loops are being lost. Returns whether
     * the walk grew.
     */
    private boolean closeTrails(int target, Meter meter) {
        int[] before = edges.toWalk();
        int closed = 0;
        long lastNode = meter.nodes() + 8L * board.size();
        int cell = random.nextInt(board.size());
        for (int left = board.size(); left > 0 && closed < trailsPerRound && edges.count() < target; left--) {
            cell = cell + 1 == board.size() ? 0 : cell + 1;
            if (Pushes.isFree(board, edges, cell)) {
                closed += trails.closeThrough(cell, reach, meter) ? 1 : 0;
                left = meter.tick() || meter.nodes() > lastNode ? 0 : left;
            }
        }
        if (closed == 0) {
            reach = reach >= board.size() ? FIRST_REACH : 4 * reach;
            return false;
        }
        int[] spliced = loops.splice();
        boolean grew = spliced.length > before.length;
        trailsPerRound = grew ? Math.min(board.size(), 2 * closed) : Math.max(1, closed / 4);
        edges.lay(spliced.length >= before.length ? spliced : before);
        return grew;
    }
}
