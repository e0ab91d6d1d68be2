package dev.tempter.bench.report;

import dev.tempter.bench.io.Figures;
import dev.tempter.bench.io.Table;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
import dev.tempter.common.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** The saved studies of one kind, side by side. The first is the baseline. */
public record Lineup(Results.Study study, List<Entrant> entrants) {
    /** A saved study, under a name that no other of its kind has. */
    public record Entrant(String name, String file, Results results) {}

    /** Groups studies, given by their files' names. The baseline is a machine's name or a file's. */
    public static List<Lineup> of(Map<String, Results> studies, @Nullable String baseline) {
        Predicate<Map.Entry<String, Results>> isBaseline = saved ->
                saved.getKey().equals(baseline) || saved.getValue().machine().equals(baseline);
        if (baseline != null && studies.entrySet().stream().noneMatch(isBaseline)) {
            throw Failure.usage("--baseline: no machine or file is called '" + baseline + "'; choose from "
                    + studies.entrySet().stream()
                            .flatMap(saved -> Stream.of(saved.getValue().machine(), saved.getKey()))
                            .distinct()
                            .collect(Collectors.joining(", ")));
        }
        List<Lineup> lineups = new ArrayList<>();
        for (Results.Study study : Results.Study.values()) {
            List<Map.Entry<String, Results>> ofKind = studies.entrySet().stream()
                    .filter(saved -> saved.getValue().study() == study)
                    .sorted(Comparator.comparing(isBaseline.negate()::test))
                    .toList();
            List<String> machines =
                    ofKind.stream().map(saved -> saved.getValue().machine()).toList();
            List<Entrant> entrants = new ArrayList<>();
            for (Map.Entry<String, Results> saved : ofKind) {
                String machine = saved.getValue().machine();
                String name =
                        Collections.frequency(machines, machine) > 1 ? saved.getKey() + " (" + machine + ")" : machine;
                entrants.add(new Entrant(name, saved.getKey(), saved.getValue()));
            }
            if (!entrants.isEmpty()) {
                lineups.add(new Lineup(study, entrants));
            }
        }
        return lineups;
    }

    Entrant baseline() {
        return entrants.get(0);
    }

    String title() {
        return "bench " + study.name().toLowerCase(Locale.ROOT);
    }

    public List<String> warnings() {
        return entrants.stream()
                .flatMap(other ->
                        Scores.warning(baseline().name(), baseline().results(), other.name(), other.results()).stream())
                .toList();
    }

    Table summary() {
        Table table = study == Results.Study.SCORE ? scores() : speeds();
        if (entrants.size() > 1) {
            table.note("The baseline is " + baseline().name() + ".");
        }
        warnings().forEach(table::note);
        return table;
    }

    private Table scores() {
        Table table = Table.of(title(), "machine", "threads", "single-core", "x baseline", "multi-core", "x baseline");
        for (Entrant entrant : entrants) {
            List<String> cells =
                    new ArrayList<>(List.of(entrant.name(), Integer.toString(Scores.threads(entrant.results()))));
            for (String kind : Scores.KINDS) {
                Score score = Score.of(entrant.results(), kind);
                cells.add(Scores.text(score).replace("+/-", "±"));
                cells.add(Figures.ratio(
                        score.points() / Score.of(baseline().results(), kind).points()));
            }
            table.add(cells.toArray(String[]::new));
            Scores.doubt(entrant.results()).ifPresent(doubt -> table.note(entrant.name() + ": " + doubt));
        }
        return table;
    }

    private Table speeds() {
        Table table = Table.of(title(), "machine", "threads", "rows in common", "speed, x baseline");
        for (Entrant entrant : entrants) {
            double[] ratios = entrant.results().measurements().stream()
                    .flatMapToDouble(own -> baseline().results().measurements().stream()
                            .filter(base ->
                                    base.workload().name().equals(own.workload().name())
                                            && base.label().equals(own.label()))
                            .filter(base -> !base.timedOut() && !own.timedOut())
                            .mapToDouble(base -> own.casesPerSecond() / base.casesPerSecond()))
                    .toArray();
            table.add(
                    entrant.name(),
                    Integer.toString(Scores.threads(entrant.results())),
                    Integer.toString(ratios.length),
                    Figures.ratio(StatUtils.geometricMean(ratios)));
        }
        return entrants.size() > 1 ? table.note("Speed is the geometric mean over the rows in common.") : table;
    }
}
