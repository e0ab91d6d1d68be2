package dev.tempter.internal.cover;

import static dev.tempter.internal.cover.Graph.NONE;

import org.agrona.collections.IntArrayList;

/**
 * Edmonds' search for augmenting paths, by tight arcs among the children of one blossom or among the outermost nodes.
 * Trees grow from all unmatched nodes at once. Odd cycles are shrunk by union-find and unfolded by Gabow's labels.
 */
final class Forest {
    private static final byte UNREACHED = 0;
    private static final byte INNER = 1;
    private static final byte OUTER = 2;

    /** Outer, because an odd cycle passes through it. */
    private static final byte BRIDGED = 3;

    private final Blossoms blossoms;
    private final Graph graph;

    // By node.
    private final byte[] label;
    private final int[] root;
    private final int[] base;
    private final int[] seenBy;

    /** By root: the tree's outer vertices that are still to be scanned, and one more for each arc into another tree. */
    private final int[] unfinished;

    /** By node that was reached as an inner one: the arc to its parent, and the arc that closed a cycle through it. */
    private final int[] way;

    private final int[] bridge;

    private final IntArrayList reached = new IntArrayList();
    private final IntArrayList outerVertices = new IntArrayList();
    private final IntArrayList pending = new IntArrayList();
    private int scope;
    private int trees;
    private int climb;

    Forest(Blossoms blossoms) {
        this.blossoms = blossoms;
        graph = blossoms.graph;
        label = new byte[blossoms.nodes()];
        root = new int[label.length];
        base = new int[label.length];
        seenBy = new int[label.length];
        unfinished = new int[label.length];
        way = new int[label.length];
        bridge = new int[label.length];
    }

    /**
     * Grows trees and augments wherever two meet. If none do, the forest stays for the change of duals.
     *
     * @param roots holds all unmatched children of the scope, and is cleared of anything else
     * @param barred a child that takes no part, or none
     * @param mayFocus whether to stop, and keep that tree alone, once one is complete and touches no other
     * @return whether the matching grew
     */
    boolean augment(int within, IntArrayList roots, int barred, boolean mayFocus) {
        plant(within, roots, barred);
        int tight = -2 * blossoms.sharedDual(scope);
        trees = roots.size();
        for (int next = 0; next < outerVertices.size() && trees > 0; next++) {
            int vertex = outerVertices.getInt(next);
            int node = nodeOf(vertex);
            if (!isGrowing(node)) {
                continue;
            }
            for (int arc = graph.firstArc(vertex); arc != NONE; arc = graph.nextArc(arc)) {
                if (blossoms.outerSlack(arc) == tight && !blossoms.isRemoved(arc) && follow(node, arc)) {
                    trees -= 2;
                    break;
                }
            }
            if (--unfinished[root[node]] == 0 && mayFocus && trees == roots.size()) {
                focusOn(root[node]);
                return false;
            }
        }
        return trees < roots.size();
    }

    private void focusOn(int tree) {
        trees = 1;
        for (int index = reached.size() - 1; index >= 0; index--) {
            if (root[reached.getInt(index)] != tree) {
                label[reached.fastUnorderedRemove(index)] = UNREACHED;
            }
        }
        for (int index = outerVertices.size() - 1; index >= 0; index--) {
            if (label[nodeOf(outerVertices.getInt(index))] == UNREACHED) {
                outerVertices.fastUnorderedRemove(index);
            }
        }
    }

    /** The trees of a forest that did not augment. */
    int trees() {
        return trees;
    }

    /** The nodes of the forest. */
    IntArrayList reached() {
        return reached;
    }

    /** How far outer nodes can rise and inner ones fall, before an arc becomes tight or a blossom's dual is gone. */
    int room() {
        int room = Integer.MAX_VALUE;
        for (int index = 0; index < outerVertices.size(); index++) {
            int vertex = outerVertices.getInt(index);
            int own = baseOf(nodeOf(vertex));
            for (int arc = graph.firstArc(vertex); arc != NONE; arc = graph.nextArc(arc)) {
                int other = nodeOf(graph.head(arc));
                if (blossoms.isRemoved(arc) || isInner(other)) {
                    continue;
                }
                if (label[other] == UNREACHED) {
                    room = Math.min(room, blossoms.outerSlack(arc));
                } else if (baseOf(other) != own) {
                    room = Math.min(room, blossoms.outerSlack(arc) / 2);
                }
            }
        }
        for (int index = 0; index < reached.size(); index++) {
            int node = reached.getInt(index);
            room = blossoms.isBlossom(node) && isInner(node) ? Math.min(room, blossoms.dual(node)) : room;
        }
        return room;
    }

