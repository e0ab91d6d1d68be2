package dev.tempter.bench.jmh;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** What threads share: the split of one puzzle, and the listing of its walks. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class ThreadsBenchmark extends Fixture {
    private static final int WALKS = 2_000_000;
    private static final String MAZE = "S......\n" + ".......\n".repeat(5) + "......D\n";

    @Param({"1", "all"})
    public String threads;

    /** Even, and from 24 to 46, for there to be walks enough. */
    @Param("36")
    public int steps;

    /** Of the split; 0 has it chosen. */
    @Param("0")
    public int depth;

    private final Workload fixedWork = SplitPuzzles.Grade.SMALL.workload();
    private Pool pool;
    private Policy splitter;
    private long bytes;

    @Setup
    public void open() {
        pool = new Pool(threads.equals("all") ? Pool.defaultThreads() : Integer.parseInt(threads));
        Settings split = Settings.DEFAULT.withEngine(Engine.SPLIT).withSplitDepth(depth);
        splitter = new Policy(split.withRules(SplitPuzzles.RULES), new PoolWorkers(pool));
    }

    @TearDown
    public void close() {
        pool.close();
    }

    /** One puzzle, searched to the end. */
    @Benchmark
    public void split(Work work) {
        if (fixedWork.solve(0, splitter).verdict() != Verdict.NO) {
            throw new IllegalStateException("the split found a way through a wall");
        }
        work.nodes += splitter.meter().nodes();
    }

    /** The first walks across an open 7×7 board, as lines through the pipeline to a sink that drops them. */
    @Benchmark
    @OperationsPerInvocation(WALKS)
    public void walks() throws IOException {
        Style style = new Style(Question.WALKS, Style.Syntax.TEXT, true, false);
        Selection first = Selection.first(WALKS);
        Job job = new Job(Settings.DEFAULT, Dialect.DEFAULT, style, Compression.NONE, false, Job.CHUNK_BYTES, first);
        Input input = Input.ofBytes("case", ("7 7 " + steps + "\n" + MAZE).getBytes(US_ASCII));
        bytes = 0;
        new Pipeline(pool, job).run(input, ResumePoint.START, delivery -> bytes += delivery.length());
        if (bytes != (long) WALKS * ("1:\n".length() + steps)) {
            throw new IllegalStateException("there are fewer than " + WALKS + " walks of " + steps + " steps");
        }
    }
}
