package dev.tempter.parallel.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.tempter.Engine;
import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.io.RandomText;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.testing.Boards;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Stalls, back-pressure, hard cases and failures. A test that would wait for ever fails by JUnit's timeout. */
class PipelineTest {
    private static final String YES = "1 2 1\nSD\n";
    private static final String NO = "1 2 3\nSD\n";
    private static final String ENDLESS = Boards.ENDLESS.text(Boards.ENDLESS_STEPS);
    private static final Job JOB = Job.solve(Settings.DEFAULT);
    private static final Settings BARE =
            Settings.DEFAULT.withEngine(Engine.SEARCH).withTechniques(Techniques.NONE);

    private final Pool pool = new Pool(3);
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final Sink lineByLine = delivery -> new String(delivery.bytes(), 0, (int) delivery.length(), UTF_8)
            .lines()
            .forEach(lines::add);

    @AfterEach
    void closePool() {
        pool.close();
    }

    @Test
    void aTypedCaseIsAnsweredWithoutWaitingForTheNext() throws Exception {
        Faucet typing = new Faucet();
        Future<Pipeline.End> end = start(new Pipeline(pool, JOB), Input.ofStream("f", typing));

        typing.pour(YES);
        assertThat(lines.take()).isEqualTo("YES");
        typing.pour(NO + "2 2 2\nS.\n.");
        assertThat(lines.take()).isEqualTo("NO");
        typing.pour("D\n");
        assertThat(lines.take()).isEqualTo("YES");
        typing.close();

        assertThat(end.get().reason()).isEqualTo(Pipeline.Cause.COMPLETE);
    }

    @Test
    void onATerminalTheTerminatorEndsTheRunAtOnce() throws Exception {
        try (Faucet typing = new Faucet()) {
            typing.pour(YES + "0 0 0\n");
            Job interactive = JOB.withDialect(new Dialect(false, false, false, true));

            assertThat(Transcript.of(pool, interactive, Input.ofStream("f", typing), ResumePoint.START))
                    .hasToString("YES\n[] COMPLETE");
        }
    }

    @Test
    void theEndOfAShortStreamIsNotWaitedFor() throws IOException {
        AtomicInteger looks = new AtomicInteger();
        InputStream ended = new ByteArrayInputStream(YES.getBytes(UTF_8)) {
            @Override
            public synchronized int available() {
                looks.incrementAndGet();
                return super.available();
            }
        };

        new Pipeline(pool, JOB).run(Input.ofStream("f", ended), ResumePoint.START, lineByLine);

        assertThat(lines).containsExactly("YES");
        // The back-off alone looks twenty times before it first sleeps.
        assertThat(looks).hasValueLessThan(5);
    }

