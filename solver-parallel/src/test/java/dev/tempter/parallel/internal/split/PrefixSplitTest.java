package dev.tempter.parallel.internal.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.config.Techniques;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.WordSearch;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.parallel.internal.pool.HelperGroup;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrefixSplitTest {
    private static final int THREADS = 4;

    private final List<SplitReport> reports = new CopyOnWriteArrayList<>();
    private final Pool pool = new Pool(THREADS);
    private final Workers workers = new PoolWorkers(pool, reports::add);
    private final Meter meter = new Meter(Limits.NONE);
    private final Walk walk = new Walk();

    @BeforeEach
    void beginCase() {
        meter.begin();
    }

    @AfterEach
    void closePool() {
        pool.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8, 14, 15, 16, 60})
    void prefixesPartitionTheSearch(int depth) {
        // Corner to corner takes an even number of steps, so the whole tree is searched.
        SearchJob job = bareSearch(Board.empty(5, 5), 15);
        Prefixes.Census census = new Prefixes.Census(depth);
        long top = nodesAlone(job, census);

        assertThat(workers.split(together(job), depth, meter, walk)).isEqualTo(Outcome.REFUTED);

        assertThat(reports.get(0).taskNodes()).hasSize(THREADS);
        assertThat(reports.get(0).prefixes()).isEqualTo(census.count());
        assertThat(meter.nodes() - THREADS * top).isEqualTo(nodesAlone(job, Prefixes.WHOLE) - top);
    }

    @Test
    void theChosenDepthGivesEveryThreadManyPrefixes() {
        workers.split(bareSearch(Board.empty(5, 5), 15), 0, meter, walk);

        assertThat(reports.get(0).prefixes()).isGreaterThan(8L * THREADS);
    }

    @Test
    void theFlagStopsSiblingsWithinAFewNodes() {
        SearchJob endless = bareSearch(Boards.ENDLESS, Boards.ENDLESS_STEPS);
        Thread owner = Thread.currentThread();
        Meter probe = new Meter(Limits.NONE.withMaxNodes(100_000));
        probe.begin();
        assertThat(endless.search(Prefixes.WHOLE, probe, walk))
                .as("with no flag")
                .isEqualTo(Outcome.ABORTED);

        Outcome outcome = workers.split(
                together((share, own, found) -> {
                    if (Thread.currentThread() == owner) {
                        found.add(7);
                        return Outcome.FOUND;
                    }
                    // The owner waits for its helpers only once it has raised the flag, so all their nodes come after
                    // that.
                    while (!(LockSupport.getBlocker(owner) instanceof HelperGroup)) {
                        Thread.yield();
                    }
                    return endless.search(share, own, found);
                }),
                2,
                meter,
                walk);

        assertThat(outcome).isEqualTo(Outcome.FOUND);
        assertThat(walk.cell(0)).isEqualTo(7);
        assertThat(reports.get(0).taskNodes()).hasSize(THREADS).allMatch(nodes -> nodes < 5000);
        assertThat(meter.stopped()).isFalse();
    }

    @Test
    void aHelpersFailureStopsTheOthersAndReachesTheOwner() {
        SearchJob endless = bareSearch(Boards.ENDLESS, Boards.ENDLESS_STEPS);
        Thread owner = Thread.currentThread();
        SearchJob failing = together((share, own, found) -> {
            if (Thread.currentThread() != owner) {
                throw new IllegalStateException("broken");
            }
            return endless.search(share, own, found);
        });

        assertThatThrownBy(() -> workers.split(failing, 2, meter, walk)).hasMessage("broken");
    }

    @Test
    void theNodeLimitCoversAllTasksTogether() {
        Meter limited = new Meter(Limits.NONE.withMaxNodes(100_000));
        limited.begin();

        Outcome outcome = workers.split(together(bareSearch(Boards.ENDLESS, Boards.ENDLESS_STEPS)), 4, limited, walk);

        assertThat(outcome).isEqualTo(Outcome.ABORTED);
        assertThat(limited.nodes()).isBetween(100_000L, 150_000L);
    }

    @Test
    void forEachRunsEveryIndexOnceEvenWhenNested() {
        AtomicIntegerArray runs = new AtomicIntegerArray(400);

        pool.forEach(
                20,
                meter,
                (outer, own) -> pool.forEach(20, own, (inner, innermost) -> {
                    runs.incrementAndGet(20 * outer + inner);
                    innermost.tick();
                }));

        assertThat(IntStream.range(0, 400).map(runs::get)).containsOnly(1);
        assertThat(meter.nodes()).isEqualTo(400);
    }

    /** Holds each task back until all have started, so that every thread takes part. */
    private static SearchJob together(SearchJob job) {
        Phaser started = new Phaser(THREADS);
        return (share, own, found) -> {
            started.arriveAndAwaitAdvance();
            return job.search(share, own, found);
        };
    }

    private static SearchJob bareSearch(Board board, int steps) {
        long start = 1L << board.indexOf('S');
        long door = 1L << board.indexOf('D');
        return WordSearch.job(
                Techniques.NONE, Grid.of(board.width()), board.maze().word() ^ start ^ door, start, door, steps);
    }

    private static long nodesAlone(SearchJob job, Prefixes share) {
        Meter alone = new Meter(Limits.NONE);
        alone.begin();
        job.search(share, alone, new Walk());
        return alone.nodes();
    }
}
