package dev.tempter.bench.result;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.jspecify.annotations.Nullable;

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
     */
    public static Ratio of(double[] before, double[] after, boolean paired, double risk) {
        double value = StatUtils.geometricMean(after) / StatUtils.geometricMean(before);
        double factor = Math.exp(margin(samples(before, after, paired), risk));
        return new Ratio(value, value / factor, value * factor);
    }

    /** The forks that would put the whole interval on one side of a limit, if ratio and spread stayed as they are. */
    public static @Nullable Integer forksToDecide(
            double[] before, double[] after, boolean paired, double risk, double limit, int most) {
        List<double[]> samples = samples(before, after, paired);
        double gap = Math.abs(Math.log(of(before, after, paired, risk).value() / limit));
        return IntStream.rangeClosed(Math.min(before.length, after.length) + 1, most)
                .filter(forks -> margin(samples, sample -> forks, risk) < gap)
                .boxed()
                .findFirst()
                .orElse(null);
    }

    private static List<double[]> samples(double[] before, double[] after, boolean paired) {
        return paired
                ? List.of(logarithms(MathArrays.ebeDivide(after, before)))
                : List.of(logarithms(before), logarithms(after));
    }

    static double[] logarithms(double[] values) {
        return Arrays.stream(values).map(Math::log).toArray();
    }

    /** Half the interval of a sum or difference of the samples' means, with Welch's degrees of freedom. */
    static double margin(List<double[]> samples, double risk) {
        return margin(samples, sample -> sample.length, risk);
    }

    private static double margin(List<double[]> samples, ToIntFunction<double[]> size, double risk) {
        double error = 0;
        double squares = 0;
        for (double[] sample : samples) {
            if (sample.length < 2) {
                return Double.NaN;
            }
            double own = StatUtils.variance(sample) / size.applyAsInt(sample);
            error += own;
            squares += own * own / (size.applyAsInt(sample) - 1);
        }
        return squares == 0
                ? 0
                : new TDistribution(error * error / squares).inverseCumulativeProbability(1 - risk / 2)
                        * Math.sqrt(error);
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
