package dev.tempter.bench.report;

import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Ratio;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Score;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What is to be said against a study. Each is a line, which is empty if there is nothing. */
final class Warnings {
    /** Other load disturbs a measurement if it takes this share of the measured threads' worth of processors, and a quarter of one. */
    private static final double DISTURBING_SHARE = 0.1;

    private static final double DISTURBING_PROCESSORS = 0.25;

    /** With more spread than this, only gross differences can be told from noise. */
    private static final double STEADY_SPREAD = 0.15;

    private Warnings() {}

    static String about(Ratio.Finding finding) {
        return switch (finding) {
            case UNCLEAR -> "Unclear: this run cannot tell, as the interval allows a real difference. Raise --forks.";
            case UNTESTED -> "Untested: a test needs --forks 2 or more, and no case that meets a limit.";
            default -> "";
        };
    }

    /** The likeliest reason for another run to disagree. A steady load comes first, since it lowers every round alike. */
    static String aboutNoise(Results results, String subject) {
        List<Measurement> rows = results.measurements();
        String warning = "Warning: " + subject;
        int threads = Collections.max(
                rows.stream().map(row -> row.variant().threads()).toList());
        double others = mean(rows.stream(), Metric.OTHER_LOAD);
        if (others >= Math.max(DISTURBING_PROCESSORS, DISTURBING_SHARE * threads)) {
            double got = mean(rows.stream().filter(row -> row.variant().threads() == threads), Metric.PROCESSORS_USED);
            return warning + "other work took " + Figures.ratio(others)
                    + " processors' worth of time, and the measured threads got " + Figures.ratio(got) + " of "
                    + threads + ". Stop it, and measure again.";
        }
        Score score = results.score();
        if (score != null && rows.stream().anyMatch(part -> part.forks().size() == 1)) {
            return warning + "one JVM ran each part, so runs may differ by more than this uncertainty.";
        }
        if (score != null && !score.isSteady()) {
            return warning + "the rounds did not agree within 3%. Raise --forks, or check cooling and power settings.";
        }
        return rows.stream().anyMatch(row -> row.spread() > STEADY_SPREAD)
                ? warning + "the JVMs disagree widely. Stop other work on this machine, or raise --warm-up and --forks."
                : "";
    }

    private static double mean(Stream<Measurement> rows, String metric) {
        return rows.mapToDouble(row -> row.metric(metric)).average().orElse(Double.NaN);
    }

    /** Why two scores say nothing sure about their machines. */
    static String aboutScores(Entrant first, Entrant second) {
        Results one = first.results();
        Results other = second.results();
        Set<String> what = new TreeSet<>(Comparator.reverseOrder());
        for (String fact : List.of("suite", "version", "build", "signature")) {
            if ((one.score() != null || other.score() != null)
                    && !one.fact(fact).equals(other.fact(fact))) {
                what.add(fact.equals("suite") ? "suites" : "builds");
            }
        }
        String scores = "Warning: the scores of " + first.name() + " and " + second.name() + " come from different ";
        return what.isEmpty() ? "" : scores + String.join(" and ", what) + ", so they do not compare machines.";
    }
}
