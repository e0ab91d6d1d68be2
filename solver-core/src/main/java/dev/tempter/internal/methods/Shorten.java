package dev.tempter.internal.methods;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Makes the wanted lengths below the longest walk out of that walk. It replaces random parts with shortest routes
 * until the walk is near enough to such a length for pushes, or their reverse, to do the rest.
 */
public final class Shorten implements Method {
    /** The shortcuts that are tried for one length. */
    private static final int ATTEMPTS = 32;

    /** A part may be this much longer than the steps to lose, since its replacement has a length too. */
    private static final int SPARE_STEPS = 64;

    @Override
    public boolean run(Turn turn) {
        Block block = turn.block();
        Meter meter = turn.meter();
        SplittableRandom random = new SplittableRandom(meter.nodes());
        // A length that is missed may well have no walk, so only later runs go on for long after misses.
        for (int missed = 0; missed < 2 * Math.pow(4, turn.number()) && !meter.poll(); ) {
            Lengths wanted = turn.wanted().within(0, block.longestWalk().length - 2);
            if (wanted.isEmpty()) {
                break;
            }
            int length = wanted.ceiling(random.nextInt(wanted.min(), wanted.max() + 1));
            aimAt(length, block, random, meter);
            missed = meter.counters().call(Technique.STRETCH, block.known().contains(length)) ? 0 : missed + 1;
        }
        return true;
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
