package dev.tempter.bench.result;

import java.util.List;
import java.util.Objects;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * The geometric mean of the parts' passes a second, scaled. So each part weighs the same, whatever its size.
 *
 * @param singleCoreUncertainty half the width of the 95% interval, as a share of the points; null without two samples
 */
public record Score(
        String machine,
        int threads,
        double singleCore,
        @Nullable Double singleCoreUncertainty,
        double multiCore,
        @Nullable Double multiCoreUncertainty) {
    public static final List<String> KINDS = List.of(Labels.SINGLE_CORE, Labels.MULTI_CORE);

    /** Two runs should agree this well. */
    private static final double AGREEMENT = 0.03;

    private static final double SCALE = 100;

    static Score of(String machine, List<Measurement> parts) {
        List<Measurement> single = labelled(Labels.SINGLE_CORE, parts);
        List<Measurement> multi = labelled(Labels.MULTI_CORE, parts);
        int threads = multi.get(0).variant().threads();
        return new Score(machine, threads, points(single), uncertainty(single), points(multi), uncertainty(multi));
    }

    private static List<Measurement> labelled(String kind, List<Measurement> parts) {
        return parts.stream().filter(part -> part.label().equals(kind)).toList();
    }

    public double points(String kind) {
        return kind.equals(Labels.SINGLE_CORE) ? singleCore : multiCore;
    }

    private static double points(List<Measurement> parts) {
        double[] seconds = parts.stream().mapToDouble(Measurement::seconds).toArray();
        return SCALE / StatUtils.geometricMean(seconds);
    }

    /** Not a number if it is unknown. */
    public double uncertainty(String kind) {
        return Objects.requireNonNullElse(
                kind.equals(Labels.SINGLE_CORE) ? singleCoreUncertainty : multiCoreUncertainty, Double.NaN);
    }

    private static @Nullable Double uncertainty(List<Measurement> parts) {
        List<double[]> samples = parts.stream().map(Measurement::observations).toList();
        return Figures.orNull(Math.expm1(Ratio.margin(samples, Ratio.RISK, 0) / parts.size()));
    }

    /** Whether another run is likely to agree; the difference of two runs has the uncertainty of both. */
    public boolean isSteady() {
        return KINDS.stream().allMatch(kind -> Math.sqrt(2) * uncertainty(kind) <= AGREEMENT);
    }

    /** Such as {@code 1056 +/- 1.4%}. */
    public String text(String kind) {
        double share = uncertainty(kind);
        return Figures.decimal(points(kind), 0) + " +/- " + (Double.isNaN(share) ? "unknown" : Figures.percent(share));
    }
}