    /** On one thread, since one of several that lost its processor would count as a slow case, past which reading goes on. */
    @Test
    void aSlowSinkHoldsBackTheReadingOfAnEndlessInput() {
        AtomicLong read = new AtomicLong();
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return YES.charAt((int) (read.getAndIncrement() % YES.length()));
            }
        };
        Input input = Input.ofSteadyStream("f", endless);

        try (Pool single = new Pool(1)) {
            Pipeline pipeline = new Pipeline(single, Transcript.inChunksOf(100, JOB));
            assertThatThrownBy(() -> pipeline.run(input, ResumePoint.START, delivery -> {
                        long written = delivery.resumePoint().position().offset();
                        assertThat(read.get() - written).isLessThan(200L * (2 * pipeline.buffers.chunksFor(1) + 1));
                        LockSupport.parkNanos(200_000);
                        if (written > 50_000) {
                            throw new IOException("enough");
                        }
                    }))
                    .hasMessage("enough");
        }
    }

    @Test
    void answersBeforeAnEndlessCaseComeOutAndCancellingKeepsThem() throws Exception {
        Pipeline pipeline = new Pipeline(pool, Job.solve(BARE));
        Future<Pipeline.End> end = start(pipeline, bytes(YES + NO + ENDLESS + YES));

        assertThat(List.of(lines.take(), lines.take())).containsExactly("YES", "NO");
        pipeline.cancel();

        assertThat(end.get().reason()).isEqualTo(Pipeline.Cause.CANCELLED);
        assertThat(end.get().resumePoint().answered()).isEqualTo(2);
        assertThat(lines).isEmpty();
    }

    @RepeatedTest(20)
    void endlessCasesInLaterChunksNeverStarveAnEarlierOne() throws Exception {
        Pipeline pipeline = new Pipeline(pool, Transcript.inChunksOf(YES.length(), Job.solve(BARE)));
        start(pipeline, bytes(YES.repeat(30) + ENDLESS.repeat(9)));
        try {
            for (int line = 0; line < 30; line++) {
                assertThat(lines.take()).isEqualTo("YES");
            }
        } finally {
            pipeline.cancel();
        }
    }

    @Test
    void aSlowCaseDoesNotStallTheReading() throws Exception {
        String text = ENDLESS + YES.repeat(5000);
        CountDownLatch readToTheEnd = new CountDownLatch(1);
        Pipeline pipeline = new Pipeline(pool, Transcript.inChunksOf(100, Job.solve(BARE)));
        Future<Pipeline.End> end = start(pipeline, watched(text, offset -> {
            if (offset > text.length() - 300) {
                readToTheEnd.countDown();
            }
        }));

        readToTheEnd.await();
        pipeline.cancel();

        assertThat(end.get().resumePoint().answered()).isZero();
    }

    @Test
    void workersWriteAFileThemselvesAndEveryByteIsDelivered() throws IOException {
        String expected = "YES\nNO\nNO\n".repeat(20_000);
        byte[] file = new byte[expected.length()];
        AtomicLong delivered = new AtomicLong();
        Sink sink = new Sink() {
            @Override
            public void accept(Delivery delivery) {
                int end = (int) delivered.addAndGet(delivery.length());
                assertThat(file[end - 1]).isEqualTo((byte) '\n');
            }

            @Override
            public Region region() {
                return (bytes, length, offset) -> System.arraycopy(bytes, 0, file, (int) offset, length);
            }
        };
        try (Pool crowd = new Pool(64)) {
            new Pipeline(crowd, Transcript.inChunksOf(900, JOB))
                    .run(bytes((YES + NO + NO).repeat(20_000)), ResumePoint.START, sink);
        }

        assertThat(file).asString(UTF_8).isEqualTo(expected);
        assertThat(delivered).hasValue(file.length);
    }

    @Test
    void aStreamThatCannotSayWhatIsAvailableIsRead() throws IOException {
        InputStream pipe = new FilterInputStream(new ByteArrayInputStream((YES + NO).getBytes(UTF_8))) {
            @Override
            public int available() throws IOException {
                throw new IOException("Illegal seek");
            }
        };

        assertThat(Transcript.of(pool, JOB, Input.ofStream("f", pipe), ResumePoint.START))
                .hasToString("YES\nNO\n[] COMPLETE");
    }

    @ParameterizedTest
    @EnumSource
    void aFileThatGrowsIsAFailureAfterTheAnswersToWhatItHeld(Compression compression, @TempDir Path folder)
            throws IOException {
        byte[] member = compression.compress(YES.getBytes(UTF_8), YES.length());
        Path file = Files.write(folder.resolve("cases"), member);

        assertThatThrownBy(() -> new Pipeline(pool, JOB).run(Input.ofFile("f", file), ResumePoint.START, delivery -> {
                    lineByLine.accept(delivery);
                    Files.write(file, member, StandardOpenOption.APPEND);
                }))
                .hasMessageContaining("grew");
        assertThat(lines).containsExactly("YES");
    }

    @Test
    void aCancelledLongestKeepsItsBestWalkAndBound() throws IOException {
        AtomicInteger polls = new AtomicInteger();
        Settings settings = BARE.withTechniques(Techniques.NONE.with(Technique.STRETCH))
                .withLimits(Limits.NONE.withCancellation(
                        () -> onWorker() ? polls.incrementAndGet() > 100 : polls.get() > 100));
        Pipeline pipeline = new Pipeline(
                pool, Transcript.job(settings, new Style(Question.LONGEST, Style.Syntax.TEXT, true, false)));

        pipeline.run(
                bytes("8 8 0 S.....X. ......XX ........ ........ ........ ........ XX...... .X.....D"),
                ResumePoint.START,
                lineByLine);

        assertThat(pipeline.unfinished())
                .singleElement()
                .extracting(unfinished -> unfinished.notice().text(), STRING)
                .matches("had got as far as \\d+\\.\\.\\d+ [UDLR]+");
    }

    @ParameterizedTest
    @CsvSource({"SEARCH, 3", "SPLIT, 1"})
    void hardCasesInOneChunkKeepEveryThreadBusy(Engine engine, int cases) throws IOException {
        // Only the search itself polls so often from one thread, and the run ends once all three have searched.
        Map<Thread, Integer> polls = new ConcurrentHashMap<>();
        Limits untilAllAreBusy = Limits.NONE.withCancellation(() -> {
            if (onWorker()) {
                polls.merge(Thread.currentThread(), 1, Integer::sum);
            }
            return polls.values().stream().filter(count -> count > 100).count() == pool.size();
        });
        Job job = Job.solve(BARE.withEngine(engine).withLimits(untilAllAreBusy));

        assertThat(Transcript.of(pool, job, bytes(YES + ENDLESS.repeat(cases)), ResumePoint.START))
                .hasToString("YES\n[] CANCELLED");
    }

    @Test
    void aCasePastItsLimitIsUnknownAndTheBatchGoesOn() throws IOException {
        Job job = Job.solve(BARE.withLimits(Limits.NONE.withMaxNodes(100_000)));

        assertThat(Transcript.of(pool, job, bytes((YES + ENDLESS + NO).repeat(8)), ResumePoint.START))
                .hasToString("YES\nUNKNOWN\nNO\n".repeat(8) + "[] COMPLETE");
    }

    @Test
    void aWorkersFailureEndsTheRunWithThatError() {
        Limits failing = Limits.NONE.withCancellation(() -> {
            if (onWorker()) {
                throw new OutOfMemoryError("in a worker");
            }
            return false;
        });
        Job job = Transcript.inChunksOf(50, Job.solve(BARE.withLimits(failing)));

        assertThatThrownBy(() -> Transcript.of(pool, job, bytes(ENDLESS.repeat(100)), ResumePoint.START))
                .hasMessage("in a worker");
    }

    @Test
    void aSinksFailureStopsTheWorkers() {
        Pipeline pipeline = new Pipeline(pool, Job.solve(BARE));

        assertThatThrownBy(() -> pipeline.run(bytes(YES + ENDLESS), ResumePoint.START, delivery -> {
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");
        assertThat(pipeline.isCancelled()).isTrue();
    }

    @Test
    void aFailedReadComesAfterTheAnswersBeforeIt() {
        InputStream failing = new SequenceInputStream(
                new ByteArrayInputStream((YES + NO + "1 2").getBytes(UTF_8)), new InputStream() {
                    @Override
                    public int read() throws IOException {
                        throw new IOException("bad sector");
                    }
                });

        assertThatThrownBy(
                        () -> new Pipeline(pool, JOB).run(Input.ofStream("f", failing), ResumePoint.START, lineByLine))
                .hasMessage("bad sector");
        assertThat(lines).containsExactly("YES", "NO");
    }

    @Test
    void aFileThatShrinksIsAFailureAndNotAnEarlyEnd(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("cases.txt"), YES.repeat(10_000));
        Pipeline pipeline = new Pipeline(pool, Transcript.inChunksOf(100, JOB));

        assertThatThrownBy(() -> pipeline.run(Input.ofFile("f", file), ResumePoint.START, delivery -> {
                    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                        channel.truncate(YES.length() * 5000L);
                    }
                }))
                .hasMessageContaining("shrank");
    }

    private Future<Pipeline.End> start(Pipeline pipeline, Input input) {
        FutureTask<Pipeline.End> run = new FutureTask<>(() -> pipeline.run(input, ResumePoint.START, lineByLine));
        new Thread(run).start();
        return run;
    }

    private static Input bytes(String text) {
        return Input.ofBytes("f", text.getBytes(UTF_8));
    }

    /** Tells the listener the offset of each chunk that a worker is about to read. */
    private static Input watched(String text, LongConsumer listener) {
        return new Input("f", () -> new RandomText() {
            @Override
            public long size() {
                return text.length();
            }

            @Override
            public void read(long offset, byte[] into, int length) {
                // A probe for a cut has an array of its own, with no room to spare.
                if (into.length > length) {
                    listener.accept(offset);
                }
                System.arraycopy(text.getBytes(UTF_8), (int) offset, into, 0, length);
            }

            @Override
            public void close() {}
        });
    }

    private static boolean onWorker() {
        return Thread.currentThread() instanceof ForkJoinWorkerThread;
    }
}
