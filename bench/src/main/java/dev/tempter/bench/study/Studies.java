package dev.tempter.bench.study;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.bench.LabException;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Study;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.work.ExperimentalEngine;
import dev.tempter.internal.work.Technique;
import dev.tempter.parallel.internal.pool.Pool;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The studies other than {@link Scaling}. */
public final class Studies {
    // Each is raised whenever the study's standard work changes.
    private static final int SCORE_VERSION = 1;
    private static final int RUN_VERSION = 2;
    private static final int ABLATE_VERSION = 1;
    private static final int BASELINE_VERSION = 1;

    /** Threads that share one puzzle: enough to test how cores communicate, and few enough for a pass to keep them busy. */
    private static final int CREW = 16;

    /** A walk through every cell, from corner to corner. */
    private static final String EMPTY_BOARD =
            "13 13 168\nS............\n" + ".............\n".repeat(11) + "............D\n";

    private Studies() {}

    /** Four parts, on one core and on all. Unless the seconds are 0, the search is then kept up for so long. */
    public static Study score(int threads, double sustainSeconds, boolean quick) {
        Variant batch = Variant.USUAL.withThreads(threads).withCrew(1);
        Variant puzzle = batch.withMode(Variant.Mode.SINGLE).withCrew(CREW);
        Variant split = puzzle.withEngine("split").withRules(SplitPuzzles.RULES);
        Variant sweep = puzzle.withEngine("sweep").withRules("none");
        List<Trial> search = part(SplitPuzzles.Grade.MEDIUM.workload().named("search"), split);
        List<Trial> trials = new ArrayList<>();
        trials.addAll(part(Preset.JUDGE.workload(400_000, 1).named("reader"), batch));
        trials.addAll(part(Preset.LIVE6.workload(100_000, 1).named("lanes"), batch));
        trials.addAll(search);
        trials.addAll(part(Workload.of("sweep", EMPTY_BOARD.getBytes(US_ASCII)), sweep));

        Map<String, String> suite = Map.of("suite", "score " + SCORE_VERSION + (quick ? ", quick" : ""));
        Effort effort = quick ? new Effort(1, 0.25, 0.3) : new Effort(3, 0.6, 0.8);
        Study.Sustained load = sustainSeconds == 0 ? null : new Study.Sustained(search.get(1), sustainSeconds);
        return new Study(Results.Kind.SCORE, suite, effort, trials, false, load, List::of);
    }

    private static List<Trial> part(Workload workload, Variant variant) {
        return List.of(
                new Trial(workload, Labels.SINGLE_CORE, variant.withThreads(1)),
                new Trial(workload, Labels.MULTI_CORE, variant));
    }

    /** The throughput of one variant on each workload. */
    public static Study run(Suite suite, Variant variant) {
        List<Workload> workloads = suite.own() != null
                ? List.of(suite.own())
                : List.of(
                        suite.standard(Preset.JUDGE, 2_000_000),
                        suite.standard(Preset.LIVE6, 200_000),
                        suite.standard(Preset.LIVE8, 40_000),
                        suite.standard(Preset.LIVE12, 8_000),
                        suite.standard(Preset.EDGE8, 4_000),
                        suite.standard(Preset.ADVERSARIAL, 128));
        Stream<Trial> trials = workloads.stream().map(workload -> new Trial(workload, "batch", variant));
        Effort effort = suite.quick() ? new Effort(3, 0.5, 0.3) : new Effort(5, 1, 0.5);
        return new Study(Results.Kind.RUN, suite.identity(RUN_VERSION), effort, trials.toList(), false, null, List::of);
    }

    /** The base, and then each technique and experiment switched over; or only those that are named, if any are. */
    public static Study ablate(Suite suite, Variant base, List<String> only, boolean keepsCases) {
        Workload workload = suite.own() != null ? suite.own() : suite.standard(Preset.LIVE8, 8_000);
        Map<String, Trial> changes = new LinkedHashMap<>();
        for (Technique technique : Catalog.switchable()) {
            String name = technique.label();
            boolean isOn = base.settings().has(technique);
            Variant changed = base.withRules(base.rules() + (isOn ? ",-" : ",") + name);
            changes.put(name, new Trial(workload, (isOn ? "without " : "with ") + name, changed));
        }
        for (ExperimentalEngine.Registered engine : Experiments.engines()) {
            String name = engine.stage().label();
            changes.put(name, new Trial(workload, "engine " + name, base.withEngine(name)));
        }
        for (String name : only) {
            if (!changes.containsKey(name)) {
                throw LabException.badInput(
                        "--only: nothing is called '" + name + "'; choose from " + String.join(", ", changes.keySet()));
            }
        }
        changes.keySet().removeIf(name -> !only.isEmpty() && !only.contains(name));
        List<Trial> trials = new ArrayList<>(changes.values());
        trials.add(0, new Trial(workload, "base", base));
        Effort effort = suite.quick() ? new Effort(1, 0.4, 0.2) : new Effort(2, 0.8, 0.5);
        return new Study(
                Results.Kind.ABLATE, suite.identity(ABLATE_VERSION), effort, trials, keepsCases, null, List::of);
    }

    /** The textbook solution, and then Tempter on one thread and on all. */
    public static Study baseline(Suite suite) {
        List<Workload> workloads = suite.own() != null
                ? List.of(suite.own().inJudgesLayout())
                : List.of(suite.standard(Preset.JUDGE, 400_000), suite.standard(Preset.LIVE6, 16_000));
        Variant textbook = Variant.USUAL
                .withMode(Variant.Mode.TEXTBOOK)
                .withEngine("search")
                .withRules(SplitPuzzles.RULES);
        List<Trial> trials = new ArrayList<>();
        for (Workload workload : workloads) {
            trials.add(new Trial(workload, "textbook", textbook));
            for (int threads : new TreeSet<>(List.of(1, Pool.defaultThreads()))) {
                trials.add(new Trial(workload, "tempter -j " + threads, Variant.USUAL.withThreads(threads)));
            }
        }
        Effort effort = suite.quick() ? new Effort(1, 0.6, 0.3) : new Effort(3, 1.2, 0.6);
        return new Study(
                Results.Kind.BASELINE, suite.identity(BASELINE_VERSION), effort, trials, false, null, List::of);
    }
}
