package dev.tempter.bench.view;

import dev.tempter.bench.result.Figures;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A scale from its first tick, at the pixel {@code from}, to its last, at {@code to}. */
record Axis(String name, List<Double> ticks, DoubleFunction<String> label, double from, double to) {
    /** Values that differ by more than this factor get a logarithmic axis. */
    private static final double WIDEST_LINEAR = 50;

    private static final int MOST_STEPS = 6;

    /** From zero to the first round number that is at least the most. */
    static Axis linear(String unit, double most, double leastStep, double from, double to) {
        double rough = Math.max(leastStep, most > 0 ? most / MOST_STEPS : 1);
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        DoubleStream round = DoubleStream.of(power, 2 * power, 5 * power);
        double step = round.filter(size -> size >= rough).min().orElse(10 * power);
        List<Double> ticks = ticks(0, Math.max(1, Math.ceil(most / step)), count -> count * step);
        return new Axis(unit, ticks, tick -> label(tick, unit), from, to);
    }

    /** A logarithmic one begins well below the least value, so that every bar has a length. */
    static Axis suiting(String unit, double least, double most, double from, double to) {
        if (least <= 0 || most <= WIDEST_LINEAR * least) {
            return linear(unit, most, 0, from, to);
        }
        double first = Math.floor(Math.log10(least / 1.5));
        List<Double> ticks = ticks(first, Math.ceil(Math.log10(most)), power -> Math.pow(10, power));
        return new Axis(unit + " (logarithmic)", ticks, tick -> label(tick, unit), from, to);
    }

    /** The value of each name is its index. */
    static Axis named(String unit, List<String> names, double from, double to) {
        return new Axis(
                unit, ticks(0, names.size() - 1, index -> (double) index), tick -> names.get((int) tick), from, to);
    }

    private static List<Double> ticks(double first, double last, IntFunction<Double> tick) {
        return IntStream.rangeClosed((int) first, (int) last).mapToObj(tick).toList();
    }

    /** Such as {@code 0.05}, {@code 1.5 M} or {@code 20 ms}. */
    private static String label(double tick, String unit) {
        boolean isTime = unit.equals(Chart.TIME) && tick > 0;
        if (tick < 1 && !isTime) {
            return Figures.plain((double) Math.round(tick * 1e9) / 1e9);
        }
        return (isTime ? Figures.time(tick) : Figures.amount(tick)).replaceFirst("\\.0+\\b|(?<=\\.\\d)0", "");
    }

    /** The pixel of a value. Only a linear axis has a zero. */
    double at(double value) {
        double first = ticks.get(0);
        double last = ticks.get(ticks.size() - 1);
        double share = first == 0 ? value / last : Math.log(value / first) / Math.log(last / first);
        return from + Math.max(0, share) * (to - from);
    }
}
