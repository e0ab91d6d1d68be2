package dev.tempter.bench.report;

import static dev.tempter.bench.report.Columns.CASES_PER_SECOND;
import static dev.tempter.bench.report.Columns.MEASUREMENT;
import static dev.tempter.bench.report.Columns.PROCESSORS;
import static dev.tempter.bench.report.Columns.SPEED_UP;
import static dev.tempter.bench.report.Columns.SPREAD;
import static dev.tempter.bench.report.Columns.STUDY;
import static dev.tempter.bench.report.Columns.THREADS;
import static dev.tempter.bench.view.Chart.Kind.BARS;
import static dev.tempter.bench.view.Chart.Kind.LINES;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
import dev.tempter.bench.view.Cell;
import dev.tempter.bench.view.Column;
import dev.tempter.bench.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** The views of {@code score}. */
final class ScoreViews {
    private static final int MINUTE = 60;

    /** The single-core or the multi-core score of a study. */
    private record Rating(String study, String kind, double points, double uncertainty) {}

    /** A second of a study's sustained load. */
    private record Second(String study, Reading reading) {}

    private ScoreViews() {}

    static List<View<?>> of(Lineup lineup) {
        View<Pair> parts = new View<>("Parts", lineup.rows());
        parts.add(STUDY, MEASUREMENT, THREADS, CASES_PER_SECOND, SPREAD, SPEED_UP, PROCESSORS);
        parts.chart(BARS, "Parts, in cases a second", Pair::study, MEASUREMENT, CASES_PER_SECOND);
        for (Entrant study : lineup.entrants()) {
            Results results = study.results();
            String build = (results.fact("version") + " " + results.fact("build")).strip();
            parts.note(
                    "Suite: " + results.fact("suite") + ". Build: " + build + ". Machine: " + results.machine() + ".");
        }
        return List.of(scores(lineup), parts, sustained(lineup));
    }

    /** A table of several studies, or the headline of one. */
    private static View<Rating> scores(Lineup lineup) {
        List<Rating> rows = new ArrayList<>();
        for (Entrant study : lineup.entrants()) {
            Score score = requireNonNull(study.results().score());
            Score.KINDS.forEach(
                    kind -> rows.add(new Rating(study.name(), kind, score.points(kind), score.uncertainty(kind))));
        }
        Score base = requireNonNull(lineup.baseline().results().score());
        Column<Rating> kind = Column.words("score", Rating::kind);
        DoubleFunction<String> whole = value -> Figures.decimal(value, 0);
        Column<Rating> points =
                new Column<>("points", row -> Cell.of(row.points, whole).plusOrMinus(row.uncertainty));
        View<Rating> view = new View<>("Score", rows)
                .add(Column.words(Column.STUDY, Rating::study), kind, points)
                .add(Column.of("uncertainty", Figures::percent, Rating::uncertainty))
                .add(Column.of("x baseline", Figures::ratio, row -> row.points / base.points(row.kind)))
                .chart(BARS, "Points, with the 95% interval", Rating::study, kind, points);
        if (lineup.entrants().size() == 1) {
            String threads = base.threads() + (base.threads() == 1 ? " thread" : " threads");
            Score.KINDS.forEach(name -> view.note(String.format("%-13s%s", name, base.text(name))));
            view.note("Ratio        " + Figures.ratio(base.multiCore() / base.singleCore()) + " on " + threads);
            view.unlisted();
        }
        return view;
    }

    private static View<Second> sustained(Lineup lineup) {
        View<Second> view = new View<Second>("Sustained load", new ArrayList<>()).unlisted();
        for (Entrant study : lineup.entrants()) {
            List<Reading> readings = study.results().sustained();
            readings.forEach(reading -> view.rows.add(new Second(study.name(), reading)));
            view.note(readings.size() < 2 ? "" : lineup.prefix(study.name()) + change(readings));
        }
        Column<Second> time = measured("seconds", Reading::seconds);
        Column<Second> rate = measured("passes/s", Reading::passesPerSecond);
        Column<Second> clock = measured("GHz", reading -> requireNonNullElse(reading.megahertz(), Double.NaN) / 1000);
        Column<Second> heat = measured("degrees Celsius", reading -> requireNonNullElse(reading.celsius(), Double.NaN));
        return view.add(Column.words(Column.STUDY, Second::study), time, rate, clock, heat)
                .chart(LINES, "Sustained throughput", Second::study, time, rate)
                .chart(LINES, "Clock speed under load", Second::study, time, clock)
                .chart(LINES, "Temperature under load", Second::study, time, heat);
    }

    private static Column<Second> measured(String heading, ToDoubleFunction<Reading> figure) {
        return Column.of(heading, Figures::amount, row -> figure.applyAsDouble(row.reading));
    }

    /** From the first minute to the last; or, of less than two minutes, from the first half to the second. */
    static String change(List<Reading> readings) {
        double end = readings.get(readings.size() - 1).seconds();
        double window = Math.min(MINUTE, end / 2);
        double first = meanRate(readings, 0, window).orElse(readings.get(0).passesPerSecond());
        double last = meanRate(readings, end - window, end).orElse(first);
        String span = window == MINUTE ? "minute" : Figures.decimal(window, 0) + " s";
        String rates = Figures.amount(first) + " passes/s in the first " + span + ", " + Figures.amount(last);
        String change = (last > first ? "rise of " : "drop of ") + Figures.percent(Math.abs(1 - last / first));
        return "Sustained for " + Figures.decimal(end, 0) + " s: " + rates + " in the last; a " + change + ".";
    }

    /** A reading covers the second before its time, and counts where its middle lies. */
    private static OptionalDouble meanRate(List<Reading> readings, double from, double to) {
        return readings.stream()
                .filter(reading -> reading.seconds() - 0.5 > from && reading.seconds() - 0.5 <= to)
                .mapToDouble(Reading::passesPerSecond)
                .average();
    }
}
