package dev.tempter.bench.report;

import static dev.tempter.bench.report.Columns.CALLS;
import static dev.tempter.bench.report.Columns.CASES;
import static dev.tempter.bench.report.Columns.CASES_PER_SECOND;
import static dev.tempter.bench.report.Columns.LATENCIES;
import static dev.tempter.bench.report.Columns.LEFT_OUT;
import static dev.tempter.bench.report.Columns.MEGABYTES_PER_SECOND;
import static dev.tempter.bench.report.Columns.NODES;
import static dev.tempter.bench.report.Columns.NODES_PER_SECOND;
import static dev.tempter.bench.report.Columns.NODE_RATIO;
import static dev.tempter.bench.report.Columns.PRUNES;
import static dev.tempter.bench.report.Columns.SPEED_UP;
import static dev.tempter.bench.report.Columns.SPREAD;
import static dev.tempter.bench.report.Columns.STUDY;
import static dev.tempter.bench.report.Columns.TIME;
import static dev.tempter.bench.report.Columns.TIME_RATIO;
import static dev.tempter.bench.report.Columns.VARIANT;
import static dev.tempter.bench.report.Columns.WORKLOAD;
import static dev.tempter.bench.view.Chart.Kind.BARS;
import static dev.tempter.bench.view.Chart.Kind.LINES;

import dev.tempter.bench.view.Cell;
import dev.tempter.bench.view.Chart;
import dev.tempter.bench.view.Column;
import dev.tempter.bench.view.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The views of {@code run}, {@code baseline} and {@code ablate}, and the one that ends every study. */
final class Views {
    private Views() {}

    static View<Pair> throughput(Lineup lineup) {
        View<Pair> view = new View<>("Throughput, from memory", lineup.rows());
        view.add(STUDY, WORKLOAD, CASES, TIME, CASES_PER_SECOND, NODES_PER_SECOND, MEGABYTES_PER_SECOND, SPREAD);
        noteOptions(lineup, view);
        view.note("The spread is the standard deviation among JVMs.");
        return view.chart(BARS, "Cases a second", Pair::study, WORKLOAD, CASES_PER_SECOND);
    }

    static View<Pair> baseline(String workload, List<Pair> rows) {
        return new View<>("Against the textbook solution: " + workload, rows)
                .add(STUDY, VARIANT, CASES_PER_SECOND, SPREAD, SPEED_UP)
                .chart(BARS, "Cases a second: " + workload, Pair::study, VARIANT, CASES_PER_SECOND);
    }

    static List<View<Pair>> ablation(Lineup lineup, String workload, List<Pair> rows) {
        View<Pair> view = new View<>("Ablation: " + workload, rows);
        view.add(STUDY, VARIANT, CALLS, PRUNES, NODES, NODE_RATIO, TIME, SPREAD, TIME_RATIO, LEFT_OUT);
        noteOptions(lineup, view);
        view.note("Calls and prunes are those of the row's technique while it is on.");
        if (rows.stream().anyMatch(Pair::metLimit)) {
            view.note("The ratios leave out each case that met a limit in the row or in the base.");
        }
        view.chart(BARS, "Time against the base: " + workload, Pair::study, VARIANT, TIME_RATIO);
        view.chart(BARS, "Nodes against the base: " + workload, Pair::study, VARIANT, NODE_RATIO);
        return List.of(view, latency(lineup, workload, rows));
    }

    private static void noteOptions(Lineup lineup, View<Pair> view) {
        for (Pair row : view.rows) {
            view.note(lineup.prefix(row.study()) + row.base().variant().options());
        }
    }

    /** Each study has a chart of its own, in which a line ends where a limit would flatten it. */
    private static View<Pair> latency(Lineup lineup, String workload, List<Pair> rows) {
        View<Pair> view = new View<>("Latency per case: " + workload, rows).add(STUDY, VARIANT);
        LATENCIES.forEach(view::add);
        Map<String, List<Chart.Point>> charts = new LinkedHashMap<>();
        for (Pair row : rows) {
            String title = lineup.prefix(row.study()) + "Latency by percentile: " + workload;
            LATENCIES.stream()
                    .map(column -> new Chart.Point(row.own().label(), Cell.of(column.heading()), column.cell(row)))
                    .filter(point -> !point.value().isBound())
                    .forEach(charts.computeIfAbsent(title, first -> new ArrayList<>())::add);
        }
        charts.forEach((title, points) -> view.chart(new Chart(LINES, title, "percentile", Chart.TIME, points)));
        return view;
    }

    static View<String> method(Entrant study) {
        Map<String, String> facts = study.results().facts();
        facts.put("file", study.origin());
        facts.put("created", study.results().created());
        return new View<>("Machine and method: " + study.name(), List.copyOf(facts.keySet()))
                .add(Column.words("fact", fact -> fact), Column.words("value", fact -> facts.getOrDefault(fact, "")));
    }
}