    boolean isInner(int node) {
        return label[node] == INNER;
    }

    /** The node that stands for the shrunken cycles around a reached node: the one nearest to the root. */
    int baseOf(int node) {
        int at = node;
        while (base[at] != at) {
            base[at] = base[base[at]];
            at = base[at];
        }
        return at;
    }

    private void plant(int within, IntArrayList roots, int barred) {
        scope = within;
        for (int index = 0; index < reached.size(); index++) {
            label[reached.getInt(index)] = UNREACHED;
        }
        reached.clear();
        outerVertices.clear();
        int count = 0;
        for (int index = 0; index < roots.size(); index++) {
            int node = roots.getInt(index);
            if (blossoms.parent(node) == scope && blossoms.link(node) == NONE && label[node] == UNREACHED) {
                unfinished[node] = 0;
                reach(node, OUTER, node);
                roots.setInt(count++, node);
            }
        }
        while (roots.size() > count) {
            roots.popInt();
        }
        if (barred != NONE) {
            reach(barred, INNER, barred);
        }
    }

    /** Takes a tight arc from an outer node; returns whether that augmented the matching. */
    private boolean follow(int node, int arc) {
        int other = nodeOf(graph.head(arc));
        if (other == NONE) {
            return false;
        }
        if (label[other] == INNER) {
            unfinished[root[node]] += root[other] == root[node] ? 0 : 1;
            return false;
        }
        if (label[other] == UNREACHED) {
            way[other] = arc ^ 1;
            reach(other, INNER, root[node]);
            reach(mate(other), OUTER, root[node]);
        } else if (root[other] != root[node]) {
            if (isGrowing(other)) {
                rematch(arc);
                return true;
            }
        } else if (baseOf(node) != baseOf(other)) {
            int meeting = commonBase(baseOf(node), baseOf(other));
            shrink(baseOf(node), meeting, arc);
            shrink(baseOf(other), meeting, arc);
        }
        return false;
    }

    private void reach(int node, byte as, int tree) {
        label[node] = as;
        root[node] = tree;
        base[node] = node;
        seenBy[node] = 0;
        reached.addInt(node);
        if (as == OUTER) {
            enqueue(node);
        }
    }

    private void enqueue(int outer) {
        int before = outerVertices.size();
        blossoms.listVertices(outer, outerVertices);
        unfinished[root[outer]] += outerVertices.size() - before;
    }

    private boolean isGrowing(int node) {
        return blossoms.link(root[node]) == NONE;
    }

    private int nodeOf(int vertex) {
        return blossoms.childHolding(scope, vertex);
    }

    private int mate(int node) {
        return nodeOf(graph.head(blossoms.link(node)));
    }

    /** The next base towards the root, or none. */
    private int above(int outerBase) {
        return blossoms.link(outerBase) == NONE ? NONE : baseOf(nodeOf(graph.head(way[mate(outerBase)])));
    }

    /** Climbs from both in turn, so the work is in proportion to the cycle. */
    private int commonBase(int first, int second) {
        climb = climb == Integer.MAX_VALUE ? 1 : climb + 1;
        int climber = first;
        int waiting = second;
        while (climber == NONE || seenBy[climber] != climb) {
            int next = NONE;
            if (climber != NONE) {
                seenBy[climber] = climb;
                next = above(climber);
            }
            climber = waiting;
            waiting = next;
        }
        return climber;
    }

    private void shrink(int from, int meeting, int closing) {
        for (int outer = from; outer != meeting; ) {
            int inner = mate(outer);
            int next = above(outer);
            base[outer] = meeting;
            base[inner] = meeting;
            label[inner] = BRIDGED;
            bridge[inner] = closing;
            enqueue(inner);
            outer = next;
        }
    }

    /** Matches an arc between two trees, and flips the alternating paths from its ends to their roots. */
    private void rematch(int joining) {
        pending.addInt(joining);
        pending.addInt(joining ^ 1);
        while (pending.size() > 0) {
            int arc = pending.popInt();
            int node = nodeOf(graph.tail(arc));
            int old = blossoms.link(node);
            blossoms.setLink(node, arc);
            int jilted = old == NONE ? NONE : nodeOf(graph.head(old));
            if (jilted == NONE || blossoms.link(jilted) != (old ^ 1)) {
                continue;
            }
            if (label[node] == BRIDGED) {
                pending.addInt(bridge[node]);
                pending.addInt(bridge[node] ^ 1);
            } else {
                blossoms.setLink(jilted, way[jilted]);
                pending.addInt(way[jilted] ^ 1);
            }
        }
    }
}
