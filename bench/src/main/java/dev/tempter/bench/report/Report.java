package dev.tempter.bench.report;

import dev.tempter.bench.LabException;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.view.Page;
import dev.tempter.bench.view.View;
import dev.tempter.parallel.internal.split.TraceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Studies as text for a terminal, or as a page. Both render the same views. */
public final class Report {
    private Report() {}

    /** All that a terminal is told of a study. */
    public static String text(Results results) {
        List<View<?>> views = views(new Lineup(List.of(new Entrant("", results))));
        String tables = views.stream().map(View::text).collect(Collectors.joining());
        return tables + "Signature: " + results.signature() + "\n";
    }

    /**
     * A section for each kind of study, and then for each trace.
     *
     * @param baseline the machine or file that the others of its kind are held against; by default the first
     * @param warnings told of each score that does not compare with the baseline's
     */
    public static Page page(
            List<Entrant> studies,
            Map<String, TraceFile> traces,
            @Nullable String baseline,
            Consumer<String> warnings) {
        Set<String> names = new LinkedHashSet<>();
        Map<Results.Kind, List<Entrant>> kinds = new TreeMap<>();
        for (Entrant study : studies) {
            List<Entrant> ofKind = kinds.computeIfAbsent(study.results().study(), kind -> new ArrayList<>());
            boolean leads = study.name().equals(baseline) || study.origin().equals(baseline);
            ofKind.add(leads ? 0 : ofKind.size(), study);
            Collections.addAll(names, study.name(), study.origin());
        }
        if (baseline != null && !names.contains(baseline)) {
            throw LabException.badInput("--baseline: no machine or file is called '" + baseline + "'; choose from "
                    + String.join(", ", names));
        }
        Page page = new Page();
        kinds.forEach(
                (kind, ofKind) -> page.add("bench " + Labels.of(kind), Labels.of(kind), section(ofKind, warnings)));
        traces.forEach((file, trace) -> {
            View<?> timeline = Timeline.of(trace);
            String remark = timeline.rows.isEmpty() ? ", in which no case was split" : "";
            page.add("Trace: " + file + remark, "trace", List.of(timeline));
        });
        return page;
    }

    private static List<View<?>> views(Lineup lineup) {
        List<View<?>> views = new ArrayList<>();
        Map<String, List<Pair>> workloads = lineup.byWorkload();
        switch (lineup.baseline().results().study()) {
            case SCORE -> views.addAll(ScoreViews.of(lineup));
            case RUN -> views.add(Views.throughput(lineup));
            case SCALE -> workloads.forEach((name, rows) -> views.addAll(ScalingViews.of(lineup, name, rows)));
            case ABLATE -> workloads.forEach((name, rows) -> views.addAll(Views.ablation(lineup, name, rows)));
            case BASELINE -> workloads.forEach((name, rows) -> views.add(Views.baseline(name, rows)));
        }
        for (Entrant study : lineup.entrants()) {
            views.get(0).note(Warnings.aboutNoise(study.results(), lineup.prefix(study.name())));
        }
        return views;
    }

    private static List<View<?>> section(List<Entrant> studies, Consumer<String> warnings) {
        Lineup lineup = new Lineup(Entrant.toldApart(studies));
        List<View<?>> views = views(lineup);
        for (Entrant other : lineup.entrants().subList(1, studies.size())) {
            String warning = Warnings.aboutScores(lineup.baseline(), other);
            views.get(0).note(warning);
            warning.lines().forEach(warnings);
            views.add(new Comparison(lineup.baseline(), other, null).times());
        }
        lineup.entrants().forEach(study -> views.add(Views.method(study)));
        return views;
    }
}
