package dev.tempter.internal.count;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Chain;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.sweep.order.Hopeless;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;
import org.agrona.collections.IntArrayQueue;
import org.jspecify.annotations.Nullable;

/**
 * Tells that a huge board is too wide to count, with a bit for each cell where cutting it into blocks takes 40 bytes.
 *
 * <p>It floods the board from the door until it meets the patch of cells around the start. Some walk leaves the patch
 * there for good, so each block of the patch between the start and that cell lies within a block that must be swept.
 */
final class WideStart {
    /** A patch whose box has more cells than this for each of its own is mostly corridor, and not worth a look. */
    private static final int MAX_BOX_PER_CELL = 16;

    private record Gate(int cell, int stepsFromDoor) {}

    private WideStart() {}

    /** Whether a block that is too wide lies within reach of walks of at most so many steps. */
    static boolean isTooWide(WideBoard board, int most, Meter meter) {
        int[] cells = Hopeless.patch(board, board.start());
        Gate gate = gate(board, cells, meter);
        if (gate == null) {
            return false;
        }
        WideBoard patch = board.crop(cells, board.start(), gate.cell());
        if (patch.size() > MAX_BOX_PER_CELL * cells.length) {
            return false;
        }
        int radius = Arrays.stream(patch.distancesFrom(patch.start()))
                .filter(steps -> steps != WideBoard.UNREACHED)
                .max()
                .orElse(0);
        // No cell of the patch is further out of the way than there and back, and then on to the gate.
        return 3 * radius + gate.stepsFromDoor() < most
                && new Chain(patch, true, part -> new Block(part, Settings.DEFAULT, Workers.ALONE, false))
                        .blocks().stream()
                                .anyMatch(block -> Hopeless.isWideAround(
                                        block.board(), block.board().start(), Workers.ALONE, meter));
    }

    /** The patch's cell that is nearest to the door; null if none leads there or the meter stopped. */
    private static @Nullable Gate gate(WideBoard board, int[] patch, Meter meter) {
        long[] inPatch = Bits.create(board.size());
        for (int cell : patch) {
            Bits.set(inPatch, cell);
        }
        long[] unseen = board.copyOfOpen();
        Bits.clear(unseen, board.door());
        IntArrayQueue queue = new IntArrayQueue();
        queue.addInt(board.door());
        for (int steps = 0; !queue.isEmpty() && !meter.poll(); steps++) {
            for (int left = queue.size(); left > 0; left--) {
                int cell = queue.pollInt();
                if (Bits.get(inPatch, cell)) {
                    return new Gate(cell, steps);
                }
                for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                    int neighbour = cell + board.offset(direction);
                    if (Bits.get(unseen, neighbour)) {
                        Bits.clear(unseen, neighbour);
                        queue.addInt(neighbour);
                    }
                }
            }
        }
        return null;
    }
}
