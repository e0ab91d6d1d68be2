package dev.tempter.internal.policy;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.EngineContract;
import java.util.Random;
import java.util.function.Function;

/** The code for large boards, forced onto boards that the oracle can check. */
class WideContractTest extends EngineContract {
    @Override
    protected Workers workers() {
        return Workers.ALONE;
    }

    @Override
    protected Settings settings(Random random) {
        return Settings.DEFAULT;
    }

    @Override
    protected Function<Board, Maze> mazes(Random random) {
        return board -> Boards.asWide(board.maze());
    }

    @Override
    protected int exhaustiveCells() {
        return 9;
    }
}
