package dev.tempter.bench.report;

import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Results;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The charts of a study, a list for each of its {@link Tables}. */
final class Charts {
    private Charts() {}

    static List<List<Chart>> of(Results results) {
        return switch (results.study()) {
            case RUN, BASELINE -> List.of(List.of(timePerCase(results.measurements())));
            case SCALE ->
                results.byWorkload().stream()
                        .flatMap(group -> Stream.iterate(scaling(group), first -> List.<Chart>of())
                                .limit(ScalingTables.of(group, results.predictions())
                                        .size()))
                        .toList();
            case ABLATE ->
                results.byWorkload().stream()
                        .flatMap(group -> Stream.of(List.of(ablation(group)), List.of(latency(group))))
                        .toList();
        };
    }

    private static Chart timePerCase(List<Measurement> rows) {
        return new Chart(
                Chart.Kind.BARS,
                "Time per case",
                "",
                "nanoseconds",
                rows.stream()
                        .map(row -> row.workload().name() + ", " + row.label())
                        .toList(),
                List.of(series(
                        "time",
                        rows,
                        row -> 1e9 * row.seconds() / row.workload().count())));
    }

    private static List<Chart> scaling(List<Measurement> group) {
        List<Integer> threads = group.stream()
                .map(row -> row.variant().threads())
                .distinct()
                .sorted()
                .toList();
        List<String> categories = threads.stream().map(String::valueOf).toList();
        List<Measurement> splits = group.stream()
                .filter(row -> row.variant().engine().equals("split"))
                .toList();
        Map<String, List<Measurement>> lines = (splits.isEmpty() ? group : splits)
                .stream().collect(Collectors.groupingBy(Charts::lineName, LinkedHashMap::new, Collectors.toList()));
        List<Chart.Series> series = new ArrayList<>();
        lines.forEach((name, line) -> series.add(Chart.Series.of(
                name, threads.stream().mapToDouble(count -> speedUpAt(count, line, group.get(0))))));

        Chart speedUp =
                new Chart(Chart.Kind.SPEED_UP, "Speed-up against the ideal", "threads", "speed-up", categories, series);
        Chart heat = new Chart(
                Chart.Kind.HEAT, "Speed-up by threads and split depth", "threads", "speed-up", categories, series);
        return splits.isEmpty() ? List.of(speedUp) : List.of(speedUp, heat);
    }

    private static String lineName(Measurement row) {
        return row.variant().engine().equals("split")
                ? Labels.split(row.variant())
                : row.variant().engine();
    }

    private static double speedUpAt(int threads, List<Measurement> line, Measurement first) {
        return line.stream()
                .filter(row -> row.variant().threads() == threads)
                .mapToDouble(row -> Tables.speedUp(first, row))
                .findFirst()
                .orElse(Double.NaN);
    }

    private static Chart ablation(List<Measurement> group) {
        Measurement first = group.get(0);
        return new Chart(
                Chart.Kind.BARS,
                "Cost of each variant",
                "",
                "times that of the first row",
                group.stream()
                        .map(row -> row.label() + (row.timedOut() ? " (timeouts)" : ""))
                        .toList(),
                List.of(
                        series("time", group, row -> row.seconds() / first.seconds()),
                        series("nodes", group, row -> row.metric(Metric.NODES) / first.metric(Metric.NODES))));
    }

    private static Chart latency(List<Measurement> group) {
        return new Chart(
                Chart.Kind.LATENCY,
                "Latency by percentile",
                "percentile",
                "microseconds",
                Metric.PERCENTILES,
                group.stream()
                        .map(row -> Chart.Series.of(
                                row.label(),
                                Metric.PERCENTILES.stream().mapToDouble(point -> 1e6 * row.latency(point))))
                        .toList());
    }

    private static Chart.Series series(String name, List<Measurement> rows, ToDoubleFunction<Measurement> value) {
        return Chart.Series.of(name, rows.stream().mapToDouble(value));
    }
}
