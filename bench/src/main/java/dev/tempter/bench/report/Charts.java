package dev.tempter.bench.report;

import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.report.Chart.Kind;
import dev.tempter.bench.report.Chart.Point;
import dev.tempter.bench.report.Chart.Series;
import dev.tempter.bench.report.Lineup.Entrant;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The charts of a lineup, with its machines overlaid. */
final class Charts {
    private final Lineup lineup;

    private Charts(Lineup lineup) {
        this.lineup = lineup;
    }

    static List<Chart> of(Lineup lineup) {
        Charts charts = new Charts(lineup);
        Stream<Chart> ofWorkloads = lineup.entrants().stream()
                .flatMap(entrant -> entrant.results().measurements().stream())
                .map(row -> row.workload().name())
                .distinct()
                .flatMap(charts::ofWorkload);
        return (lineup.study() == Results.Study.SCORE ? Stream.concat(charts.scores(), ofWorkloads) : ofWorkloads)
                .filter(chart -> !chart.isEmpty())
                .toList();
    }

    private Stream<Chart> ofWorkload(String workload) {
        return switch (lineup.study()) {
            case SCORE, RUN, BASELINE ->
                Stream.of(bars(workload, workload, "cases/s", Measurement::casesPerSecond, Measurement::spread));
            case SCALE -> Stream.concat(Stream.of(speedUps(workload)), forEachMachine(workload, this::heat));
            case ABLATE ->
                Stream.concat(
                        Stream.of(
                                bars(
                                        workload + ": time of a pass",
                                        workload,
                                        "s",
                                        Measurement::seconds,
                                        Measurement::spread),
                                bars(
                                        workload + ": nodes of a pass",
                                        workload,
                                        "nodes",
                                        row -> row.metric(Metric.NODES),
                                        row -> 0)),
                        forEachMachine(workload, this::latency));
        };
    }

    private Stream<Chart> scores() {
        List<Series> scores =
                overlaid(entrant -> IntStream.range(0, Scores.KINDS.size()).mapToObj(at -> {
                    Score score = Score.of(entrant.results(), Scores.KINDS.get(at));
                    return Point.of(at, score.points(), score.uncertainty());
                }));
        return Stream.of(
                new Chart(Kind.BARS, "Score, with its 95% interval", "", "points", Scores.KINDS, scores),
                sustained("Sustained throughput", "passes/s", Reading::passesPerSecond),
                sustained(
                        "Clock speed under load",
                        "Hz",
                        reading -> 1e6 * requireNonNullElse(reading.megahertz(), Double.NaN)),
                sustained(
                        "Temperature under load", "°C", reading -> requireNonNullElse(reading.celsius(), Double.NaN)));
    }

    private Chart sustained(String title, String unit, ToDoubleFunction<Reading> value) {
        List<Series> curves = overlaid(entrant -> entrant.results().sustained().stream()
                .map(reading -> Point.of(reading.seconds(), value.applyAsDouble(reading), 0)));
        return new Chart(Kind.CURVES, title, "seconds", unit, List.of(), curves);
    }

    private Chart bars(
            String title,
            String workload,
            String unit,
            ToDoubleFunction<Measurement> value,
            ToDoubleFunction<Measurement> spread) {
        List<String> labels = lineup.entrants().stream()
                .flatMap(entrant -> rows(entrant, workload).stream())
                .map(Charts::label)
                .distinct()
                .toList();
        List<Series> bars = overlaid(entrant -> rows(entrant, workload).stream()
                .map(row -> Point.of(labels.indexOf(label(row)), value.applyAsDouble(row), spread.applyAsDouble(row))));
        return new Chart(Kind.BARS, title, "", unit, labels, bars);
    }

    private static String label(Measurement row) {
        return row.label() + (row.timedOut() ? " (timeouts)" : "");
    }

    /** Of several machines, only the least split depth is drawn, which is normally the automatic one. */
    private Chart speedUps(String workload) {
        boolean several = lineup.entrants().size() > 1;
        List<Series> lines = new ArrayList<>();
        for (Entrant entrant : lineup.entrants()) {
            List<Measurement> rows = rows(entrant, workload);
            List<Measurement> drawn = splits(rows).isEmpty() ? rows : splits(rows);
            int leastDepth = drawn.stream()
                    .mapToInt(row -> row.variant().splitDepth())
                    .min()
                    .orElse(0);
            lines.addAll(lines(
                    drawn.stream().filter(row -> !several || row.variant().splitDepth() == leastDepth),
                    several ? entrant.name() + ", " : "",
                    row -> Point.of(row.variant().threads(), Tables.speedUp(rows.get(0), row), row.spread())));
        }
        return new Chart(Kind.SPEED_UP, workload + ": speed-up against the ideal", "threads", "×", List.of(), lines);
    }

    private Chart heat(String subject, List<Measurement> rows) {
        List<String> threads = rows.stream()
                .map(row -> row.variant().threads())
                .distinct()
                .sorted()
                .map(String::valueOf)
                .toList();
        List<Series> lines = lines(
                splits(rows).stream(),
                "",
                row -> Point.of(
                        threads.indexOf(String.valueOf(row.variant().threads())), Tables.speedUp(rows.get(0), row), 0));
        return new Chart(Kind.HEAT, subject + ": speed-up by threads and split depth", "threads", "×", threads, lines);
    }

    private static List<Measurement> splits(List<Measurement> rows) {
        return rows.stream()
                .filter(row -> row.variant().engine().equals("split"))
                .toList();
    }

    private static List<Series> lines(Stream<Measurement> rows, String machine, Function<Measurement, Point> point) {
        Map<String, List<Measurement>> byName = rows.collect(Collectors.groupingBy(
                row -> row.variant().engine().equals("split")
                        ? Labels.split(row.variant())
                        : row.variant().engine(),
                LinkedHashMap::new,
                Collectors.toList()));
        return byName.entrySet().stream()
                .map(line -> Series.of(
                        machine + line.getKey(), line.getValue().stream().map(point)))
                .toList();
    }

    private Chart latency(String subject, List<Measurement> rows) {
        List<Series> lines = rows.stream()
                .map(row -> Series.of(
                        row.label(),
                        IntStream.range(0, Metric.PERCENTILES.size())
                                .mapToObj(at -> Point.of(at, row.latency(Metric.PERCENTILES.get(at)), 0))))
                .toList();
        return new Chart(
                Kind.LATENCY, subject + ": latency by percentile", "percentile", "s", Metric.PERCENTILES, lines);
    }

    private Stream<Chart> forEachMachine(String workload, BiFunction<String, List<Measurement>, Chart> chart) {
        return lineup.entrants().stream()
                .map(entrant -> chart.apply(
                        workload + (lineup.entrants().size() > 1 ? " on " + entrant.name() : ""),
                        rows(entrant, workload)));
    }

    private List<Series> overlaid(Function<Entrant, Stream<Point>> points) {
        return lineup.entrants().stream()
                .map(entrant -> Series.of(entrant.name(), points.apply(entrant)))
                .toList();
    }

    private static List<Measurement> rows(Entrant entrant, String workload) {
        return entrant.results().measurements().stream()
                .filter(row -> row.workload().name().equals(workload))
                .toList();
    }
}
