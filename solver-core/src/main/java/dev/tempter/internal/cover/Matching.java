package dev.tempter.internal.cover;

import static dev.tempter.internal.cover.Blossoms.TOP;
import static dev.tempter.internal.cover.Graph.NONE;

import dev.tempter.Verdict;
import dev.tempter.internal.work.Meter;
import java.util.BitSet;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;

/**
 * Edmonds' primal-dual method for a cheapest perfect matching.
 *
 * <p>Each vertex and each blossom, a set of an odd number of vertices, has a dual, which for a blossom is positive. At
 * all times no edge costs less than the duals of the nodes that it leaves. A perfect matching leaves each vertex once
 * and each odd set at least once, so it costs at least the sum of all duals. That is why {@link #lowerBound} is sound
 * whenever the work stops. Removing an edge keeps the duals valid, so the next solution starts from the last.
 */
final class Matching {
    /** With no more roots than this, a tree that is complete changes its duals alone, which keeps a repair local. */
    private static final int FEW_ROOTS = 8;

    private final Graph graph;
    private final Blossoms blossoms;
    private final Journal journal;
    private final Forest forest;

    /** The sum of the doubled duals, in an array for the journal's sake. */
    private final int[] total = new int[1];

    /** By node: the link to which a blossom's inside was last matched, or none if that must be done again. */
    private final int[] matchedTo;

    /** The removed edges, oldest first, and for each the journal's mark from just before it went. */
    private final IntArrayList removals = new IntArrayList();

    private final LongArrayList marks = new LongArrayList();

    /** Every unmatched outermost node, among others. */
    private final IntArrayList roots = new IntArrayList();

    private final IntArrayList unmatched = new IntArrayList();
    private final IntArrayList pending = new IntArrayList();

