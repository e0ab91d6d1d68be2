package dev.tempter.bench.report;

import static java.util.Objects.requireNonNull;

import dev.tempter.bench.LabException;
import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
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
public record Lineup(Results.Kind study, List<Entrant> entrants) {
    /** A saved study, under a name that no other of its kind has. */
    public record Entrant(String name, String file, Results results) {}

    /** Groups studies, given by their files' names. The baseline is a machine's name or a file's. */
    public static List<Lineup> of(Map<String, Results> studies, @Nullable String baseline) {
        Predicate<Map.Entry<String, Results>> isBaseline = saved ->
                saved.getKey().equals(baseline) || saved.getValue().machine().equals(baseline);
        if (baseline != null && studies.entrySet().stream().noneMatch(isBaseline)) {
            throw LabException.badInput("--baseline: no machine or file is called '" + baseline + "'; choose from "
                    + studies.entrySet().stream()
                            .flatMap(saved -> Stream.of(saved.getValue().machine(), saved.getKey()))
                            .distinct()
                            .collect(Collectors.joining(", ")));
        }
        List<Lineup> lineups = new ArrayList<>();
        for (Results.Kind study : Results.Kind.values()) {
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

    /** Of two or more studies. */
    Table summary() {
        boolean scores = study == Results.Kind.SCORE;
        Table table = scores
                ? Table.of(title(), "machine", "threads", "single-core", "x baseline", "multi-core", "x baseline")
                : Table.of(title(), "machine", "threads", "rows in common", "speed, x baseline");
        for (Entrant entrant : entrants) {
            Results results = entrant.results();
            int threads = results.measurements().stream()
                    .mapToInt(row -> row.variant().threads())
                    .max()
                    .orElse(1);
            table.add(Stream.concat(
                            Stream.of(entrant.name(), Integer.toString(threads)),
                            scores ? scores(results) : speed(results))
                    .toArray(String[]::new));
            table.note(entrant.name() + ": " + results.environment().getOrDefault("cpu", "unknown") + "; "
                    + results.environment().getOrDefault("jvm", "unknown") + ".");
            (scores ? Scores.doubt(results) : Scores.disturbance(results.measurements()))
                    .ifPresent(doubt -> table.note("Warning: for " + entrant.name() + ", " + doubt));
        }
        table.note("The baseline is " + baseline().name() + "."
                + (scores ? "" : " Speed is the geometric mean over the rows in common that met no limit."));
        warnings().forEach(table::note);
        return table;
    }

    private Stream<String> scores(Results results) {
        Score own = requireNonNull(results.score());
        Score base = requireNonNull(baseline().results().score());
        return Score.KINDS.stream()
                .flatMap(kind -> Stream.of(
                        own.text(kind).replace("+/-", "±"), Figures.ratio(own.points(kind) / base.points(kind))));
    }

    private Stream<String> speed(Results results) {
        double[] ratios = results.measurements().stream()
                .flatMapToDouble(own -> baseline().results().measurements().stream()
                        .filter(base -> base.name().equals(own.name()) && !base.metLimit() && !own.metLimit())
                        .mapToDouble(base -> own.casesPerSecond() / base.casesPerSecond()))
                .toArray();
        return Stream.of(Integer.toString(ratios.length), Figures.ratio(StatUtils.geometricMean(ratios)));
    }
}
