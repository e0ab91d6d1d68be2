package dev.tempter.parallel.internal.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.SplitTotals.Sum;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Watcher;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Splits on far more threads than cores, under every schedule. */
class RaceTest {
    private static final int THREADS = 32;

    /** Its walks have an odd number of steps. */
    private static final Board ROOM = Board.empty(5, 6);

    private final Pool pool = new Pool(THREADS);
    private final SplitTotals totals = new SplitTotals();
    private final Trace trace = new Trace();
    private final Walk walk = new Walk();
    private Meter meter = meter(Limits.NONE);

    @AfterEach
    void closePool() {
        pool.close();
    }

    static Stream<Arguments> ways() {
        return Schedules.names().stream()
                .flatMap(name -> Stream.of(0, 1, 9, 60)
                        .flatMap(
                                depth -> Stream.of(Arguments.of(name, depth, false), Arguments.of(name, depth, true))));
    }

    @ParameterizedTest
    @MethodSource("ways")
    void everyWalkAndEveryNodeIsVisitedExactlyOnce(String schedule, int depth, boolean wide) {
        Board board = wide ? Board.empty(5, 5).padded(2, 2) : Board.empty(5, 6);
        int steps = wide ? 16 : 21;
        Queue<String> walks = new ConcurrentLinkedQueue<>();
        SearchJob job = watched(board, steps, moves -> !walks.add(moves));
        Meter alone = meter(Limits.NONE);
        job.search(Prefixes.WHOLE, alone, walk);
        List<String> expected = walks.stream().sorted().toList();
        walks.clear();

        assertThat(split(schedule, job, depth)).isEqualTo(Verdict.NO);
        assertThat(walks.stream().sorted().toList()).isNotEmpty().isEqualTo(expected);
        assertThat(meter.nodes()).isEqualTo(alone.nodes());
    }

    @Test
    void aStaticSplitHasATaskForEachPrefixAndNoMore() {
        split("static", bare(Board.empty(6, 6), 21), 3);

        assertThat(totals.of(Sum.TASKS)).isEqualTo(10);
        assertThat(totals.of(Sum.HAND_OVERS)).isZero();
    }

    @Test
    void aSingleSubtreeIsHandedOverUntilManyThreadsShareIt() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        // One move makes two prefixes, and the tree is too large to end by itself.
        SearchJob job =
                watched(Board.empty(8, 8), 40, moves -> threads.add(Thread.currentThread()) && threads.size() >= 6);

