package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.WideBoard;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Replaces parts of a walk with routes through free cells that are at least as long. Equal ones move free cells about. */
final class Detours {
    /** The free cells that most attempts explore. */
    private static final int REACH = 32;

    /** One attempt in so many explores a whole free region, which is how a walk finds the far side of a long wall. */
    private static final int FAR_ODDS = 8;

    private final WideBoard board;
    private final SplittableRandom random;

    /** By cell: one more than its index in the old walk while it is in use, or 0 if it is free. */
    private final int[] place;

    private final int[] seenBy;
    private int attempt;
    /** By cell: the cell from which the latest attempt reached it. */
    private final int[] cameFrom;

    /** The last free cell of the best detour, and how many it has. */
    private int bestEnd;

    private int bestSize;
    private long work;

    Detours(WideBoard board, SplittableRandom random) {
        this.board = board;
        this.random = random;
        place = new int[board.size()];
        seenBy = new int[board.size()];
        cameFrom = new int[board.size()];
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
        work = 0;
        for (int index = 0; index < size; ) {
            result[count++] = walk[index];
            int rejoin = explore(walk[index], index, random.nextInt(16) == 0 ? leastGain : 0);
            for (int skipped = index + 1; skipped < rejoin; skipped++) {
                place[walk[skipped]] = 0;
            }
            for (int step = bestSize - 1, cell = bestEnd; step >= 0; step--, cell = cameFrom[cell]) {
                result[count + step] = cell;
                place[cell] = index + 1;
            }
            count += bestSize;
            index = rejoin;
        }
        return count;
    }

    /** The cells that the latest rewrite explored. */
    long work() {
        return work;
    }

    /** A random depth-first search, whose routes are long. Returns the index at which the best of them rejoins. */
    private int explore(int from, int index, int leastGain) {
        attempt++;
        bestSize = 0;
        int rejoin = index + 1;
        int bestGain = leastGain - 1;
        int reach = work < board.size() && random.nextInt(FAR_ODDS) == 0 ? board.size() : REACH;
        for (int cell = from, size = 0, explored = 0; explored < reach; ) {
            int next = unseenFreeNeighbour(cell);
            if (next < 0) {
                if (size-- == 0) {
                    break;
                }
                cell = cameFrom[cell];
                continue;
            }
            seenBy[next] = attempt;
            cameFrom[next] = cell;
            cell = next;
            size++;
            explored++;
            work++;
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                int later = place[next + board.offset(direction)] - 1;
                int gain = size + 1 - (later - index);
                if (later > index && gain > bestGain && (gain > 0 || random.nextBoolean())) {
                    bestGain = gain;
                    rejoin = later;
                    bestSize = size;
                    bestEnd = next;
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
