package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Colours;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.bitboard.WideEdges;
import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;

/**
 * A position of the search on edges. An edge is <em>forced</em> if the walk must use it, <em>loose</em> if it may, and
 * otherwise forbidden. The position draws the conclusions that follow, and keeps the flow of {@code degrees} within them.
 */
public final class EdgePosition {
    /** The edges of the flow, which include those that are forced. */
    public final WideEdges chosen;

    public final WideEdges loose;

    /** The start and the door. */
    public final long[] ends;

    private final WideGrid grid;
    private final WideFlow flow;
    private final Enclosure enclosure;
    private final WideEdges forced;

    /** The forced and the loose edges together. */
    private final WideEdges allowed;

    // The cells that the walk may visit, and those that it must.
    private final long[] cells;
    private final long[] needed;

    /** The sets that a branch changes. */
    private final long[][] state;

    // The cells that must use all their loose edges, and those that can use none.
    private final long[] tight;
    private final long[] closed;

    private final int start;
    private final int door;
    private boolean contradicted;

    /** At first, the edges of all cells that the trimming rules leave are loose. */
    public EdgePosition(WideGrid grid, WideBoard board, Meter meter) {
        this.grid = grid;
        start = grid.bit(board.start());
        door = grid.bit(board.door());
        WidePosition trims = new WidePosition(grid, board);
        trims.dropDeadEnds(start);
        trims.dropUnreached(start);
        trims.dropPockets(start, true, meter);
        cells = trims.cells;
        flow = new WideFlow(grid, cells, door, meter);
        chosen = flow.chosen;
        loose = flow.loose;
        enclosure = new Enclosure(grid, board);
        forced = new WideEdges(grid);
        allowed = new WideEdges(grid);
        ends = grid.emptySet();
        needed = grid.emptySet();
        tight = grid.emptySet();
        closed = grid.emptySet();
        Bits.set(ends, start);
        Bits.set(ends, door);
        state = new long[][] {
            loose.across, loose.along, forced.across, forced.along, needed, enclosure.known, enclosure.inside
        };
    }

    /** A copy of what has been decided, for {@link #restore}. */
    public long[] save() {
        long[] saved = new long[state.length * grid.end()];
        for (int set = 0; set < state.length; set++) {
            System.arraycopy(state[set], 0, saved, set * grid.end(), grid.end());
        }
        return saved;
    }

    public void restore(long[] saved) {
        for (int set = 0; set < state.length; set++) {
            System.arraycopy(saved, set * grid.end(), state[set], 0, grid.end());
        }
    }

    /** Forces a loose edge, or forbids it. */
    public void decide(int edge, boolean used) {
        loose.toggle(edge);
        if (used) {
            forced.toggle(edge);
        }
    }

    /** A bound on the steps of the walks that have at least so many. What it concludes holds for those walks only. */
    public int mostSteps(int least) {
        contradicted = false;
        boolean changed = true;
        while (changed && !contradicted) {
            enclosure.spread(loose, forced);
            changed = settle() || dropUnreached();
        }
        if (contradicted) {
            return -1;
        }
        fitFlow();
        int own = usable(start & 1, Colours.ownNeeded(least));
        if (own < Colours.ownNeeded(least)) {
            return -1;
        }
        int most = Colours.mostSteps(own, usable(~start & 1, Colours.otherNeeded(least)));
        return most - ((most ^ start ^ door) & 1);
    }

    /** Decides the edges that a cell or the enclosure leaves no choice about; returns whether there were any. */
    private boolean settle() {
        for (int word = grid.first(); word < grid.end(); word++) {
            allowed.across[word] = loose.across[word] | forced.across[word];
            allowed.along[word] = loose.along[word] | forced.along[word];
            long end = ends[word];
            long visited = needed[word] | end | forced.withOne(word);
            long full = forced.filled(word, end);
            long overfull = forced.overfilled(word, end);
            // A cell with too few edges is a dead end, and one that is needed and has just enough must use them.
            long usable = allowed.filled(word, end);
            tight[word] = visited & ~allowed.overfilled(word, end);
            closed[word] = ~usable | full;
            needed[word] = visited;
            cells[word] = usable;
            contradicted |= ((visited & ~usable) | overfull) != 0;
        }
        long changes = 0;
        for (int word = grid.first(); word < grid.end(); word++) {
            changes |= settle(loose.across, forced.across, word, true);
            changes |= settle(loose.along, forced.along, word, false);
        }
        return changes != 0;
    }

    private long settle(long[] may, long[] must, int word, boolean across) {
        int step = across ? 1 : grid.stride();
        long decided = enclosure.decided(word, across);
        long enclosing = enclosure.used(word, across);
        long used = (decided & enclosing) | tight[word] | WideGrid.lower(tight, word, step);
        long changes = may[word] & (decided | used | closed[word] | WideGrid.lower(closed, word, step));
        may[word] ^= changes;
        must[word] |= changes & used;
        contradicted |= (decided & (enclosing ^ must[word])) != 0;
        return changes;
    }

    /** Returns whether there were any. */
    private boolean dropUnreached() {
        Arrays.fill(tight, 0);
        Bits.set(tight, start);
        allowed.flood(tight);
        long dropped = 0;
        for (int word = grid.first(); word < grid.end(); word++) {
            loose.across[word] &= tight[word];
            loose.along[word] &= tight[word];
            dropped |= cells[word] & ~tight[word];
            contradicted |= (needed[word] & ~tight[word]) != 0;
        }
        return dropped != 0;
    }

    /** Keeps what it can of the last flow, since the next differs little. */
    private void fitFlow() {
        for (int word = grid.first(); word < grid.end(); word++) {
            chosen.across[word] = (chosen.across[word] & loose.across[word]) | forced.across[word];
            chosen.along[word] = (chosen.along[word] & loose.along[word]) | forced.along[word];
            closed[word] = chosen.overfilled(word, ends[word]);
        }
        for (int word = grid.first(); word < grid.end(); word++) {
            chosen.across[word] &= ~(loose.across[word] & (closed[word] | grid.left(closed, word)));
            chosen.along[word] &= ~(loose.along[word] & (closed[word] | grid.up(closed, word)));
        }
        flow.resume(start);
    }

    /** How many free cells of a colour a walk can use. If it needs as many, it leaves out none beyond the flow's groups. */
    private int usable(int colour, int wanted) {
        long own = WideGrid.EVEN_CELLS << colour;
        int count = -flow.leftOut(colour);
        for (int word = grid.first(); word < grid.end(); word++) {
            count += Long.bitCount(cells[word] & ~ends[word] & own);
        }
        for (int word = grid.first(); count == wanted && word < grid.end(); word++) {
            needed[word] |= cells[word] & own & ~flow.explored[word];
        }
        return count;
    }
}
