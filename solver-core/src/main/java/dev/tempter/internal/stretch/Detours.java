package dev.tempter.internal.stretch;

import dev.tempter.internal.board.WideBoard;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Replaces parts of a walk with routes through free cells that are at least as long. Equal ones move free cells about. */
final class Detours {
    /** The most free cells that one attempt explores. */
    private static final int REACH = 48;

    private final WideBoard board;
    private final SplittableRandom random;

    /** By cell: one more than its index in the old walk while it is in use, or 0 if it is free. */
    private final int[] place;

    private final int[] seenBy;
    private int attempt;
    private final int[] stack = new int[REACH];
    private final int[] best = new int[REACH];
    private int bestSize;

    Detours(WideBoard board, SplittableRandom random) {
        this.board = board;
        this.random = random;
        place = new int[board.size()];
        seenBy = new int[board.size()];
    }

    /**
     * Copies a walk, taking detours on the way.
     *
     * @param leastGain the steps that a detour must add; below 0 to get out of a rut
     * @return the number of cells in the new walk
     */
    int rewrite(int[] walk, int size, int[] result, int leastGain) {
        Arrays.fill(place, 0);
        for (int index = 0; index < size; index++) {
            place[walk[index]] = index + 1;
        }
        int count = 0;
        for (int index = 0; index < size; ) {
            result[count++] = walk[index];
            int rejoin = explore(walk[index], index, random.nextInt(16) == 0 ? leastGain : 0);
            for (int skipped = index + 1; skipped < rejoin; skipped++) {
                place[walk[skipped]] = 0;
            }
            for (int step = 0; step < bestSize; step++) {
                result[count++] = best[step];
                place[best[step]] = index + 1;
            }
            index = rejoin;
        }
        return count;
    }

    /** A random depth-first search, whose routes are long. Returns the index at which the best of them rejoins. */
    private int explore(int from, int index, int leastGain) {
        attempt++;
        bestSize = 0;
        int rejoin = index + 1;
        int bestGain = leastGain - 1;
        for (int size = 0, explored = 0; explored < REACH; ) {
            int next = unseenFreeNeighbour(size == 0 ? from : stack[size - 1]);
            if (next < 0) {
                if (size-- == 0) {
                    break;
                }
                continue;
            }
            seenBy[next] = attempt;
            stack[size++] = next;
            explored++;
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                int later = place[next + board.offset(direction)] - 1;
                int gain = size + 1 - (later - index);
                if (later > index && gain > bestGain && (gain > 0 || random.nextBoolean())) {
                    bestGain = gain;
                    rejoin = later;
                    bestSize = size;
                    System.arraycopy(stack, 0, best, 0, size);
                }
            }
        }
        return rejoin;
    }

    private int unseenFreeNeighbour(int cell) {
        int ways = 0;
        for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
            int neighbour = cell + board.offset(direction);
            ways |= place[neighbour] == 0 && seenBy[neighbour] != attempt && board.isOpen(neighbour)
                    ? 1 << direction
                    : 0;
        }
        if (ways == 0) {
            return -1;
        }
        int first = random.nextInt() & 3;
        return cell + board.offset((first + Integer.numberOfTrailingZeros((ways | ways << 4) >> first)) & 3);
    }
}
