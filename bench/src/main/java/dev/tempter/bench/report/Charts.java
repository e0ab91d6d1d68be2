package dev.tempter.bench.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.report.Chart.Kind;
import dev.tempter.bench.report.Chart.Point;
import dev.tempter.bench.report.Chart.Series;
import dev.tempter.bench.report.Column.Row;
import dev.tempter.bench.report.Lineup.Entrant;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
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
        return (lineup.study() == Results.Kind.SCORE ? Stream.concat(charts.scores(), ofWorkloads) : ofWorkloads)
                .filter(chart -> !chart.isEmpty())
                .toList();
    }

    private Stream<Chart> ofWorkload(String workload) {
        return switch (lineup.study()) {
            case SCORE, RUN, BASELINE -> Stream.of(bars(workload, "", "cases/s", Column.CASES_PER_SECOND));
            case SCALE ->
                Stream.of(Stream.of(speedUps(workload)), forEachMachine(workload, this::heat), predicted(workload))
                        .flatMap(Function.identity());
            case ABLATE ->
                Stream.concat(
                        Stream.of(
                                bars(workload, ": time against the base", "×", Column.TIME_RATIO),
                                bars(workload, ": nodes against the base", "×", Column.NODE_RATIO)),
                        forEachMachine(workload, this::latency));
        };
    }

    private Stream<Chart> scores() {
        List<Series> scores = overlaid(entrant -> Score.KINDS.stream().map(kind -> {
            Score score = requireNonNull(entrant.results().score());
            return Point.of(Score.KINDS.indexOf(kind), score.points(kind), score.uncertainty(kind));
        }));
        return Stream.of(
                new Chart(Kind.BARS, "Score, with its 95% interval", "", "points", Score.KINDS, scores),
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

    private Chart bars(String workload, String topic, String unit, Column column) {
        Function<Row, String> label =
                row -> row.own().label() + (column.mark(row).isEmpty() ? "" : " (at most)");
        List<String> labels = lineup.entrants().stream()
                .flatMap(entrant -> rows(entrant, workload).stream())
                .map(label)
                .distinct()
                .toList();
        List<Series> bars = overlaid(entrant -> rows(entrant, workload).stream()
                .map(row -> Point.of(
                        labels.indexOf(label.apply(row)),
                        column.value(row),
                        column == Column.NODE_RATIO ? 0 : row.own().spread())));
        return new Chart(Kind.BARS, workload + topic, "", unit, labels, bars);
    }

    /** Of several machines, only the least split depth is drawn, which is normally the automatic one. */
    private Chart speedUps(String workload) {
        boolean several = lineup.entrants().size() > 1;
        List<Series> lines = new ArrayList<>();
        for (Entrant entrant : lineup.entrants()) {
            List<Row> rows = rows(entrant, workload);
            List<Row> drawn = rows.stream().anyMatch(Row::isSplit)
                    ? rows.stream().filter(Row::isSplit).toList()
                    : rows;
            int leastDepth = drawn.stream()
                    .mapToInt(row -> row.own().variant().splitDepth())
                    .min()
                    .orElse(0);
            lines.addAll(lines(
                    drawn.stream().filter(row -> !several || row.own().variant().splitDepth() == leastDepth),
                    row -> (several ? entrant.name() + ", " : "") + way(row),
                    row -> Point.of(
                            row.own().variant().threads(),
                            Column.SPEED_UP.value(row),
                            row.own().spread())));
        }
        return new Chart(Kind.SPEED_UP, workload + ": speed-up against the ideal", "threads", "×", List.of(), lines);
    }

    private static String way(Row row) {
        return row.isSplit()
                ? Labels.split(row.own().variant())
                : row.own().variant().engine();
    }

    private Chart heat(String subject, List<Row> rows) {
        List<Integer> threads = rows.stream()
                .map(row -> row.own().variant().threads())
                .distinct()
                .sorted()
                .toList();
        List<Series> lines = lines(
                rows.stream().filter(Row::isSplit),
                Charts::way,
                row -> Point.of(threads.indexOf(row.own().variant().threads()), Column.SPEED_UP.value(row), 0));
        return new Chart(
                Kind.HEAT,
                subject + ": speed-up by threads and split depth",
                "threads",
                "×",
                threads.stream().map(String::valueOf).toList(),
                lines);
    }

    /** A prediction counts nodes, and so is the same on every machine. */
    private Stream<Chart> predicted(String workload) {
        return lineup.entrants().stream()
                .map(entrant -> entrant.results().predictions().stream()
                        .filter(row -> row.workload().equals(workload))
                        .toList())
                .distinct()
                .map(rows -> {
                    List<Integer> depths = rows.stream()
                            .map(Prediction::splitDepth)
                            .distinct()
                            .sorted()
                            .toList();
                    List<Series> lines = lines(
                            rows.stream(),
                            row -> row.schedule() + ", " + row.threads() + " threads",
                            row -> Point.of(depths.indexOf(row.splitDepth()), row.speedUp(), 0));
                    return new Chart(
                            Kind.BY_DEPTH,
                            workload + ": predicted speed-up against k",
                            "split depth k",
                            "×",
                            depths.stream().map(Labels::depth).toList(),
                            lines);
                });
    }

    private static <T> List<Series> lines(Stream<T> rows, Function<T, String> name, Function<T, Point> point) {
        return rows.collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList())).entrySet().stream()
                .map(line -> Series.of(line.getKey(), line.getValue().stream().map(point)))
                .toList();
    }

    /** A line ends where a limit would flatten it. */
    private Chart latency(String subject, List<Row> rows) {
        List<Series> lines = rows.stream()
                .map(row -> Series.of(
                        row.own().label(),
                        Column.LATENCIES.stream()
                                .filter(column -> column.mark(row).isEmpty())
                                .map(column -> Point.of(Column.LATENCIES.indexOf(column), column.value(row), 0))))
                .toList();
        return new Chart(
                Kind.LATENCY, subject + ": latency by percentile", "percentile", "s", Metric.PERCENTILES, lines);
    }

    private Stream<Chart> forEachMachine(String workload, BiFunction<String, List<Row>, Chart> chart) {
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

    private static List<Row> rows(Entrant entrant, String workload) {
        return entrant.results().byWorkload().stream()
                .filter(group -> group.get(0).workload().name().equals(workload))
                .flatMap(group -> Row.of(group).stream())
                .toList();
    }
}
