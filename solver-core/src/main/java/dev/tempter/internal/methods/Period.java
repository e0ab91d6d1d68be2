package dev.tempter.internal.methods;

import dev.tempter.Engine;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.sweep.order.JunctionGraph;
import java.math.BigInteger;
import java.util.BitSet;
import org.agrona.collections.IntArrayList;

/**
 * Carries {@code parity} further on a lattice of corridors, such as pillars or streets. Among pillars every corridor has two
 * steps, so all walks may have one length modulo 4, which no search could prove.
 *
 * <p>It finds the remainders with which the door can be reached when cells may be entered again. That is sound for any modulus,
 * since walks are among those ways. It is of use if going along a corridor and back adds nothing.
 */
public final class Period implements Method {
    /** Sets of lengths with very many gaps are slow, so a run judges only the greatest wanted lengths. */
    private static final int MOST_STEPS = 4000;

    /** For a vertex and its edges. */
    private static final long BYTES_PER_VERTEX = 200;

    @Override
    public boolean run(Turn turn) {
        int vertices = JunctionGraph.mostVertices(turn.board());
        // Cells with more than two neighbours are apart on a lattice, so at most half are such.
        if (turn.settings().engine() != Engine.AUTO
                || vertices - 2 > turn.board().openCells() / 2) {
            return false;
        }
        turn.lease().take(BYTES_PER_VERTEX * vertices);
        JunctionGraph graph = JunctionGraph.of(turn.board(), turn.meter());
        int modulus = graph == null ? 0 : modulus(graph);
        if (graph == null || modulus <= 2) {
            return graph == null;
        }
        BitSet remainders = remainders(graph, modulus);
        BitSet refuted = new BitSet();
        for (int length : turn.wanted()
                .within(turn.wanted().max() - MOST_STEPS, Integer.MAX_VALUE)
                .toArray()) {
            if (!remainders.get(length % modulus)) {
                refuted.set(length);
            }
        }
        turn.block().ruleOut(new Lengths(refuted));
        return true;
    }

    /** The greatest number that divides twice the length of every corridor that a walk could take either way. */
    private static int modulus(JunctionGraph graph) {
        BigInteger modulus = BigInteger.ZERO;
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            for (JunctionGraph.Edge edge : graph.edges(vertex)) {
                if (!graph.isTerminal(vertex) && !graph.isTerminal(edge.to())) {
                    modulus = modulus.gcd(BigInteger.valueOf(2L * edge.steps()));
                }
            }
        }
        return modulus.intValue();
    }

    /** A state is a vertex and a remainder. */
    private static BitSet remainders(JunctionGraph graph, int modulus) {
        BitSet atDoor = new BitSet();
        BitSet seen = new BitSet();
        IntArrayList pending = new IntArrayList();
        pending.addInt(JunctionGraph.START);
        while (!pending.isEmpty()) {
            int state = pending.popInt();
            for (JunctionGraph.Edge edge : graph.edges(state / modulus)) {
                int remainder = (state + edge.steps()) % modulus;
                int next = edge.to() * modulus + remainder;
                if (graph.cell(edge.to()) == graph.board().door()) {
                    atDoor.set(remainder);
                } else if (edge.to() != JunctionGraph.START && !seen.get(next)) {
                    seen.set(next);
                    pending.addInt(next);
                }
            }
        }
        return atDoor;
    }
}
