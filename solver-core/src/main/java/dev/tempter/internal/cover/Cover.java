package dev.tempter.internal.cover;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Meter;
import java.util.BitSet;
import org.agrona.collections.IntArrayList;

/**
 * The largest cover of a board under a stack of restrictions. A walk from start to door is a cover with no cycle, so no
 * walk that obeys the restrictions has more cells than the largest cover. That is the whole argument for the bound.
 */
final class Cover {
    /** A repair that rebuilds a blossom across the whole board takes about 20 writes for each cell. */
    private static final int WRITES_PER_CELL = 96;

    private static final int SPARE_WRITES = 32_768;

    /** The most that is held for each open cell: the graph, the matching and its forest, and the writes on record. */
    static final long BYTES_PER_CELL = 900 + 15 * WRITES_PER_CELL;

    private final CoverGraph model;
    private final WideBoard board;
    private final Graph graph;
    private final Matching matching;

    /** The arcs that are removed from the matching, oldest first. */
    private final IntArrayList restrictions = new IntArrayList();

    /** A point to which {@link #undo} returns. */
    record Mark(int restrictions, long writes) {}

    /** Starts from a walk: the longer, the less is left to do. */
    Cover(WideBoard board, int[] walk) {
        this.board = board;
        model = new CoverGraph(board);
        graph = model.graph;
        matching = new Matching(graph, WRITES_PER_CELL * model.cells + SPARE_WRITES);
        Edges edges = new Edges(board);
        edges.lay(walk, walk.length);
        for (int cell = 0; cell < board.size(); cell++) {
            for (int ways = board.isOpen(cell) ? board.ways(cell) : 0; ways != 0; ways &= ways - 1) {
                int direction = Integer.numberOfTrailingZeros(ways);
                int crossing = model.crossing(cell, direction);
                for (int arc = graph.firstArc(graph.tail(crossing)); arc != Graph.NONE; arc = graph.nextArc(arc)) {
                    if (edges.has(cell, direction) == (arc != crossing)) {
                        matching.suggest(arc);
                    }
                }
            }
        }
    }

    /** Finds the largest cover, or refutes that one has so many edges. */
    Verdict solve(int leastSteps, Meter meter) {
        return matching.solve(model.cells - 1 - leastSteps, meter);
    }

    /** No walk that obeys the restrictions is longer, even if the last solution was cut short. */
    int bound() {
        int steps = model.cells - 1 - matching.lowerBound();
        return steps - ((steps ^ board.start() ^ board.door()) & 1);
    }

    /** Makes the edges those of the cover that was just found. */
    void copyTo(Edges edges) {
        for (int cell = 0; cell < board.size(); cell++) {
            for (int direction = WideBoard.RIGHT; direction <= WideBoard.DOWN && board.isOpen(cell); direction++) {
                if (board.isOpen(cell + board.offset(direction))
                        && edges.has(cell, direction) == matching.has(model.crossing(cell, direction))) {
                    edges.toggle(cell, direction);
                }
            }
        }
    }

    void require(int cell, int direction) {
        restrict(model.crossing(cell, direction));
    }

    void forbid(int cell, int direction) {
        int crossing = model.crossing(cell, direction);
        for (int arc = graph.firstArc(graph.tail(crossing)); arc != Graph.NONE; arc = graph.nextArc(arc)) {
            if (arc != crossing) {
                restrict(arc);
            }
        }
    }

    void leaveOut(int cell) {
        for (int ways = board.ways(cell); ways != 0; ways &= ways - 1) {
            forbid(cell, Integer.numberOfTrailingZeros(ways));
        }
    }

    private void restrict(int arc) {
        if (!matching.isRemoved(arc)) {
            matching.remove(arc);
            restrictions.addInt(arc);
        }
    }

    int restrictions() {
        return restrictions.size();
    }

    /** The places on the stack of some restrictions that are enough for the present {@link #bound}. */
    BitSet reasons() {
        BitSet reasons = new BitSet();
        for (int place = 0; place < restrictions.size(); place++) {
            if (matching.reliesOnRemoving(restrictions.getInt(place))) {
                reasons.set(place);
            }
        }
        return reasons;
    }

    Mark mark() {
        return new Mark(restrictions.size(), matching.mark());
    }

    /** Returns false, and changes nothing, if the mark lies too far back. */
    boolean undo(Mark mark) {
        if (!matching.undo(mark.writes())) {
            return false;
        }
        while (restrictions.size() > mark.restrictions()) {
            restrictions.popInt();
        }
        return true;
    }
}
