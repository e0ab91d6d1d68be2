package dev.tempter.bench.result;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/** How many times as long one thing takes as another, with a confidence interval. */
public record Ratio(double value, double low, double high) {
    /** A machine drifts by this much between two studies, which no number of JVMs within one can reveal. */
    public static final double DRIFT = 0.03;

    /** The usual chance that an interval misses. */
    public static final double RISK = 0.05;

    /** What an interval allows one to say. */
    public enum Finding {
        FASTER,
        SLOWER,
        /** The whole interval is within the drift. */
        NOISE,
        /** The interval allows both a real difference and none. */
        UNCLEAR,
        /** One side has a single JVM, and so no spread; or a limit hides its time. */
        UNTESTED
    }

    /**
     * Welch's interval on the logarithms of the times. If they are {@code paired}, each of one side with one of the other,
     * what slowed both cancels out.
     *
     * @param risk the chance that the interval misses the true ratio
     * @param forks 0 for the interval as measured; or else that which so many a side would give, with the same spread
     */
    public static Ratio of(double[] before, double[] after, boolean paired, double risk, int forks) {
        double value = StatUtils.geometricMean(after) / StatUtils.geometricMean(before);
        List<double[]> samples = paired ? List.of(MathArrays.ebeDivide(after, before)) : List.of(before, after);
        double factor = Math.exp(margin(samples, risk, forks));
        return new Ratio(value, value / factor, value * factor);
    }

    /** Half the interval of a sum or difference of the means of the samples' logarithms, with Welch's degrees of freedom. */
    static double margin(List<double[]> samples, double risk, int forks) {
        double error = 0;
        double squares = 0;
        for (double[] sample : samples) {
            if (sample.length < 2) {
                return Double.NaN;
            }
            int size = forks > 0 ? forks : sample.length;
            double own = StatUtils.variance(Arrays.stream(sample).map(Math::log).toArray()) / size;
            error += own;
            squares += own * own / (size - 1);
        }
        double freedom = squares == 0 ? 1 : error * error / squares;
        return new TDistribution(freedom).inverseCumulativeProbability(1 - risk / 2) * Math.sqrt(error);
    }

    public Finding finding() {
        if (low > 1 + DRIFT) {
            return Finding.SLOWER;
        }
        if (high < 1 / (1 + DRIFT)) {
            return Finding.FASTER;
        }
        if (Double.isNaN(low) || Double.isNaN(high)) {
            return Finding.UNTESTED;
        }
        return low >= 1 / (1 + DRIFT) && high <= 1 + DRIFT ? Finding.NOISE : Finding.UNCLEAR;
    }
}
