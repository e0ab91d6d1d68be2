package dev.tempter.spark.split;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Puzzle;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.Verdict;
import dev.tempter.common.SolverChoices;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.CollectionAccumulator;

/**
 * Decides one puzzle. Each task searches a range of prefixes, and the first to find a walk ends the job. What is found of the
 * puzzle or of a range is passed on as the line that {@code tempter solve --path} prints.
 *
 * @param puzzle in the judge's format
 * @param choices the timeout is for the whole puzzle
 * @param headStart the nodes that the driver spends before it calls on the cluster
 */
public record ClusterSplit(String puzzle, SolverChoices choices, long headStart, int tasks) implements Serializable {
    /** Subtrees differ widely in size, and a range of several varies less. */
    private static final int PREFIXES_PER_TASK = 8;

    /** The driver holds the prefixes, so it stops short of the depth that was asked for once it has this many. */
    private static final int MAX_PREFIXES = 1 << 18;

    private static final long POLL_MILLIS = 20;

    public String run(JavaSparkContext spark) throws ExecutionException, InterruptedException {
        Settings settings = choices.settings();
        Meter clock = new Meter(settings.limits());
        clock.begin();
        Result alone = Solver.create(settings.withMaxNodes(headStart)).solve(Puzzle.parse(puzzle));
        if (alone.verdict() != Verdict.UNKNOWN) {
            return alone.verdict() + alone.walk().map(" "::concat).orElse("");
        }
        Walk walk = new Walk();
        int depth = settings.splitDepth();
        int enough = depth > 0 ? MAX_PREFIXES : Math.min(MAX_PREFIXES, PREFIXES_PER_TASK * tasks);
        Prefixes prefixes =
                Prefixes.WHOLE.deepen(depth > 0 ? depth : Integer.MAX_VALUE, enough, job().begin(clock), walk);
        List<int[]> cells = prefixes.list().stream().map(Prefix::cells).toList();
        return cells.isEmpty() ? line(prefixes.verdict(), walk) : race(spark, cells, clock);
    }

    private String race(JavaSparkContext spark, List<int[]> prefixes, Meter clock)
            throws ExecutionException, InterruptedException {
        int ranges = Math.min(tasks, prefixes.size());
        // Spark adds a task's line when the task succeeds, and only once.
        CollectionAccumulator<String> lines = spark.sc().collectionAccumulator();
        JavaFutureAction<Void> job =
                spark.parallelize(prefixes, ranges).glom().foreachAsync(range -> lines.add(search(range)));
        try {
            while (!job.isDone() && walkAmong(lines.value()).isEmpty() && !clock.poll()) {
                TimeUnit.MILLISECONDS.sleep(POLL_MILLIS);
            }
            if (job.isDone() && walkAmong(lines.value()).isEmpty()) {
                job.get();
            }
            List<String> found = lines.value();
            return walkAmong(found).orElse(Collections.frequency(found, "NO") == ranges ? "NO" : "UNKNOWN");
        } finally {
            job.cancel(true);
        }
    }

    private static Optional<String> walkAmong(List<String> lines) {
        return lines.stream().filter(line -> line.startsWith("YES")).findFirst();
    }

    private String search(List<int[]> range) {
        Meter meter = new Meter(Limits.NONE.withCancellation(TaskContext.get()::isInterrupted));
        meter.begin();
        Walk walk = new Walk();
        return line(job().search(Prefixes.of(range.stream().map(Prefix::of).toList()), meter, walk), walk);
    }

    private String line(Verdict verdict, Walk walk) {
        return verdict == Verdict.YES ? "YES " + walk.moves(Puzzle.parse(puzzle).columns()) : verdict.name();
    }

    /** The head start has settled any puzzle whose T is 0 or too great for its cells. */
    private SearchJob job() {
        CaseList parsed = CaseReader.readAll(puzzle.getBytes(US_ASCII));
        return SearchJob.of(choices.settings().techniques(), parsed.maze(0), parsed.steps(0));
    }
}
