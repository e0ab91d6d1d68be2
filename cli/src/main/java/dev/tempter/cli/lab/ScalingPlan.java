package dev.tempter.cli.lab;

import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.search.SearchJobs;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.parallel.internal.split.Forecast;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.Schedules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The trials of a scaling study. The first of each workload runs on one thread, unsplit, and is its yardstick. */
final class ScalingPlan {
    private static final List<Integer> PREDICTED_THREADS = List.of(16, 64, 256);

    private final List<Trial> trials = new ArrayList<>();
    private final Set<Integer> threadCounts;
    private final Set<Integer> depths;
    private final List<Schedule> schedules;
    private final Variant auto;

    ScalingPlan(Set<Integer> threadCounts, Set<Integer> depths, List<Schedule> schedules, Variant auto) {
        this.schedules = schedules;
        this.threadCounts = threadCounts;
        this.depths = depths;
        this.auto = auto;
    }

    /** A batch as {@code solve} runs it from a file to a file. */
    void addBatch(Workload workload, String rules) {
        addForEachThreadCount(workload, auto.withRules(rules));
    }

    void addPipedBatch(Workload workload, String rules) {
        addForEachThreadCount(
                workload.named(workload.name() + " through pipes"),
                auto.withMode(Variant.Mode.PIPE).withRules(rules));
    }

    private void addForEachThreadCount(Workload workload, Variant variant) {
        threadCounts.forEach(
                threads -> trials.add(new Trial(workload, "-j " + threads, variant.withThreads(threads, 0))));
    }

    /** A batch in which every case that needs a search is split. */
    void addSplitBatch(Workload workload, String rules) {
        addSplits(workload, workload, "unsplit", auto.withEngine("search").withRules(rules));
    }

    /** Puzzles that each have all the threads. */
    void addSingle(Workload workload, Workload warmUp, String label, String rules) {
        addSplits(
                workload,
                warmUp,
                label,
                auto.withMode(Variant.Mode.SINGLE).withEngine("search").withRules(rules));
    }

    private void addSplits(Workload workload, Workload warmUp, String label, Variant unsplit) {
        trials.add(new Trial(workload, warmUp, label, unsplit));
        for (int threads : threadCounts) {
            for (int depth : depths) {
                for (Schedule schedule : schedules) {
                    Variant split = unsplit.withEngine("split")
                            .withThreads(threads, depth)
                            .withSchedule(schedule.equals(Schedules.DEFAULT) ? null : schedule.name());
                    trials.add(new Trial(workload, warmUp, "-j " + threads + " " + Labels.split(split), split));
                }
            }
        }
    }

    /** Plays each schedule and depth through on the fixed work, for more threads than the machine need have. */
    List<Prediction> predictions() {
        List<Supplier<Optional<Prediction>>> plays = new ArrayList<>();
        for (Trial trial : trials) {
            for (Schedule schedule : trial.label().equals(Labels.UNSPLIT_NO) ? schedules : List.<Schedule>of()) {
                for (int threads : PREDICTED_THREADS) {
                    depths.forEach(depth -> plays.add(() -> predict(trial, schedule, depth, threads)));
                }
            }
        }
        return plays.parallelStream()
                .map(Supplier::get)
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Prediction> predict(Trial fixed, Schedule schedule, int depth, int threads) {
        Workload workload = fixed.workload();
        Maze maze = workload.cases().maze(0);
        int steps = workload.steps(0);
        if (steps < 1 || steps >= maze.openCells()) {
            return Optional.empty();
        }
        Settings settings = fixed.variant().settings();
        Meter meter = new Meter(settings.limits());
        meter.begin();
        return Forecast.of(SearchJobs.of(settings.techniques(), maze, steps), schedule, depth, threads, meter)
                .filter(forecast -> forecast.span() > 0)
                .map(forecast -> new Prediction(
                        workload.name(), schedule.name(), depth, threads, forecast.work(), forecast.span()));
    }

    Limits limits() {
        return auto.settings().limits();
    }

    List<Trial> trials() {
        return trials;
    }
}
