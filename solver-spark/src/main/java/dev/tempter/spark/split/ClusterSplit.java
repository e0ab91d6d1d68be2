package dev.tempter.spark.split;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Puzzle;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.SolverOptions;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * Decides one puzzle. Each task searches a range of prefixes, and the first to find a walk ends the job.
 *
 * @param puzzle in the judge's format
 * @param headStart the nodes that the driver spends before it calls on the cluster
 * @param splitDepth the moves in a prefix, or 0 to have them chosen
 * @param timeout for the whole puzzle
 */
public record ClusterSplit(
        String puzzle,
        String rules,
        long headStart,
        int splitDepth,
        int tasks,
        @Nullable Duration timeout) implements Serializable {
    /** Subtrees differ widely in size, and a range of several varies less. */
    private static final int PREFIXES_PER_TASK = 8;

    /** The driver holds the prefixes, so it stops short of the depth that was asked for once it has this many. */
    private static final int MAX_PREFIXES = 1 << 18;

    private static final long POLL_MILLIS = 20;

    public Finding run(JavaSparkContext spark) throws ExecutionException, InterruptedException {
        Meter clock = new Meter(timeout == null ? Limits.NONE : Limits.NONE.withTimeout(timeout));
        clock.begin();
        Result alone = Solver.create(SolverOptions.defaults()
                        .withRules(rules)
                        .withMaxNodes(headStart)
                        .withCancellation(clock::poll))
                .solve(Puzzle.parse(puzzle));
        if (alone.verdict() != Verdict.UNKNOWN) {
            return new Finding(alone.verdict(), alone.walk().orElse(""));
        }
        Walk walk = new Walk();
        int enough = (int) (splitDepth > 0 ? MAX_PREFIXES : Math.min(MAX_PREFIXES, (long) PREFIXES_PER_TASK * tasks));
        Prefixes prefixes = Prefixes.WHOLE.deepen(
                splitDepth > 0 ? splitDepth : Integer.MAX_VALUE, enough, job().begin(clock), walk);
        return prefixes.list().isEmpty()
                ? finding(prefixes.verdict(), walk)
                : race(spark, PrefixRange.cover(prefixes.list(), tasks), clock);
    }

    private Finding race(JavaSparkContext spark, List<PrefixRange> ranges, Meter clock)
            throws ExecutionException, InterruptedException {
        // Spark adds a task's finding when the task succeeds, and only once.
        CollectionAccumulator<Finding> findings = spark.sc().collectionAccumulator();
        JavaFutureAction<Void> job =
                spark.parallelize(ranges, ranges.size()).foreachAsync(range -> findings.add(searchInTask(range)));
        try {
            while (!job.isDone() && walkAmong(findings.value()).isEmpty() && !clock.poll()) {
                TimeUnit.MILLISECONDS.sleep(POLL_MILLIS);
            }
            List<Finding> found = findings.value();
            if (job.isDone() && walkAmong(found).isEmpty()) {
                job.get();
                found = findings.value();
            }
            boolean allRefuted = found.stream().filter(Finding.NO::equals).count() == ranges.size();
            return walkAmong(found).orElse(allRefuted ? Finding.NO : Finding.UNKNOWN);
        } finally {
            job.cancel(true);
        }
    }

    private static Optional<Finding> walkAmong(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.verdict() == Verdict.YES)
                .findFirst();
    }

    private Finding searchInTask(PrefixRange range) {
        Meter meter = new Meter(Limits.NONE.withCancellation(TaskContext.get()::isInterrupted));
        meter.begin();
        Walk walk = new Walk();
        return finding(job().search(range.prefixes(), meter, walk), walk);
    }

    private Finding finding(Verdict verdict, Walk walk) {
        return Finding.of(verdict, walk, Puzzle.parse(puzzle).columns());
    }

    /** The head start has settled any puzzle whose T is 0 or too great for its cells. */
    private SearchJob job() {
        CaseList parsed = CaseReader.readAll(puzzle.getBytes(US_ASCII));
        return SearchJob.of(Catalog.techniques(rules), parsed.maze(0), parsed.steps(0));
    }
}
