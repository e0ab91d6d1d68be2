package dev.tempter.internal.cover;

import static dev.tempter.internal.cover.Graph.NONE;

import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * The state of a {@link Matching}: the nested blossoms, the duals and the matched arcs. A <i>node</i> is a vertex or a
 * blossom; blossoms are numbered after the vertices. Only blossoms with a positive dual are kept, and each is a plain
 * set of children with no odd cycle stored, so that nests stay shallow and removing an edge breaks no structure.
 */
final class Blossoms {
    /** The parent of the nodes that are in no blossom. */
    static final int TOP = -2;

    final Graph graph;
    private final Journal journal;

    /** By node: the blossom around it, {@link #TOP}, or none for a number that is not in use. */
    private final int[] parent;

    private final int[] nextSibling;

    /** By node: the matched arc that leaves it. Within a blossom these lag behind until {@link #enter} is called. */
    private final int[] link;

    // By blossom, counted from the first.
    private final int[] firstChild;
    private final int[] dual;

    // By vertex: its outermost node, and its own dual plus those of all blossoms around it. Duals are held doubled.
    private final int[] top;
    private final int[] potential;

    /** A bit for each edge. */
    private final int[] removed;

    private final IntArrayList scratch = new IntArrayList();
    private final int vertices;
    private int lastMade;

    Blossoms(Graph graph, Journal journal) {
        this.graph = graph;
        this.journal = journal;
        vertices = graph.vertices();
        firstChild = new int[vertices / 2 + 1];
        dual = new int[firstChild.length];
        parent = new int[vertices + firstChild.length];
        nextSibling = new int[parent.length];
        link = new int[parent.length];
        top = new int[vertices];
        potential = new int[vertices];
        removed = new int[graph.edges() / Integer.SIZE + 1];
        Arrays.fill(parent, 0, vertices, TOP);
        Arrays.fill(parent, vertices, parent.length, NONE);
        Arrays.fill(link, NONE);
        Arrays.setAll(top, vertex -> vertex);
    }

    int nodes() {
        return parent.length;
    }

    boolean isBlossom(int node) {
        return node >= vertices;
    }

    int parent(int node) {
        return parent[node];
    }

    int firstChild(int blossom) {
        return firstChild[blossom - vertices];
    }

    int nextSibling(int node) {
        return nextSibling[node];
    }

    int link(int node) {
        return link[node];
    }

    void setLink(int node, int arc) {
        journal.set(link, node, arc);
    }

    int dual(int blossom) {
        return dual[blossom - vertices];
    }

    int potential(int vertex) {
        return potential[vertex];
    }

    boolean isRemoved(int arc) {
        return (removed[arc >> 6] >>> (arc >> 1) & 1) != 0;
    }

    void remove(int arc) {
        journal.set(removed, arc >> 6, removed[arc >> 6] | 1 << (arc >> 1));
    }

    /** The child of a blossom, or of {@link #TOP}, that holds the vertex; none if it lies outside. */
    int childHolding(int scope, int vertex) {
        if (scope == TOP) {
            return top[vertex];
        }
        int node = vertex;
        while (node != TOP && parent[node] != scope) {
            node = parent[node];
        }
        return node == TOP ? NONE : node;
    }

    /** The slack of an arc whose ends share no blossom. For any other, add twice the {@link #sharedDual}. */
    int outerSlack(int arc) {
        return 2 * graph.cost(arc) - potential[graph.tail(arc)] - potential[graph.head(arc)];
    }

    /** The duals of a blossom and of all around it, which the arcs between its children do not pay. */
    int sharedDual(int scope) {
        int sum = 0;
        for (int blossom = scope; blossom != TOP; blossom = parent[blossom]) {
            sum += dual(blossom);
        }
        return sum;
    }

    /** The innermost blossom that holds both ends of the arc, or {@link #TOP}. */
    int scopeOf(int arc) {
        int scope = top[graph.tail(arc)] == top[graph.head(arc)] ? parent[graph.tail(arc)] : TOP;
        while (scope != TOP && childHolding(scope, graph.head(arc)) == NONE) {
            scope = parent[scope];
        }
        return scope;
    }

    /** Appends the node's vertices to a list. */
    void listVertices(int node, IntArrayList list) {
        for (int at = node; ; at = nextSibling[at]) {
            while (isBlossom(at)) {
                at = firstChild(at);
            }
            list.addInt(at);
            while (at != node && nextSibling[at] == NONE) {
                at = parent[at];
            }
            if (at == node) {
                return;
            }
        }
    }

    /** Changes the dual of an outermost node. */
    void raise(int node, int amount) {
        if (isBlossom(node)) {
            journal.set(dual, node - vertices, dual(node) + amount);
        }
        scratch.clear();
        listVertices(node, scratch);
        for (int index = 0; index < scratch.size(); index++) {
            int vertex = scratch.getInt(index);
            journal.set(potential, vertex, potential[vertex] + amount);
            if (top[vertex] != node) {
                journal.set(top, vertex, node);
            }
        }
    }

    /** An empty outermost blossom. Once it has adopted its children, {@link #raise} completes it. */
    int create(int arc) {
        do {
            lastMade = (lastMade + 1) % firstChild.length;
        } while (parent[vertices + lastMade] != NONE);
        int blossom = vertices + lastMade;
        journal.set(parent, blossom, TOP);
        journal.set(firstChild, lastMade, NONE);
        setLink(blossom, arc);
        return blossom;
    }

    void adopt(int blossom, int child) {
        journal.set(parent, child, blossom);
        journal.set(nextSibling, child, firstChild(blossom));
        journal.set(firstChild, blossom - vertices, child);
    }

    /**
     * Hands a blossom's link down to the child that it leaves from, and lists the children that are then unmatched.
     *
     * @return that child, or none if the blossom is unmatched
     */
    int enter(int blossom, IntArrayList unmatched) {
        int entry = link[blossom] == NONE ? NONE : childHolding(blossom, graph.tail(link[blossom]));
        for (int child = firstChild(blossom); child != NONE; child = nextSibling[child]) {
            int partner = link[child] == NONE ? NONE : childHolding(blossom, graph.head(link[child]));
            if (child == entry) {
                setLink(child, link[blossom]);
            } else if (partner == NONE || partner == entry) {
                setLink(child, NONE);
                unmatched.addInt(child);
            }
        }
        return entry;
    }

    /** Lowers the dual of an outermost node. A blossom whose dual is then 0 makes way for its children. */
    void lower(int node, int amount, IntArrayList unmatched) {
        raise(node, -amount);
        if (isBlossom(node) && dual(node) == 0) {
            enter(node, unmatched);
            for (int child = firstChild(node); child != NONE; child = nextSibling[child]) {
                journal.set(parent, child, TOP);
                raise(child, 0);
            }
            journal.set(parent, node, NONE);
        }
    }
}
