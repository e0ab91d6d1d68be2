package dev.tempter.internal.sweep.dense;

import java.util.Arrays;

/**
 * Numbers the ways in which strands can pair up so many ends on the frontier. Strands cannot cross, so a pairing reads
 * like brackets, with a {@link #LOOSE} end for each terminal, start or door, that lies behind the frontier: {@code (*())}
 * is the partners {@code 4, LOOSE, 3, 2, 0}.
 *
 * <p>A loose end lies within as many brackets as there are strands around its terminal. Few fit around one near the
 * border, and leaving out the deeper pairings saves most of them.
 */
final class Pairings {
    /** The partner of an end whose strand leads to a terminal. */
    static final int LOOSE = -1;

    /** Marks an end that {@link #rank} is to pass over. */
    static final int GONE = -2;

    static final int NO_RANK = -1;

    private static final int SETS_OF_TERMINALS = 4;

    private final int depths;

    /** For each terminal, ascending. */
    private final int[] maxDepths;

    /** The ways to finish a pairing: by the ends left, the brackets open, and the set of terminals still to place. */
    private final int[] ways;

    /** By the width of the frontier; 0 until asked for. */
    private final double[] states;

    Pairings(int maxEnds, int... maxDepths) {
        this.maxDepths = maxDepths.clone();
        Arrays.sort(this.maxDepths);
        states = new double[maxEnds + 1];
        depths = maxEnds / 2 + 2;
        ways = new int[(maxEnds + 1) * depths * SETS_OF_TERMINALS];
        ways[at(0, 0, 0)] = 1;
        for (int left = 1; left <= maxEnds; left++) {
            for (int depth = 0; depth <= Math.min(left, maxEnds - left); depth++) {
                for (int unplaced = 0; unplaced <= allTerminals(); unplaced++) {
                    int rest = afterLoose(depth, unplaced);
                    ways[at(left, depth, unplaced)] = opening(left, depth, unplaced)
                            + closing(left, depth, unplaced)
                            + (rest < 0 ? 0 : ways[at(left - 1, depth, rest)]);
                }
            }
        }
    }

    int terminals() {
        return maxDepths.length;
    }

    /** How many pairings there are. With both terminals, the one of no ends is the complete walk. */
    int size(int ends) {
        return ends == 0 && terminals() == 2 ? 1 : ways[at(ends, 0, allTerminals())];
    }

    /** The states of a frontier of so many columns, over all masks. */
    double states(int columns) {
        if (states[columns] == 0) {
            double masks = 1;
            for (int ends = 0; ends <= columns; ends++) {
                states[columns] += masks * size(ends);
                masks = masks * (columns - ends) / (ends + 1);
            }
        }
        return states[columns];
    }

    /** The number of the pairing whose ends are the {@code ends} that are not {@link #GONE}, or {@link #NO_RANK}. */
    int rank(int[] partners, int ends) {
        int rank = 0;
        int depth = 0;
        int unplaced = allTerminals();
        for (int end = 0, left = ends; left > 0; end++) {
            if (partners[end] == GONE) {
                continue;
            }
            if (partners[end] > end) {
                depth++;
            } else if (partners[end] != LOOSE) {
                rank += opening(left, depth--, unplaced);
            } else {
                rank += opening(left, depth, unplaced) + closing(left, depth, unplaced);
                unplaced = afterLoose(depth, unplaced);
                if (unplaced < 0) {
                    return NO_RANK;
                }
            }
            left--;
        }
        return rank;
    }

    /** The partners of the pairing with a number. */
    int[] unrank(int rank, int ends) {
        int[] partners = new int[ends];
        int[] unclosed = new int[ends];
        int depth = 0;
        int unplaced = allTerminals();
        for (int end = 0, rest = rank; end < ends; end++) {
            int opening = opening(ends - end, depth, unplaced);
            int closing = closing(ends - end, depth, unplaced);
            if (rest < opening) {
                unclosed[depth++] = end;
            } else if (rest < opening + closing) {
                rest -= opening;
                partners[end] = unclosed[--depth];
                partners[partners[end]] = end;
            } else {
                rest -= opening + closing;
                partners[end] = LOOSE;
                unplaced = afterLoose(depth, unplaced);
            }
        }
        return partners;
    }

    private int opening(int left, int depth, int unplaced) {
        return ways[at(left - 1, depth + 1, unplaced)];
    }

    private int closing(int left, int depth, int unplaced) {
        return depth == 0 ? 0 : ways[at(left - 1, depth - 1, unplaced)];
    }

    /** Gives a loose end to the most cramped terminal that allows its depth; returns those left, or -1 if none does. */
    private int afterLoose(int depth, int unplaced) {
        for (int terminal = 0; terminal < terminals(); terminal++) {
            if ((unplaced >> terminal & 1) != 0 && depth <= maxDepths[terminal]) {
                return unplaced ^ 1 << terminal;
            }
        }
        return -1;
    }

    private int at(int left, int depth, int unplaced) {
        return (left * depths + depth) * SETS_OF_TERMINALS + unplaced;
    }

    private int allTerminals() {
        return (1 << terminals()) - 1;
    }
}
