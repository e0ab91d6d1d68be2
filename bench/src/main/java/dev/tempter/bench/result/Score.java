package dev.tempter.bench.result;

import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The geometric mean of the parts' passes a second, scaled. So each part weighs the same, whatever its size.
 *
 * @param uncertainty half the width of the 95% interval, as a share of the points; not a number without two samples
 */
public record Score(double points, double uncertainty) {
    /** Two runs should agree this well. */
    public static final double AGREEMENT = 0.03;

    private static final double SCALE = 100;

    /** The score of the parts with this label. The JVMs are the observations; or, where there is one, its samples. */
    public static Score of(Results results, String label) {
        List<Measurement> parts = results.measurements().stream()
                .filter(part -> part.label().equals(label))
                .toList();
        double[] seconds = parts.stream().mapToDouble(Measurement::seconds).toArray();
        List<double[]> observations = parts.stream()
                .map(part -> part.forks().size() > 1
                        ? part.forkSeconds()
                        : part.forks().get(0).seconds().stream()
                                .mapToDouble(Double::doubleValue)
                                .toArray())
                .map(Ratio::logarithms)
                .toList();
        return new Score(
                SCALE / StatUtils.geometricMean(seconds), Math.expm1(Ratio.margin(observations, 0.05) / parts.size()));
    }

    /** Whether another run is likely to agree; the difference of two runs has the uncertainty of both. */
    public boolean isSteady() {
        return Math.sqrt(2) * uncertainty <= AGREEMENT;
    }
}
