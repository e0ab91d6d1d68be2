package dev.tempter.bench.report;

import java.util.List;
import java.util.stream.Stream;

/**
 * The data of one chart. The page's script turns it into a drawing.
 *
 * @param across what a point's {@code at} means
 * @param unit that of the values; the script adds prefixes such as k and M
 * @param categories the names of the places 0, 1, 2 and so on, unless {@code at} is a quantity
 */
record Chart(Kind kind, String title, String across, String unit, List<String> categories, List<Series> series) {
    /** The drawings that the script knows. */
    enum Kind {
        BARS,
        CURVES,
        SPEED_UP,
        HEAT,
        BY_DEPTH,
        LATENCY,
        TIMELINE
    }

    /** A value, and the ends of its error bar; or, in a timeline, a thread and a span of its time. */
    record Point(double at, double value, double low, double high) {
        /** A spread that is not a number gives no error bar. */
        static Point of(double at, double value, double spread) {
            double factor = Double.isFinite(spread) ? 1 + spread : 1;
            return new Point(at, value, value / factor, value * factor);
        }
    }

    record Series(String name, List<Point> points) {
        /** Leaves out the points that have no value. */
        static Series of(String name, Stream<Point> points) {
            return new Series(
                    name, points.filter(point -> Double.isFinite(point.high())).toList());
        }
    }

    boolean isEmpty() {
        return series.stream().allMatch(line -> line.points().isEmpty());
    }
}
