package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.work.MemoryLease;

/** The moves of one step of a wide sweep, in the order of the states that they lead to. States go by their numbers. */
final class Arrivals {
    private final int[] firsts;
    private final int[] sources;
    private final byte[] choices;

    private Arrivals(int[] firsts, int[] sources, byte[] choices) {
        this.firsts = firsts;
        this.sources = sources;
        this.choices = choices;
    }

    /** The first move that leads to a state; its others follow. */
    int first(int state) {
        return firsts[state];
    }

    int source(int move) {
        return sources[move];
    }

    /** As in {@link Frontier#choice}. */
    int choice(int move) {
        return choices[move];
    }

    /** Collects the moves as a step makes them. */
    static final class Builder implements Stepper.Listener {
        private static final int FIELDS = 3;

        private final int stride;
        private final MemoryLease lease;
        private final int[] moves;
        private int end;

        Builder(int states, VertexPlan step, int stride, MemoryLease lease) {
            this.stride = stride;
            this.lease = lease;
            moves = lease.ints((long) FIELDS * states * step.mostSuccessors());
        }

        @Override
        public void moved(int source, int choice, int target) {
            moves[end++] = target / stride;
            moves[end++] = source / stride;
            moves[end++] = choice;
        }

        /** Sorts them by counting, given how many states they lead to. */
        Arrivals build(int states) {
            int[] firsts = lease.ints(states + 1L);
            int[] sources = lease.ints(end / FIELDS);
            lease.take(sources.length);
            byte[] choices = new byte[sources.length];
            for (int at = 0; at < end; at += FIELDS) {
                firsts[moves[at]]++;
            }
            for (int state = 0; state < states; state++) {
                firsts[state + 1] += firsts[state];
            }
            for (int at = 0; at < end; at += FIELDS) {
                int move = --firsts[moves[at]];
                sources[move] = moves[at + 1];
                choices[move] = (byte) moves[at + 2];
            }
            lease.release(moves);
            return new Arrivals(firsts, sources, choices);
        }
    }
}
