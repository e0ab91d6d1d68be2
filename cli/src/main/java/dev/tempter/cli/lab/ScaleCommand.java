package dev.tempter.cli.lab;

import dev.tempter.bench.measure.Study;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.study.Scaling;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.common.SolverChoices;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.Schedules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code tempter bench scale}. */
@Command(
        name = "scale",
        description = "Measure speed-up over threads, split depths and schedules, for batches and single puzzles.",
        footer = {
            "%nExamples:",
            "  tempter bench scale -o scale.json",
            "  tempter bench scale --only fixed --fixed medium --schedule static,steal",
            "  tempter bench scale --only fixed --fixed huge -j 64,128 --split-depth 0 --forks 1"
        })
final class ScaleCommand extends SuiteCommand {
    private static final int MAX_DEPTH = 1 << 20;

    /** A user's case may be beyond the search, which alone is split. */
    private static final double OWN_FILE_TIMEOUT_SECONDS = 5;

    // These take lists where solve's options take one value, so they cannot be mixed in.

    @Option(
            names = {"-j", "--threads"},
            paramLabel = "N",
            split = ",",
            description = "Thread counts; 1 is always among them. Default: 1, 2, 4 and so on to all processors.")
    List<Integer> threads = new ArrayList<>();

    @Option(names = "--split-depth", paramLabel = "K", split = ",", description = "0 has it chosen. Default: 0,4,8,12.")
    List<Integer> depths = new ArrayList<>();

    @Option(names = "--schedule", paramLabel = "SCHEDULE", split = ",", description = "Such as static,steal.")
    List<String> schedules = List.of(Schedules.DEFAULT.name());

    @Option(names = "--rules", paramLabel = "LIST", description = "As for solve. Default: each part has its own.")
    private @Nullable String rules;

    @Option(names = "--timeout", paramLabel = "TIME", description = "As for solve. Default: 5s for FILE, or else none.")
    private @Nullable Duration timeout;

    @Option(names = "--max-nodes", paramLabel = "N", description = "As for solve, and in place of the usual timeout.")
    Long maxNodes = Limits.UNLIMITED;

    @Option(
            names = "--fixed",
            paramLabel = "SIZE",
            split = ",",
            description = "Sizes of fixed work: ${COMPLETION-CANDIDATES}. Default: one that suits the threads.")
    List<SplitPuzzles.Grade> grades = new ArrayList<>();

    @Option(names = "--only", paramLabel = "PART", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
    List<Scaling.Part> parts = List.of(Scaling.Part.values());

    @Override
    Study study() {
        threads.forEach(count -> within(1, Pool.MAX_THREADS, count, "--threads"));
        depths.forEach(depth -> within(0, MAX_DEPTH, depth, "--split-depth"));
        if (threads.isEmpty()) {
            IntStream.iterate(2, count -> count < Pool.defaultThreads(), count -> 2 * count)
                    .forEach(threads::add);
            threads.add(Pool.defaultThreads());
        }
        if (depths.isEmpty()) {
            depths.addAll(quick ? List.of(0, 4) : List.of(0, 4, 8, 12));
        }
        SolverChoices solver = new SolverChoices();
        solver.rules = rules;
        solver.timeout = timeout;
        solver.maxNodes = maxNodes;
        Variant limited = variant(solver, inputs.isEmpty() ? 0 : OWN_FILE_TIMEOUT_SECONDS);
        List<Schedule> chosen =
                schedules.stream().map(SolverChoices::schedule).distinct().toList();
        return new Scaling(threads, depths, chosen, limited, rules).of(suite(), parts, grades);
    }
}
