package dev.tempter.internal.sweep.dense;

import static dev.tempter.internal.sweep.dense.Pairings.GONE;
import static dev.tempter.internal.sweep.dense.Pairings.LOOSE;
import static dev.tempter.internal.sweep.dense.Pairings.NO_RANK;

import dev.tempter.internal.work.Meter;

/**
 * The moves that change a pairing, at one place in it.
 *
 * @param begin adds ends there: two for a new strand, or a loose one at a terminal
 * @param finish takes as many away: joins two strands, or leads one into a terminal
 */
record Moves(Transfer begin, Transfer finish) {
    private static final int POLL_PAIRINGS = 1024;

    /** At an edge, by the place of the first of its two ends among so many; meaningless if the meter stopped. */
    static Moves[] atEdge(Pairings pairings, int ends, Meter meter) {
        int size = pairings.size(ends);
        Transfer.Builder[] begin = builders(ends - 1, pairings.size(ends - 2), size);
        Transfer.Builder[] finish = builders(ends - 1, size, pairings.size(ends - 2));
        for (int rank = 0; rank < size && !shouldStop(rank, meter); rank++) {
            int[] partners = pairings.unrank(rank, ends);
            for (int place = 0; place < ends - 1; place++) {
                if (partners[place] == place + 1) {
                    // Joining the two ends of one strand would close a loop, but a new strand looks just so.
                    begin[place].add(rankJoined(pairings, partners, place), rank);
                } else {
                    finish[place].add(rank, rankJoined(pairings, partners, place));
                }
            }
        }
        return build(begin, finish);
    }

    /** At a terminal, by the place of its one end among so many; meaningless if the meter stopped. */
    static Moves[] atTerminal(Pairings before, Pairings after, int ends, Meter meter) {
        Transfer.Builder[] begin = builders(ends, before.size(ends - 1), after.size(ends));
        Transfer.Builder[] finish = builders(ends, before.size(ends), after.size(ends - 1));
        for (int rank = 0; rank < after.size(ends) && !shouldStop(rank, meter); rank++) {
            int[] partners = after.unrank(rank, ends);
            for (int place = 0; place < ends; place++) {
                if (partners[place] == LOOSE) {
                    partners[place] = GONE;
                    begin[place].add(before.rank(partners, ends - 1), rank);
                    partners[place] = LOOSE;
                }
            }
        }
        for (int rank = 0; rank < before.size(ends) && !shouldStop(rank, meter); rank++) {
            int[] partners = before.unrank(rank, ends);
            for (int place = 0; place < ends; place++) {
                int[] rest = partners.clone();
                rest[place] = GONE;
                finish[place].add(rank, rankLinked(after, rest, ends - 1, partners[place], LOOSE));
            }
        }
        return build(begin, finish);
    }

    private static int rankJoined(Pairings pairings, int[] partners, int place) {
        int[] rest = partners.clone();
        rest[place] = GONE;
        rest[place + 1] = GONE;
        return partners[place] == place + 1
                ? pairings.rank(rest, rest.length - 2)
                : rankLinked(pairings, rest, rest.length - 2, partners[place], partners[place + 1]);
    }

    /** Makes two far ends partners. Two loose ones complete the walk, which counts only if no other strand is left. */
    private static int rankLinked(Pairings pairings, int[] partners, int ends, int one, int other) {
        if (one == LOOSE && other == LOOSE) {
            return ends == 0 ? 0 : NO_RANK;
        }
        if (one != LOOSE) {
            partners[one] = other;
        }
        if (other != LOOSE) {
            partners[other] = one;
        }
        return pairings.rank(partners, ends);
    }

    private static boolean shouldStop(int rank, Meter meter) {
        return rank % POLL_PAIRINGS == 0 && meter.poll();
    }

    private static Transfer.Builder[] builders(int places, int sourceSize, int targetSize) {
        Transfer.Builder[] builders = new Transfer.Builder[places];
        for (int place = 0; place < places; place++) {
            builders[place] = new Transfer.Builder(sourceSize, targetSize);
        }
        return builders;
    }

    private static Moves[] build(Transfer.Builder[] begin, Transfer.Builder[] finish) {
        Moves[] moves = new Moves[begin.length];
        for (int place = 0; place < moves.length; place++) {
            moves[place] = new Moves(begin[place].build(), finish[place].build());
        }
        return moves;
    }
}
