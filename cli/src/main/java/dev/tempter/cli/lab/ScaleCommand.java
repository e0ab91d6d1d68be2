package dev.tempter.cli.lab;

import dev.tempter.Verdict;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Reference;
import dev.tempter.bench.measure.Study;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.bench.workload.Workload;
import dev.tempter.common.Failure;
import dev.tempter.common.SolverChoices;
import dev.tempter.common.TimeConverter;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.Schedules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
final class ScaleCommand extends LabCommand {
    static final int MAX_DEPTH = 1 << 20;

    /** A user's case may be beyond the search, which alone is split. */
    private static final double OWN_FILE_TIMEOUT_SECONDS = 5;

    /** A batch grows with the threads, so that each has many chunks, up to what a default heap holds with ease. */
    private static final int MAX_BATCH_GROWTH = 16;

    private static final int SUITE_VERSION = 1;

    @Mixin
    final StudyOptions options = new StudyOptions();

    @Mixin
    final CaseOptions cases = new CaseOptions(options);

    @Option(
            names = {"-j", "--threads"},
            paramLabel = "N",
            split = ",",
            description = "Thread counts; 1 is always among them. Default: 1, 2, 4 and so on to all processors.")
    List<Integer> threads = new ArrayList<>();

    @Option(
            names = "--split-depth",
            paramLabel = "K",
            split = ",",
            description = "Split depths, where 0 is the automatic one. Default: 0,4,8,12.")
    List<Integer> depths = new ArrayList<>();

    @Option(
            names = "--schedule",
            paramLabel = "SCHEDULE",
            split = ",",
            description = "Schedules of the split, such as static,steal. Default: steal.")
    List<String> schedules = new ArrayList<>();

    @Option(names = "--rules", paramLabel = "LIST", description = "As for solve. Default: each part has its own.")
    @Nullable
    String rules;

    @Option(
            names = "--fixed",
            paramLabel = "SIZE",
            split = ",",
            description = "Sizes of fixed work: ${COMPLETION-CANDIDATES}. Default: one that suits the threads.")
    List<SplitPuzzles.Grade> grades = new ArrayList<>();

    @Option(
            names = "--only",
            paramLabel = "PART",
            split = ",",
            description = "Parts of the study: ${COMPLETION-CANDIDATES}. Default: all.")
    List<Section> only = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Give up on a case after this long. Default: 5s for FILE, otherwise never.")
    @Nullable
    Duration timeout;

    @Option(
            names = "--max-nodes",
            paramLabel = "N",
            converter = Values.NodeLimit.class,
            description = "Give up on a case after this many nodes, in place of the usual timeout.")
    long maxNodes;

    /** The parts of the study. */
    enum Section {
        BATCH,
        FIXED,
        EARLY;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    ScaleCommand(Console console) {
        super(console);
    }

    @Override
    void run() {
        options.carryOut(this::study, cases.inputs(), Rival.NONE, null, console);
    }

    private Study study() {
        double usualSeconds = cases.file != null && maxNodes == 0 ? OWN_FILE_TIMEOUT_SECONDS : 0;
        Variant auto = new Variant(
                Variant.Mode.BATCH,
                "auto",
                "default",
                1,
                0,
                timeout != null ? TimeConverter.seconds(timeout) : usualSeconds);
        ScalingPlan plan = new ScalingPlan(threadCounts(), splitDepths(), schedules(), auto.withMaxNodes(maxNodes));
        cases.own(console).ifPresentOrElse(own -> planOwn(plan, own), () -> planStandard(plan));
        if (plan.trials().isEmpty()) {
            throw Failure.usage(
                    "no case of " + cases.file + " suits that part: fixed work needs a NO, and early exit a YES");
        }
        return new Study(
                Results.Kind.SCALE,
                cases.suite(SUITE_VERSION),
                options.quick ? new Effort(1, 0.5, 0.3) : new Effort(2, 1, 0.6),
                plan.trials(),
                null,
                plan::predictions);
    }

    private void planStandard(ScalingPlan plan) {
        int most = Collections.max(threadCounts());
        if (wants(Section.BATCH)) {
            int growth = Math.min(most, MAX_BATCH_GROWTH);
            Workload judge = cases.standard(Preset.JUDGE, 1_000_000 * growth);
            plan.addBatch(judge, rulesOr("default"));
            plan.addPipedBatch(judge, rulesOr("default"));
            plan.addBatch(cases.standard(Preset.LIVE8, 40_000 * growth), rulesOr("default"));
            plan.addSplitBatch(cases.standard(Preset.EDGE6, 4_000 * growth), rulesOr("default"));
        }
        if (wants(Section.FIXED)) {
            Workload warmUp = SplitPuzzles.Grade.SMALL.workload();
            SplitPuzzles.Grade usual = options.quick ? SplitPuzzles.Grade.SMALL : SplitPuzzles.Grade.suiting(most);
            for (SplitPuzzles.Grade grade : grades.isEmpty() ? Set.of(usual) : new TreeSet<>(grades)) {
                plan.addSingle(grade.workload(), warmUp, Labels.UNSPLIT_NO, rulesOr(SplitPuzzles.RULES));
            }
        }
        if (wants(Section.EARLY)) {
            Workload puzzles = SplitPuzzles.earlyExit();
            plan.addSingle(puzzles, puzzles, Labels.UNSPLIT_YES, rulesOr(SplitPuzzles.RULES));
        }
    }

    private void planOwn(ScalingPlan plan, Workload workload) {
        if (!grades.isEmpty()) {
            throw Failure.usage("--fixed does not apply to a FILE, whose hardest NO is the fixed work");
        }

        if (wants(Section.BATCH)) {
            plan.addBatch(workload, rulesOr("default"));
            plan.addPipedBatch(workload, rulesOr("default"));
        }
        Reference reference = Reference.of(workload, plan.limits());
        if (wants(Section.FIXED)) {
            reference
                    .hardest(Verdict.NO)
                    .map(workload::only)
                    .ifPresent(no -> plan.addSingle(no, no, Labels.UNSPLIT_NO, rulesOr("default,-table")));
        }
        if (wants(Section.EARLY)) {
            reference
                    .hardest(Verdict.YES)
                    .map(workload::only)
                    .ifPresent(yes -> plan.addSingle(yes, yes, Labels.UNSPLIT_YES, rulesOr("default,-stretch")));
        }
    }

    private String rulesOr(String usual) {
        return rules == null ? usual : rules;
    }

    private List<Schedule> schedules() {
        return schedules.isEmpty()
                ? List.of(Schedules.DEFAULT)
                : schedules.stream().map(SolverChoices::schedule).distinct().toList();
    }

    private boolean wants(Section part) {
        return only.isEmpty() || only.contains(part);
    }

    private Set<Integer> threadCounts() {
        Set<Integer> counts = new TreeSet<>(Set.of(1));
        threads.forEach(count -> counts.add(threads(count)));
        if (threads.isEmpty()) {
            IntStream.iterate(2, count -> count < Pool.defaultThreads(), count -> 2 * count)
                    .forEach(counts::add);
            counts.add(Pool.defaultThreads());
        }
        return counts;
    }

    private Set<Integer> splitDepths() {
        depths.forEach(depth -> within(0, MAX_DEPTH, depth, "--split-depth"));
        return new TreeSet<>(!depths.isEmpty() ? depths : options.quick ? List.of(0, 4) : List.of(0, 4, 8, 12));
    }
}
