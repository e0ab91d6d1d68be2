package dev.tempter.internal.sweep;

import dev.tempter.internal.work.MemoryLease;

/** The moves of one step of a sweep that numbers its walks, by the states that they lead to. States go by their numbers. */
public final class Arrivals {
    private static final int FIELDS = 3;

    private final MemoryLease lease;

    /** Until they are sorted, the target, source and choice of each move. */
    private int[] made;

    private int end;
    private int[] firsts = {};
    private int[] sources = {};
    private byte[] choices = {};

    public Arrivals(long mostMoves, MemoryLease lease) {
        this.lease = lease;
        made = lease.ints(FIELDS * mostMoves);
    }

    /** The choice is what tells the moves from one source apart, and fits a byte. */
    public void add(int source, int choice, int target) {
        made[end++] = target;
        made[end++] = source;
        made[end++] = choice;
    }

    /** Sorts the moves by counting, given how many states they lead to. They can then be read, by any thread. */
    public void sort(int states) {
        firsts = lease.ints(states + 1L);
        sources = lease.ints(end / FIELDS);
        lease.take(sources.length);
        choices = new byte[sources.length];
        for (int at = 0; at < end; at += FIELDS) {
            firsts[made[at]]++;
        }
        for (int state = 0; state < states; state++) {
            firsts[state + 1] += firsts[state];
        }
        for (int at = 0; at < end; at += FIELDS) {
            int move = --firsts[made[at]];
            sources[move] = made[at + 1];
            choices[move] = (byte) made[at + 2];
        }
        lease.release(made);
        made = new int[0];
    }

    /** The first move that leads to a state; its others follow. */
    public int first(int state) {
        return firsts[state];
    }

    public int source(int move) {
        return sources[move];
    }

    public int choice(int move) {
        return choices[move];
    }
}
