package dev.tempter.parallel.internal.split;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.EngineContract;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;

/** The contract again, on far more threads than cores at random split depths, and partly in the wide code. */
class SplitContractTest extends EngineContract implements AutoCloseable {
    private final Pool pool = new Pool(16);

    @Override
    protected Workers workers() {
        return new PoolWorkers(pool);
    }

    @Override
    protected Settings settings(Random random) {
        return Settings.DEFAULT.withSplitDepth(random.nextInt(random.nextInt(4) == 0 ? 70 : 8));
    }

    @Override
    protected Function<Board, Maze> mazes(Random random) {
        return random.nextInt(3) == 0 ? board -> Boards.asWide(board.maze()) : Board::maze;
    }

    @Override
    protected int exhaustiveCells() {
        return 8;
    }

    @Override
    protected List<String> engines() {
        return List.of("split", "auto");
    }

    /** JUnit goes by the annotation, and jqwik by the interface. */
    @AfterEach
    @Override
    public void close() {
        pool.close();
    }
}
