package dev.tempter.internal.count;

import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.wide.MemoryLease;
import dev.tempter.internal.work.Meter;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shortest walks of a board. They get nearer with every step and cannot meet themselves, so they need no frontier. */
final class ShortestWalks {
    /** A distance, a place in the queue and a reference. */
    static final int BYTES_PER_CELL = 12;

    private static final int BYTES_PER_NUMBER = 64;

    private final WideBoard board;
    private final int[] fromDoor;

    /** By cell: the shortest walks from it to the door. */
    private final @Nullable BigInteger[] ways;

    /**
     * Meaningless if the meter stopped.
     *
     * @param keep pays for keeping every cell's count, which only {@link #walk} needs
     */
    ShortestWalks(WideBoard board, @Nullable MemoryLease keep, Meter meter) {
        this.board = board;
        fromDoor = board.distancesFrom(board.door());
        ways = new BigInteger[board.size()];
        ways[board.door()] = BigInteger.ONE;
        int[] queue = new int[board.openCells()];
        queue[0] = board.door();
        for (int head = 0, tail = 1; queue[head] != board.start() && !meter.tick(); head++) {
            int cell = queue[head];
            BigInteger own = waysFrom(cell);
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                int further = cell + board.offset(direction);
                if (fromDoor[further] == fromDoor[cell] + 1) {
                    if (ways[further] == null) {
                        queue[tail++] = further;
                    }
                    ways[further] = waysFrom(further).add(own);
                }
            }
            if (keep == null) {
                ways[cell] = null;
            } else {
                keep.take(BYTES_PER_NUMBER + own.bitLength() / Byte.SIZE);
            }
        }
    }

    BigInteger count() {
        return waysFrom(board.start());
    }

    /** The board's cells along the walk whose rank is given. */
    int[] walk(BigInteger rank) {
        int[] cells = new int[fromDoor[board.start()] + 1];
        cells[0] = board.start();
        BigInteger rest = rank;
        for (int step = 1, direction = 0; step < cells.length; ) {
            int nearer = cells[step - 1] + board.offset(direction++);
            BigInteger through = fromDoor[nearer] == cells.length - 1 - step ? waysFrom(nearer) : BigInteger.ZERO;
            if (rest.compareTo(through) < 0) {
                cells[step++] = nearer;
                direction = 0;
            } else {
                rest = rest.subtract(through);
            }
        }
        return cells;
    }

    private BigInteger waysFrom(int cell) {
        return Objects.requireNonNullElse(ways[cell], BigInteger.ZERO);
    }
}
