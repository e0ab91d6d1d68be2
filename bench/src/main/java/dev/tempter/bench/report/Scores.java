package dev.tempter.bench.report;

import static java.util.Objects.requireNonNull;

import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A score in words and tables. */
public final class Scores {
    /** Other load disturbs a measurement if it takes this share of the measured threads' worth of processors, and a quarter of one. */
    private static final double DISTURBING_SHARE = 0.1;

    private static final double DISTURBING_PROCESSORS = 0.25;

    private static final int MINUTE = 60;

    private Scores() {}

    /** The two scores, their ratio, and what is to be said against them. */
    static String headline(Results results) {
        Score score = requireNonNull(results.score());
        return Labels.SINGLE_CORE + "  " + score.text(Labels.SINGLE_CORE) + "\n"
                + Labels.MULTI_CORE + "   " + score.text(Labels.MULTI_CORE) + "\n"
                + "Ratio        " + Figures.ratio(score.multiCore() / score.singleCore()) + " on " + score.threads()
                + (score.threads() == 1 ? " thread\n" : " threads\n")
                + doubt(results).map(line -> "Warning: " + line + "\n").orElse("");
    }

    static Optional<String> doubt(Results results) {
        Optional<String> disturbance = disturbance(results.measurements());
        if (disturbance.isPresent()) {
            return disturbance;
        }
        if (results.measurements().stream().anyMatch(part -> part.forks().size() == 1)) {
            return Optional.of("one JVM ran each part, so runs may differ by more than this uncertainty.");
        }
        return requireNonNull(results.score()).isSteady()
                ? Optional.empty()
                : Optional.of(
                        "the rounds did not agree within 3%. Raise --forks, or check the machine's cooling and power settings.");
    }

    /** Names other work on the machine, if there was enough to matter. A steady load lowers every round alike. */
    static Optional<String> disturbance(List<Measurement> rows) {
        Measurement widest = Collections.max(
                rows, Comparator.comparingInt(row -> row.variant().threads()));
        int threads = widest.variant().threads();
        double others = mean(rows.stream(), Metric.OTHER_LOAD);
        if (!(others >= Math.max(DISTURBING_PROCESSORS, DISTURBING_SHARE * threads))) {
            return Optional.empty();
        }
        double got = mean(rows.stream().filter(row -> row.variant().threads() == threads), Metric.PROCESSORS_USED);
        return Optional.of(
                "other work took " + Figures.ratio(others) + " processors' worth of time, and the measured threads got "
                        + Figures.ratio(got) + " of " + threads + ". Stop it, and measure again.");
    }

    private static double mean(Stream<Measurement> rows, String metric) {
        return rows.mapToDouble(row -> row.metric(metric)).average().orElse(Double.NaN);
    }

    static Table parts(Results results) {
        Table table = Table.of(
                "Parts, in cases a second",
                "part",
                "one core",
                "spread",
                "all cores",
                "spread",
                "ratio",
                "processors used");
        for (List<Measurement> part : results.byWorkload()) {
            Measurement single = part.get(0);
            Measurement multi = part.get(part.size() - 1);
            table.add(
                    single.workload().name(),
                    Figures.amount(single.casesPerSecond()),
                    Figures.percent(single.spread()),
                    Figures.amount(multi.casesPerSecond()),
                    Figures.percent(multi.spread()),
                    Figures.ratio(single.seconds() / multi.seconds()),
                    Figures.ratio(multi.metric(Metric.PROCESSORS_USED)));
        }
        return table.note("Suite: " + results.method().getOrDefault("suite", "unknown") + ". Build: " + build(results)
                + ". Machine: " + results.machine() + ".");
    }

    /** From the first minute to the last; or, of less than two minutes, from the first half to the second. */
    static Optional<String> change(List<Reading> readings) {
        if (readings.size() < 2) {
            return Optional.empty();
        }
        double end = readings.get(readings.size() - 1).seconds();
        double window = Math.min(MINUTE, end / 2);
        // A reading covers the second before its time.
        double first = meanRate(readings, reading -> reading.seconds() - 0.5 <= window)
                .orElse(readings.get(0).passesPerSecond());
        double last = meanRate(readings, reading -> reading.seconds() - 0.5 > end - window)
                .orElse(first);
        String span = window == MINUTE ? "minute" : Figures.decimal(window, 0) + " s";
        return Optional.of("Sustained for " + Figures.decimal(end, 0) + " s: " + Figures.amount(first)
                + " passes/s in the first " + span + ", " + Figures.amount(last) + " in the last; a "
                + (last > first ? "rise" : "drop") + " of " + Figures.percent(Math.abs(1 - last / first)) + ".");
    }

    private static OptionalDouble meanRate(List<Reading> readings, Predicate<Reading> counts) {
        return readings.stream()
                .filter(counts)
                .mapToDouble(Reading::passesPerSecond)
                .average();
    }

    /** Why two scores say nothing sure about their machines, if that is so. */
    static Optional<String> warning(String firstName, Results first, String secondName, Results second) {
        if (first.score() == null && second.score() == null) {
            return Optional.empty();
        }
        StringJoiner what = new StringJoiner(" and ").setEmptyValue("");
        if (!Objects.equals(first.method().get("suite"), second.method().get("suite"))) {
            what.add("suites");
        }
        if (!build(first).equals(build(second)) || !first.signature().equals(second.signature())) {
            what.add("builds");
        }
        return what.length() == 0
                ? Optional.empty()
                : Optional.of("Warning: the scores of " + firstName + " and " + secondName + " come from different "
                        + what + ", so they do not compare machines.");
    }

    private static String build(Results results) {
        return (results.environment().getOrDefault("version", "") + " "
                        + results.environment().getOrDefault("build", "unknown"))
                .strip();
    }
}
