package dev.tempter.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The data of one chart. The page's script turns it into a drawing.
 *
 * @param categories the steps along the axis that is not the values'
 */
record Chart(
        Kind kind, String title, String categoryName, String valueName, List<String> categories, List<Series> series) {
    /** The drawings that the script knows. */
    enum Kind {
        SPEED_UP,
        HEAT,
        LATENCY,
        BARS
    }

    /** A value for each category, or null where there is none. */
    record Series(String name, List<@Nullable Double> values) {
        static Series of(String name, DoubleStream values) {
            List<@Nullable Double> known = new ArrayList<>();
            values.forEach(value -> known.add(Double.isFinite(value) ? value : null));
            return new Series(name, known);
        }
    }
}
