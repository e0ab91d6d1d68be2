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
        int fewer = pairings.size(ends - 2);
        Moves[] moves = empty(ends - 1, fewer, size, size, fewer);
        for (int rank = 0; rank < size && !shouldStop(rank, meter); rank++) {
            int[] partners = pairings.unrank(rank, ends);
            for (int place = 0; place < ends - 1; place++) {
                if (partners[place] == place + 1) {
                    // Joining the two ends of one strand would close a loop, but a new strand looks just so.
                    moves[place].begin.include(rankJoined(pairings, partners, place), rank);
                } else {
                    moves[place].finish.include(rank, rankJoined(pairings, partners, place));
                }
            }
        }
        return moves;
    }

    /** At a terminal, by the place of its one end among so many; meaningless if the meter stopped. */
    static Moves[] atTerminal(Pairings before, Pairings after, int ends, Meter meter) {
        Moves[] moves = empty(ends, before.size(ends - 1), after.size(ends), before.size(ends), after.size(ends - 1));
        for (int rank = 0; rank < after.size(ends) && !shouldStop(rank, meter); rank++) {
            int[] partners = after.unrank(rank, ends);
            for (int place = 0; place < ends; place++) {
                if (partners[place] == LOOSE) {
                    partners[place] = GONE;
                    moves[place].begin.include(before.rank(partners, ends - 1), rank);
                    partners[place] = LOOSE;
                }
            }
        }
        for (int rank = 0; rank < before.size(ends) && !shouldStop(rank, meter); rank++) {
            int[] partners = before.unrank(rank, ends);
            for (int place = 0; place < ends; place++) {
                int[] rest = partners.clone();
                rest[place] = GONE;
                moves[place].finish.include(rank, rankLinked(after, rest, ends - 1, partners[place], LOOSE));
            }
        }
        return moves;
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

    /** For so many places, given the numbers of pairings that each of the two moves goes from and to. */
    private static Moves[] empty(int places, int beginFrom, int beginTo, int finishFrom, int finishTo) {
        Moves[] moves = new Moves[places];
        for (int place = 0; place < places; place++) {
            moves[place] = new Moves(new Transfer(beginFrom, beginTo), new Transfer(finishFrom, finishTo));
        }
        return moves;
    }
}
