package dev.tempter.bench.report;

import dev.tempter.bench.io.Figures;
import dev.tempter.bench.io.Table;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** A score in words and tables. */
public final class Scores {
    static final List<String> KINDS = List.of(Labels.SINGLE_CORE, Labels.MULTI_CORE);

    private static final int MINUTE = 60;

    private Scores() {}

    /** The two scores, their ratio, and what is to be said against them. */
    public static String headline(Results results) {
        Score single = Score.of(results, Labels.SINGLE_CORE);
        Score multi = Score.of(results, Labels.MULTI_CORE);
        int threads = threads(results);
        return Labels.SINGLE_CORE + "  " + text(single) + "\n"
                + Labels.MULTI_CORE + "   " + text(multi) + "\n"
                + "Ratio        " + Figures.ratio(multi.points() / single.points()) + " on " + threads
                + (threads == 1 ? " thread\n" : " threads\n")
                + doubt(results).map(line -> "Warning: " + line + "\n").orElse("");
    }

    static String text(Score score) {
        return Figures.decimal(score.points(), 0) + " +/- "
                + (Double.isNaN(score.uncertainty()) ? "unknown" : Figures.percent(score.uncertainty()));
    }

    static int threads(Results results) {
        return results.measurements().stream()
                .mapToInt(row -> row.variant().threads())
                .max()
                .orElse(1);
    }

    static Optional<String> doubt(Results results) {
        if (results.measurements().stream().anyMatch(part -> part.forks().size() == 1)) {
            return Optional.of("one JVM ran each part, so runs may differ by more than this uncertainty.");
        }
        return KINDS.stream().allMatch(kind -> Score.of(results, kind).isSteady())
                ? Optional.empty()
                : Optional.of("the rounds did not agree within 3%. Stop other work on this machine, or raise --forks.");
    }

    static Table parts(Results results) {
        Table table =
                Table.of("Parts, in cases a second", "part", "one core", "spread", "all cores", "spread", "ratio");
        for (List<Measurement> part : results.byWorkload()) {
            Measurement single = part.get(0);
            Measurement multi = part.get(part.size() - 1);
            table.add(
                    single.workload().name(),
                    Figures.amount(single.casesPerSecond()),
                    Figures.percent(single.spread()),
                    Figures.amount(multi.casesPerSecond()),
                    Figures.percent(multi.spread()),
                    Figures.ratio(single.seconds() / multi.seconds()));
        }
        return table.note("Suite: " + results.method().getOrDefault("suite", "unknown") + ". Build: " + build(results)
                + ". Machine: " + results.machine() + ".");
    }

    /** From the first minute to the last; or, of less than two minutes, from the first half to the second. */
    public static Optional<String> drop(List<Reading> readings) {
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
                + " passes/s in the first " + span + ", " + Figures.amount(last) + " in the last; a drop of "
                + Figures.percent(1 - last / first) + ".");
    }

    private static OptionalDouble meanRate(List<Reading> readings, Predicate<Reading> counts) {
        return readings.stream()
                .filter(counts)
                .mapToDouble(Reading::passesPerSecond)
                .average();
    }

    static List<String> compared(Results before, Results after) {
        return KINDS.stream()
                .map(kind ->
                        kind + ": A has " + text(Score.of(before, kind)) + ", B has " + text(Score.of(after, kind)))
                .toList();
    }

    /** Why two scores say nothing sure about their machines, if that is so. */
    static Optional<String> warning(String firstName, Results first, String secondName, Results second) {
        if (first.study() != Results.Study.SCORE && second.study() != Results.Study.SCORE) {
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
