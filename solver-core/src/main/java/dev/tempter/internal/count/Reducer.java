package dev.tempter.internal.count;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Chain;
import dev.tempter.internal.rules.WideRules;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Reduced} form of a maze. Each pass over a large board is charged to the memory budget. */
final class Reducer {
    /** Two arrays of distances, and a queue or a list of cells. */
    private static final int BYTES_FOR_DISTANCES = 16;

    /** The search for blocks, and their lists of cells. */
    private static final int BYTES_FOR_CHAIN = 40;

    /** Up to here the passes are quick, and worth making first: they may show that there is no walk to count. */
    private static final int HUGE_CELLS = 1 << 20;

    private final Settings settings;
    private final Meter meter;

    Reducer(Settings settings, Meter meter) {
        this.settings = settings;
        this.meter = meter;
    }

    /** For the walks of all lengths; null if the meter stopped. */
    @Nullable
    Reduced forAll(Maze maze) {
        WideBoard board = WideBoard.of(maze);
        return refuses(board, Integer.MAX_VALUE) ? null : chain(board, 0, maze.rows() * maze.columns());
    }

    /** For the walks of one length; null if the meter stopped. */
    @Nullable
    Reduced forLength(Maze maze, int steps) {
        WideBoard board = WideBoard.of(maze);
        boolean plausible = (steps + maze.manhattan()) % 2 == 0 && steps <= WideRules.mostSteps(board, true);
        if (plausible && refuses(board, steps)) {
            return null;
        }
        if (!settings.has(Technique.DISTANCE)) {
            return chain(board, steps, steps);
        }
        Reduced near = pass(board, BYTES_FOR_DISTANCES, () -> near(board, steps));
        return near instanceof Reduced.Chained uncut && uncut.parts().isEmpty()
                ? chain(uncut.board(), steps, steps)
                : near;
    }

    private boolean refuses(WideBoard board, int most) {
        if (board.rows() * board.columns() > HUGE_CELLS && WideStart.isTooWide(board, most, meter)) {
            meter.stopFor(Reason.WIDTH);
        }
        return meter.stopped();
    }

    /** A walk through a cell is at least as long as the shortest ways to it and from it. Leaves the chain to be cut, unless there are too few spare steps for that to pay. */
    private @Nullable Reduced near(WideBoard board, int steps) {
        int[] fromStart = board.distancesFrom(board.start());
        int shortest = fromStart[board.door()];
        if (shortest > steps) {
            return new Reduced.Refuted(shortest == WideBoard.UNREACHED ? Technique.REACH : Technique.DISTANCE);
        }
        if (meter.poll()) {
            return null;
        }
        int[] fromDoor = board.distancesFrom(board.door());
        int[] near = new int[board.openCells()];
        int count = 0;
        for (int cell = 0; cell < board.size(); cell++) {
            if (fromStart[cell] <= steps && fromDoor[cell] <= steps - fromStart[cell]) {
                near[count++] = cell;
            }
        }
        WideBoard cropped =
                count == near.length ? board : board.crop(Arrays.copyOf(near, count), board.start(), board.door());
        return steps - shortest <= NearWalks.FEW_SPARE_STEPS
                ? Reduced.Chained.whole(cropped, steps)
                : new Reduced.Chained(cropped, List.of(), 0);
    }

    private @Nullable Reduced chain(WideBoard board, int least, int most) {
        return pass(board, BYTES_FOR_CHAIN, () -> {
            if (board.shortestWalk().length == 0) {
                return new Reduced.Refuted(Technique.REACH);
            }
            return meter.poll() ? null : cut(board, least, most);
        });
    }

    private Reduced cut(WideBoard board, int least, int most) {
        boolean byBlocks = settings.has(Technique.BLOCKS);
        Chain chain = new Chain(board, byBlocks, part -> new Block(part, settings, Workers.ALONE, false));
        if (chain.possible().within(least, most).isEmpty()) {
            return new Reduced.Refuted(byBlocks ? Technique.BLOCKS : Stage.CELLS);
        }
        List<Reduced.Factor> parts = new ArrayList<>();
        for (Block block : chain.blocks()) {
            Lengths window = chain.share(block, least, most);
            parts.add(new Reduced.Factor(block.board(), window.min(), window.max()));
        }
        return new Reduced.Chained(board, parts, chain.corridorSteps());
    }

    private @Nullable Reduced pass(WideBoard board, int bytesPerCell, Supplier<@Nullable Reduced> work) {
        if (board.size() > 64 * Long.SIZE) {
            meter.expectLongCase();
        }
        return meter.poll() ? null : settings.memory().lend((long) bytesPerCell * board.size(), meter, work);
    }
}
