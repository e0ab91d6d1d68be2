package dev.tempter.internal.count;

import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Meter;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shortest walks of a board. They get nearer with every step and cannot meet themselves, so they need no frontier. */
final class ShortestWalks {
    private ShortestWalks() {}

    /** How many there are; null if the meter stopped. */
    static @Nullable BigInteger count(WideBoard board, MemoryBudget memory, Meter meter) {
        return memory.lend(2L * Integer.BYTES * board.size(), meter, () -> count(board, meter));
    }

    private static @Nullable BigInteger count(WideBoard board, Meter meter) {
        int[] fromDoor = board.distancesFrom(board.door());
        Map<Integer, BigInteger> ways = Map.of(board.start(), BigInteger.ONE);
        for (int left = fromDoor[board.start()] - 1; left >= 0; left--) {
            if (meter.spend(ways.size())) {
                return null;
            }
            Map<Integer, BigInteger> nearer = new HashMap<>();
            for (Map.Entry<Integer, BigInteger> entry : ways.entrySet()) {
                for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                    int neighbour = entry.getKey() + board.offset(direction);
                    if (fromDoor[neighbour] == left) {
                        nearer.merge(neighbour, entry.getValue(), BigInteger::add);
                    }
                }
            }
            ways = nearer;
        }
        return ways.get(board.door());
    }
}
