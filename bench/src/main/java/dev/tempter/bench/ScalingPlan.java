package dev.tempter.bench;

import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.work.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The trials of a scaling study. The first of each workload runs on one thread, unsplit, and is its yardstick. */
final class ScalingPlan {
    private final List<Trial> trials = new ArrayList<>();
    private final Set<Integer> threadCounts;
    private final Set<Integer> depths;
    private final Variant auto;

    ScalingPlan(Set<Integer> threadCounts, Set<Integer> depths, double timeoutSeconds) {
        this.threadCounts = threadCounts;
        this.depths = depths;
        this.auto = new Variant(Variant.Mode.BATCH, "auto", "default", 1, 0, timeoutSeconds);
    }

    /** A batch as {@code solve} runs it. */
    void addBatch(Workload workload) {
        for (int threads : threadCounts) {
            trials.add(new Trial(workload, "-j " + threads, auto.withThreads(threads, 0)));
        }
    }

    /** A batch in which every case that needs a search is split. */
    void addSplitBatch(Workload workload) {
        addSplits(workload, workload, "unsplit", auto.withEngine("search"));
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
                Variant split = unsplit.withEngine("split").withThreads(threads, depth);
                trials.add(new Trial(workload, warmUp, "-j " + threads + " " + Labels.depth(depth), split));
            }
        }
    }

    Limits limits() {
        return auto.settings().limits();
    }

    List<Trial> trials() {
        return trials;
    }
}