        assertThat(split("steal", job, 1)).isEqualTo(Verdict.YES);
        assertThat(totals.of(Sum.STEALS)).isGreaterThanOrEqualTo(5);
        assertThat(totals.of(Sum.HAND_OVERS)).isGreaterThanOrEqualTo(4);
        assertThat(trace.toFile().traceEvents())
                .extracting(TraceFile.Event::name)
                .contains("start", "task", "hand-over")
                .containsOnlyOnce("flag");
    }

    @Test
    void nodesAfterTheWalkInSearchOrderAreSpeculative() {
        TaskRun opening = new TaskRun(null, 0);
        TaskRun last = taskRun(opening, 0, 1);
        TaskRun winner = taskRun(opening, 1, 10);
        List<TaskRun> taskRuns =
                List.of(last, winner, taskRun(opening, 2, 100), taskRun(last, 7, 1000), taskRun(winner, 3, 10_000));

        assertThat(winner.nodesAfterItsWalk(taskRuns)).isEqualTo(11_001);
    }

    @Test
    void aShortSearchCallsOnNobody() {
        assertThat(split("steal", bare(Board.empty(3, 3), 7), 0)).isEqualTo(Verdict.NO);
        assertThat(totals.of(Sum.TASKS)).isZero();
    }

    @Test
    void threadsShareTheTable() {
        SearchJob job = SearchJob.of(Techniques.NONE.with(Technique.TABLE), ROOM.maze(), 22);
        Meter alone = meter(Limits.NONE);
        job.search(Prefixes.WHOLE, alone, walk);

        assertThat(split("steal", job, 0)).isEqualTo(Verdict.NO);
        assertThat(meter.nodes()).isLessThan(alone.nodes() * 5 / 4);
    }

    @Test
    void aFailureStopsTheOthersAndReachesTheOwner() {
        AtomicInteger walks = new AtomicInteger();
        SearchJob job = watched(Board.empty(8, 8), 40, moves -> {
            if (walks.incrementAndGet() == 1000) {
                throw new IllegalStateException("broken");
            }
            return false;
        });

        assertThatThrownBy(() -> workers("steal").split(job, 2, meter, walk)).hasMessage("broken");
    }

    @ParameterizedTest
    @MethodSource("ways")
    void thereIsNoNoWhileAPieceIsUnsearched(String schedule, int depth, boolean wide) {
        SearchJob job = bare(wide ? Board.empty(5, 5).padded(2, 2) : Board.empty(5, 5), 17);
        Meter alone = meter(Limits.NONE);
        job.search(Prefixes.WHOLE, alone, walk);
        for (int polls = 1; polls < 1000; polls *= 3) {
            // The signal is seen just once, by one task.
            AtomicInteger left = new AtomicInteger(polls);
            meter = meter(Limits.NONE.withCancellation(() -> left.decrementAndGet() == 0));

            Verdict verdict = split(schedule, job, depth);

            assertThat(verdict).isEqualTo(left.get() > 0 ? Verdict.NO : Verdict.UNKNOWN);
            assertThat(verdict == Verdict.UNKNOWN || meter.nodes() == alone.nodes())
                    .isTrue();
        }
    }

    @Test
    void theNodeLimitCoversAllTasksTogether() {
        meter = meter(Limits.NONE.withMaxNodes(100_000));

        assertThat(split("steal", bare(Boards.ENDLESS, Boards.ENDLESS_STEPS), 4))
                .isEqualTo(Verdict.UNKNOWN);
        assertThat(meter.nodes()).isBetween(100_000L, 200_000L);
    }

    @Test
    void anOutsiderSearchesAloneWhileThePoolIsBusyAndAnOwnerRunsNoOtherTask() {
        SearchJob job = bare(ROOM, 20);
        try (Pool single = new Pool(1)) {
            CompletableFuture<Void> release = new CompletableFuture<>();
            CompletableFuture<Void> occupied = new CompletableFuture<>();
            CompletableFuture<Boolean> ranOnTop = CompletableFuture.supplyAsync(
                    () -> {
                        occupied.complete(null);
                        release.join();
                        AtomicBoolean ran = new AtomicBoolean();
                        single.start(() -> ran.set(true));
                        new PoolWorkers(single).split(job, 3, meter(Limits.NONE), new Walk());
                        return ran.get();
                    },
                    single::start);
            occupied.join();

            Verdict verdict = new PoolWorkers(single).split(job, 3, meter, walk);
            release.complete(null);

            assertThat(verdict).isEqualTo(Verdict.NO);
            assertThat(ranOnTop.join()).isFalse();
        }
    }

    @Test
    void aTraceIsBounded() {
        for (int event = 0; event < Trace.MAX_EVENTS + 5; event++) {
            trace.moment("flag", 1);
        }

        assertThat(trace.toFile().traceEvents().stream()
                        .filter(event -> event.name().equals("flag"))
                        .count())
                .isEqualTo(Trace.MAX_EVENTS);
        assertThat(trace.toFile().otherData().droppedEvents()).isEqualTo(5);
    }

    @Test
    void aForecastHasTheSearchsWorkAndNoMoreSpeedThanThreads() {
        SearchJob job = bare(Board.empty(6, 6), 23);
        job.search(Prefixes.WHOLE, meter, walk);
        long work = meter.nodes();

        assertThat(Forecast.of(job, Schedules.DEFAULT, 0, 1, meter(Limits.NONE)))
                .contains(new Forecast(work, work));
        Forecast eight =
                Forecast.of(job, Schedules.DEFAULT, 0, 8, meter(Limits.NONE)).orElseThrow();
        assertThat(eight.work()).isEqualTo(work);
        assertThat(eight.span()).isBetween(work / 8, work / 7);
        // A corner has two moves, so a static split at k = 1 keeps two threads busy.
        Forecast shallow = Forecast.of(job, Schedules.named("static"), 1, 8, meter(Limits.NONE))
                .orElseThrow();
        Forecast deep = Forecast.of(job, Schedules.named("static"), 10, 8, meter(Limits.NONE))
                .orElseThrow();
        assertThat(List.of(shallow.work(), deep.work())).containsOnly(work);
        assertThat(shallow.span()).isBetween(work / 2, work * 2 / 3);
        assertThat(deep.span()).isBetween(work / 8, work / 5);
        assertThat(Forecast.of(bare(ROOM, 21), Schedules.DEFAULT, 0, 8, meter(Limits.NONE)))
                .isEmpty();
    }

    /** Splits from a thread of the pool, as a batch does. */
    private Verdict split(String schedule, SearchJob job, int depth) {
        return CompletableFuture.supplyAsync(() -> workers(schedule).split(job, depth, meter, walk), pool::start)
                .join();
    }

    private Workers workers(String schedule) {
        return new PoolWorkers(pool, Schedules.named(schedule), totals, trace);
    }

    private static TaskRun taskRun(TaskRun victim, long offer, long nodes) {
        TaskRun taskRun = new TaskRun(victim, offer);
        taskRun.nodes = nodes;
        return taskRun;
    }

    private static SearchJob bare(Board board, int steps) {
        return SearchJob.of(Techniques.NONE, board.maze(), steps);
    }

    private static SearchJob watched(Board board, int steps, Predicate<String> accepts) {
        return SearchJob.of(Watcher.among(Techniques.NONE, accepts), board.maze(), steps);
    }

    private static Meter meter(Limits limits) {
        Meter meter = new Meter(limits);
        meter.begin();
        return meter;
    }
}