    /** Keeps up to so many writes, of 12 bytes each, for {@link #undo}. */
    Matching(Graph graph, int writesKept) {
        this.graph = graph;
        journal = new Journal(writesKept);
        blossoms = new Blossoms(graph, journal);
        forest = new Forest(blossoms);
        matchedTo = new int[blossoms.nodes()];
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            roots.addInt(vertex);
        }
    }

    /** Before any other call: matches an edge if it is free of cost and both its ends are unmatched. */
    void suggest(int arc) {
        if (graph.cost(arc) == 0 && blossoms.link(graph.tail(arc)) == NONE && blossoms.link(graph.head(arc)) == NONE) {
            blossoms.setLink(graph.tail(arc), arc);
            blossoms.setLink(graph.head(arc), arc ^ 1);
        }
    }

    /** No perfect matching costs less. After a solution, it is that solution's cost. */
    int lowerBound() {
        return (total[0] + 1) >> 1;
    }

    /** Whether the latest solution has the edge. */
    boolean has(int arc) {
        return blossoms.link(graph.tail(arc)) == arc;
    }

    /** How many edges are removed. */
    int removals() {
        return removals.size();
    }

    /** The places among the removals of those that {@link #lowerBound} needs: the duals would not be valid with their edges. */
    BitSet reasons() {
        BitSet reasons = new BitSet();
        for (int place = 0; place < removals.size(); place++) {
            int arc = removals.getInt(place);
            reasons.set(place, blossoms.outerSlack(arc) + 2 * blossoms.sharedDual(blossoms.scopeOf(arc)) < 0);
        }
        return reasons;
    }

    void remove(int arc) {
        if (blossoms.isRemoved(arc)) {
            return;
        }
        removals.addInt(arc);
        marks.addLong(journal.mark());
        blossoms.remove(arc);
        unlink(arc);
        unlink(arc ^ 1);
    }

    private void unlink(int arc) {
        for (int node = graph.tail(arc); node != TOP; node = blossoms.parent(node)) {
            if (blossoms.link(node) == arc) {
                blossoms.setLink(node, NONE);
                roots.addInt(node);
            }
            if (blossoms.isBlossom(node)) {
                journal.set(matchedTo, node, NONE);
            }
        }
    }

    /** Returns to the solution that was found with so many removals; or false, and changes nothing, if it lies too far back. */
    boolean undo(int kept) {
        if (kept < removals.size() && !journal.undo(marks.getLong(kept))) {
            return false;
        }
        while (removals.size() > kept) {
            removals.popInt();
            marks.popLong();
        }
        roots.clear();
        return true;
    }

    /** Finds a cheapest perfect matching, or refutes that one costs at most the limit. */
    Verdict solve(int limit, Meter meter) {
        boolean mayFocus = true;
        while (lowerBound() <= limit) {
            boolean grew = forest.augment(TOP, roots, NONE, mayFocus && roots.size() <= FEW_ROOTS);
            if (meter.spend(forest.reached().size() + 1)) {
                return Verdict.UNKNOWN;
            }
            if (roots.isEmpty()) {
                if (matchInsides(meter)) {
                    return Verdict.YES;
                }
            } else if (!grew) {
                mayFocus = changeDuals((2 * limit - total[0]) / forest.trees() + 1);
                meter.spend(2L * forest.reached().size());
            }
        }
        return Verdict.NO;
    }

    /** Raises the outer nodes and lowers the inner ones, until an arc becomes tight or a blossom's dual is gone. */
    private boolean changeDuals(int enough) {
        int step = Math.min(enough, forest.room());
        if (step == 0) {
            alignRoots();
            return false;
        }
        journal.set(total, 0, total[0] + step * forest.trees());
        IntArrayList reached = forest.reached();
        for (int index = 0; index < reached.size(); index++) {
            int node = reached.getInt(index);
            int base = forest.baseOf(node);
            if (base != node) {
                blossoms.adopt(blossoms.parent(base) == TOP ? enclose(base) : blossoms.parent(base), node);
            }
        }
        for (int index = 0; index < reached.size(); index++) {
            int node = reached.getInt(index);
            if (forest.isInner(node)) {
                blossoms.lower(node, step, roots);
            } else if (forest.baseOf(node) == node) {
                blossoms.raise(blossoms.parent(node) == TOP ? node : blossoms.parent(node), step);
            }
        }
        return true;
    }

    private int enclose(int base) {
        int blossom = blossoms.create(blossoms.link(base));
        journal.set(matchedTo, blossom, NONE);
        blossoms.adopt(blossom, base);
        roots.addInt(blossom);
        return blossom;
    }

    /** Potentials have one parity throughout a tree. Once all trees have the same, they can meet in whole steps. */
    private void alignRoots() {
        for (int index = roots.size() - 1; index >= 0; index--) {
            int vertex = roots.getInt(index);
            while (blossoms.isBlossom(vertex)) {
                vertex = blossoms.firstChild(vertex);
            }
            if ((blossoms.potential(vertex) & 1) != 0) {
                journal.set(total, 0, total[0] - 1);
                blossoms.lower(roots.getInt(index), 1, roots);
            }
        }
    }

    /** Brings the matching within the blossoms up to date; returns false if one had to be given up for that. */
    private boolean matchInsides(Meter meter) {
        boolean isWhole = true;
        for (int blossom = graph.vertices(); blossom < blossoms.nodes(); blossom++) {
            if (blossoms.parent(blossom) == TOP) {
                pending.addInt(blossom);
            }
        }
        while (!pending.isEmpty()) {
            int blossom = pending.popInt();
            if (blossoms.link(blossom) == NONE || blossoms.link(blossom) == matchedTo[blossom]) {
                continue;
            }
            unmatched.clear();
            int entry = blossoms.enter(blossom, unmatched);
            while (!unmatched.isEmpty() && forest.augment(blossom, unmatched, entry, false)) {
                meter.spend(forest.reached().size());
            }
            if (!unmatched.isEmpty()) {
                giveUp(blossom);
                isWhole = false;
                continue;
            }
            journal.set(matchedTo, blossom, blossoms.link(blossom));
            for (int child = blossoms.firstChild(blossom); child != NONE; child = blossoms.nextSibling(child)) {
                if (blossoms.isBlossom(child)) {
                    pending.addInt(child);
                }
            }
        }
        return isWhole;
    }

    /** A blossom that has lost an edge may no longer be matchable. It goes, with its dual, and so do those around it. */
    private void giveUp(int blossom) {
        while (blossoms.parent(blossom) != NONE) {
            int outermost = blossom;
            while (blossoms.parent(outermost) != TOP) {
                outermost = blossoms.parent(outermost);
            }
            int arc = blossoms.link(outermost);
            if (arc != NONE) {
                int partner = blossoms.childHolding(TOP, graph.head(arc));
                blossoms.setLink(outermost, NONE);
                blossoms.setLink(partner, NONE);
                roots.addInt(partner);
            }
            journal.set(total, 0, total[0] - blossoms.dual(outermost));
            blossoms.lower(outermost, blossoms.dual(outermost), roots);
        }
    }
}
