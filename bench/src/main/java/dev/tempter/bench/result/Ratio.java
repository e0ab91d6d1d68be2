package dev.tempter.bench.result;

import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** How many times as long one thing takes as another, with a confidence interval. */
public record Ratio(double value, double low, double high) {
    /** A machine drifts by this much between two studies, which no number of JVMs within one can reveal. */
    public static final double DRIFT = 0.03;

    /** What an interval allows one to say. */
    public enum Finding {
        FASTER,
        SLOWER,
        NOISE,
        /** One side has a single JVM, and so no spread. */
        UNTESTED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Welch's interval on the logarithms of independent times.
     *
     * @param risk the chance that the interval misses the true ratio
     */
    public static Ratio of(double[] before, double[] after, double risk) {
        double[] first = Arrays.stream(before).map(Math::log).toArray();
        double[] second = Arrays.stream(after).map(Math::log).toArray();
        double value = Math.exp(StatUtils.mean(second) - StatUtils.mean(first));
        if (first.length < 2 || second.length < 2) {
            return new Ratio(value, Double.NaN, Double.NaN);
        }
        double firstError = StatUtils.variance(first) / first.length;
        double secondError = StatUtils.variance(second) / second.length;
        double error = firstError + secondError;
        if (error == 0) {
            return new Ratio(value, value, value);
        }
        double freedom = error
                * error
                / (firstError * firstError / (first.length - 1) + secondError * secondError / (second.length - 1));
        double margin =
                Math.exp(new TDistribution(freedom).inverseCumulativeProbability(1 - risk / 2) * Math.sqrt(error));
        return new Ratio(value, value / margin, value * margin);
    }

    public Finding finding() {
        if (Double.isNaN(low)) {
            return Finding.UNTESTED;
        }
        return low > 1 + DRIFT ? Finding.SLOWER : high < 1 / (1 + DRIFT) ? Finding.FASTER : Finding.NOISE;
    }
}
