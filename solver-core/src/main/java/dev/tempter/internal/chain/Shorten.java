package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Makes the wanted lengths below the longest walk out of that walk. It replaces random parts with shortest routes
 * until the walk is near enough to such a length for pushes, or their reverse, to do the rest.
 *
 * @param patience how many lengths in a row may be missed
 */
public record Shorten(long patience) implements BlockTechnique {
    /** The shortcuts that are tried for one length. */
    private static final int ATTEMPTS = 32;

    /** A part may be this much longer than the steps to lose, since its replacement has a length too. */
    private static final int SPARE_STEPS = 64;

    @Override
    public @Nullable Stage stage(Settings settings) {
        return settings.has(Technique.STRETCH) ? Technique.STRETCH : null;
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        SplittableRandom random = new SplittableRandom(meter.nodes());
        for (long missed = 0; missed < patience && !meter.poll(); ) {
            Lengths wanted = inquiry.wanted(block).within(0, block.longestWalk().length - 2);
            if (wanted.isEmpty()) {
                return;
            }
            int length = wanted.ceiling(random.nextInt(wanted.min(), wanted.max() + 1));
            aimAt(length, block, random, meter);
            missed = meter.counters().call(Technique.STRETCH, block.known().contains(length)) ? 0 : missed + 1;
        }
    }

    private static void aimAt(int length, Block block, SplittableRandom random, Meter meter) {
        WideBoard board = block.board();
        int[] walk = block.longestWalk();
        for (int left = ATTEMPTS; left > 0 && !block.known().contains(length) && !meter.spend(board.size()); left--) {
            int span = 1 + random.nextInt(Math.min(walk.length - 1, walk.length - length + SPARE_STEPS));
            int[] shorter = withShortcut(board, walk, random.nextInt(walk.length - span), span);
            block.learn(shorter);
            walk = shorter.length > length ? shorter : walk;
        }
    }

    private static int[] withShortcut(WideBoard board, int[] walk, int from, int span) {
        long[] free = board.copyOfOpen();
        for (int index = 0; index < walk.length; index++) {
            if (index < from || index > from + span) {
                Bits.clear(free, walk[index]);
            }
        }
        int[] route = board.shortestRoute(free, walk[from], walk[from + span]);
        int[] result = Arrays.copyOf(walk, walk.length - span - 1 + route.length);
        System.arraycopy(route, 0, result, from, route.length);
        System.arraycopy(walk, from + span + 1, result, from + route.length, walk.length - from - span - 1);
        return result;
    }
}
