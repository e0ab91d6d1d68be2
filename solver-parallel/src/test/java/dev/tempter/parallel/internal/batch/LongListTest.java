package dev.tempter.parallel.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Puzzle;
import dev.tempter.Solver;
import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LongListTest {
    private static final String COUNTLESS = Board.empty(8, 8).text(40);

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 64})
    void listsOfEverySizeComeInOrderOnAnyNumberOfThreads(int threads) throws IOException {
        Random random = new Random(threads);
        List<Puzzle> puzzles = new ArrayList<>();
        for (int index = 0; index < 200; index++) {
            puzzles.add(
                    index % 100 == 50
                            ? Board.empty(6, 6).puzzle(18)
                            : index % 10 == 0
                                    ? Board.empty(5, 14).puzzle(19)
                                    : Boards.scattered(random, 5, 5).puzzle(random.nextInt(16)));
        }
        String cases = puzzles.stream().map(Puzzle::toString).collect(Collectors.joining());
        Solver solver = Solver.create();

        try (Pool pool = new Pool(threads)) {
            for (long limit : new long[] {Long.MAX_VALUE, 20_000}) {
                StringBuilder expected = new StringBuilder();
                for (int index = 0; index < puzzles.size(); index++) {
                    String name = (index + 1) + ":";
                    solver.walks(puzzles.get(index)).limit(limit).forEach(walk -> expected.append(name + walk + "\n"));
                }
                Job job = Transcript.inChunksOf(4096, job(Settings.DEFAULT, Selection.first(limit)));

                assertThat(Transcript.of(pool, job, input(cases), ResumePoint.START)
                                .lines
                                .compareTo(expected))
                        .isZero();
            }
        }
    }

    @Test
    void aStuckSinkStopsTheWorkOnLongListsAndOnManyShortOnes() throws IOException {
        for (String cases :
                List.of(COUNTLESS.repeat(500), Board.empty(5, 5).text(18).repeat(10_000))) {
            Pipeline pipeline;
            try (Pool pool = new Pool(2)) {
                Pipeline stuck = new Pipeline(pool, job(Settings.DEFAULT, Selection.ALL));
                pipeline = stuck;
                Pipeline.End end = stuck.run(input(cases), ResumePoint.START, delivery -> {
                    // Only back-pressure can bring the pool to rest while there are walks left.
                    while (!stuck.isCancelled() && !poolIsAtRest()) {
                        Thread.yield();
                    }
                    stuck.cancel();
                });
                assertThat(end.reason()).isEqualTo(Pipeline.Cause.CANCELLED);
            }
            assertThat(pipeline.counters().get(Tally.NODES)).isLessThan(5_000_000);
        }
    }

    @Test
    void aRunThatIsCancelledInAListCanBeResumedOnlyBeforeIt() throws IOException {
        List<Boolean> midCase = new ArrayList<>();
        try (Pool pool = new Pool(8)) {
            Pipeline pipeline = new Pipeline(pool, job(Settings.DEFAULT, Selection.ALL));
            Pipeline.End end = pipeline.run(input("1 2 1 SD\n" + COUNTLESS), ResumePoint.START, delivery -> {
                midCase.add(delivery.midCase());
                if (midCase.size() == 10) {
                    pipeline.cancel();
                }
            });

            assertThat(end.resumePoint().answered()).isOne();
            assertThat(midCase.lastIndexOf(false)).isZero();
        }
    }

    @Test
    void aLimitOnTimeOrNodesEndsOneListAndTheBatchGoesOn() throws IOException {
        try (Pool pool = new Pool(8)) {
            for (Limits limits :
                    List.of(Limits.NONE.withMaxNodes(100_000), Limits.NONE.withTimeout(Duration.ofMillis(20)))) {
                Job job = job(Settings.DEFAULT.withLimits(limits), Selection.ALL);
                String lines = Transcript.of(pool, job, input(COUNTLESS + "1 2 1 SD\n"), ResumePoint.START)
                        .lines
                        .toString();

                assertThat(lines.substring(lines.indexOf("1:UNKNOWN"))).isEqualTo("1:UNKNOWN\n2:R\n");
            }
        }
    }

    private static boolean poolIsAtRest() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("tempter-worker"))
                .noneMatch(thread -> thread.getState() == Thread.State.RUNNABLE);
    }

    private static Job job(Settings settings, Selection selection) {
        Style style = new Style(Question.WALKS, Style.Syntax.TEXT, true, false);
        return new Job(settings, Dialect.DEFAULT, style, Compression.NONE, false, Job.CHUNK_BYTES, selection);
    }

    private static Input input(String cases) {
        return Input.ofStream("cases", new ByteArrayInputStream(cases.getBytes(UTF_8)));
    }
}
