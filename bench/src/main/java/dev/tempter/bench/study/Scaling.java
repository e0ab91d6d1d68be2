package dev.tempter.bench.study;

import static java.util.Objects.requireNonNullElse;

import dev.tempter.Verdict;
import dev.tempter.bench.LabException;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Reference;
import dev.tempter.bench.measure.Study;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Meter;
import dev.tempter.parallel.internal.split.Forecast;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.Schedules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scaling study. The first trial of each workload runs on one thread, unsplit, and is its yardstick. */
public final class Scaling {
    private static final int VERSION = 1;
    private static final List<Integer> PREDICTED_THREADS = List.of(16, 64, 256);

    /** A batch grows with the threads, so that each has many chunks, up to what a default heap holds with ease. */
    private static final int MAX_BATCH_GROWTH = 16;

    /** The parts of the study. */
    public enum Part {
        BATCH,
        FIXED,
        EARLY;

        @Override
        public String toString() {
            return Labels.of(this);
        }
    }

    private final List<Trial> trials = new ArrayList<>();
    private final SortedSet<Integer> threadCounts = new TreeSet<>(Set.of(1));
    private final Set<Integer> depths;
    private final List<Schedule> schedules;
    private final Variant limited;
    private final @Nullable String rules;

    /** Takes its limits from the variant. Without rules, each part has its own. */
    public Scaling(
            List<Integer> threads, List<Integer> depths, List<Schedule> ways, Variant limited, @Nullable String rules) {
        threadCounts.addAll(threads);
        this.depths = new TreeSet<>(depths);
        schedules = ways;
        this.limited = limited.withThreads(1);
        this.rules = rules;
    }

    /** Without grades of fixed work, it takes one that suits the threads. */
    public Study of(Suite suite, List<Part> parts, List<SplitPuzzles.Grade> grades) {
        if (suite.own() == null) {
            addStandard(suite, parts, grades);
        } else if (grades.isEmpty()) {
            addOwn(suite.own(), parts);
        } else {
            throw LabException.badInput("--fixed does not apply to a FILE, whose hardest NO is the fixed work");
        }
        Effort effort = suite.quick() ? new Effort(1, 0.5, 0.3) : new Effort(2, 1, 0.6);
        return new Study(Results.Kind.SCALE, suite.identity(VERSION), effort, trials, false, null, this::predictions);
    }

    private void addStandard(Suite suite, List<Part> parts, List<SplitPuzzles.Grade> grades) {
        if (parts.contains(Part.BATCH)) {
            int growth = Math.min(threadCounts.last(), MAX_BATCH_GROWTH);
            addBatchAndPipes(suite.standard(Preset.JUDGE, 1_000_000 * growth));
            addBatch(suite.standard(Preset.LIVE8, 40_000 * growth), Variant.Mode.BATCH);
            Workload edge = suite.standard(Preset.EDGE6, 4_000 * growth);
            addSplits(edge, edge, "unsplit", variant(Variant.Mode.BATCH, "default"));
        }
        Variant plain = variant(Variant.Mode.SINGLE, SplitPuzzles.RULES);
        if (parts.contains(Part.FIXED)) {
            SplitPuzzles.Grade usual = SplitPuzzles.Grade.suiting(suite.quick() ? 1 : threadCounts.last());
            for (SplitPuzzles.Grade grade : grades.isEmpty() ? Set.of(usual) : new TreeSet<>(grades)) {
                addSplits(grade.workload(), SplitPuzzles.Grade.SMALL.workload(), Labels.UNSPLIT_NO, plain);
            }
        }
        if (parts.contains(Part.EARLY)) {
            Workload puzzles = SplitPuzzles.earlyExit();
            addSplits(puzzles, puzzles, Labels.UNSPLIT_YES, plain);
        }
    }

    private void addOwn(Workload workload, List<Part> parts) {
        if (parts.contains(Part.BATCH)) {
            addBatchAndPipes(workload);
        }
        Reference reference = Reference.of(workload, limited.settings().limits());
        if (parts.contains(Part.FIXED)) {
            Variant untabled = variant(Variant.Mode.SINGLE, "default,-table");
            reference.hardest(Verdict.NO).ifPresent(no -> addSplits(no, no, Labels.UNSPLIT_NO, untabled));
        }
        if (parts.contains(Part.EARLY)) {
            Variant unstretched = variant(Variant.Mode.SINGLE, "default,-stretch");
            reference.hardest(Verdict.YES).ifPresent(yes -> addSplits(yes, yes, Labels.UNSPLIT_YES, unstretched));
        }
        if (trials.isEmpty()) {
            throw LabException.badInput(
                    "no case of " + workload.name() + " suits that part: fixed work needs a NO, and early exit a YES");
        }
    }

    private Variant variant(Variant.Mode mode, String usualRules) {
        return limited.withMode(mode).withRules(requireNonNullElse(rules, usualRules));
    }

    private void addBatchAndPipes(Workload workload) {
        addBatch(workload, Variant.Mode.BATCH);
        addBatch(workload.named(workload.name() + " through pipes"), Variant.Mode.PIPE);
    }

    private void addBatch(Workload workload, Variant.Mode mode) {
        Variant batch = variant(mode, "default");
        threadCounts.forEach(threads -> trials.add(new Trial(workload, "-j " + threads, batch.withThreads(threads))));
    }

    /** The plain search, and then its split in every way. The usual schedule has no place in a label, by which older studies are paired. */
    private void addSplits(Workload workload, Workload warmUp, String label, Variant variant) {
        trials.add(new Trial(workload, warmUp, label, variant.withEngine("search")));
        for (int threads : threadCounts) {
            for (int depth : depths) {
                for (Schedule schedule : schedules) {
                    String named = schedule.equals(Schedules.DEFAULT) ? null : schedule.name();
                    String way = "-j " + threads + " k=" + Labels.depth(depth) + (named == null ? "" : " " + named);
                    Variant split =
                            variant.withEngine("split").withThreads(threads).withSplit(depth, named);
                    trials.add(new Trial(workload, warmUp, way, split));
                }
            }
        }
    }

    /** Plays each schedule and depth through on the fixed work, for more threads than the machine need have. */
    private List<Prediction> predictions() {
        List<Supplier<Stream<Prediction>>> plays = new ArrayList<>();
        for (Trial trial : trials) {
            for (Schedule schedule : trial.label().equals(Labels.UNSPLIT_NO) ? schedules : List.<Schedule>of()) {
                for (int threads : PREDICTED_THREADS) {
                    depths.forEach(depth -> plays.add(() -> predict(trial, schedule, depth, threads).stream()));
                }
            }
        }
        return plays.parallelStream().flatMap(Supplier::get).toList();
    }

    private static Optional<Prediction> predict(Trial fixed, Schedule schedule, int depth, int threads) {
        Workload workload = fixed.workload();
        Maze maze = workload.cases().maze(0);
        int steps = workload.cases().steps(0);
        if (steps < 1 || steps >= maze.openCells()) {
            return Optional.empty();
        }
        Settings settings = fixed.variant().settings();
        Meter meter = new Meter(settings.limits());
        meter.begin();
        return Forecast.of(SearchJob.of(settings.techniques(), maze, steps), schedule, depth, threads, meter)
                .filter(forecast -> forecast.span() > 0)
                .map(forecast -> new Prediction(
                        workload.name(), schedule.name(), depth, threads, forecast.work(), forecast.span()));
    }
}
