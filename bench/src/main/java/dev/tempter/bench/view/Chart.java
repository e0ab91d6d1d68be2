package dev.tempter.bench.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The data of one drawing.
 *
 * @param across what the places are
 * @param unit what the values are
 */
public record Chart(Kind kind, String title, String across, String unit, List<Point> points) {
    /** The unit of values that are in seconds. */
    public static final String TIME = "time";

    /** The name of a series that is a guide, and no measurement. */
    public static final String IDEAL = "ideal";

    /** The ways to draw. */
    public enum Kind {
        /** A group of bars for each place. */
        BARS,
        /** Lines, over places that are spaced by their size if they are figures, and evenly if they are words. */
        LINES,
        /** A row for each place, in which each value spans from its low to its high. */
        TIMELINE
    }

    /** A value of a series at a place. */
    public record Point(String series, Cell place, Cell value) {}

    /** Leaves out the points that have no value. */
    public Chart {
        points = points.stream().filter(point -> point.value.isFigure()).toList();
    }

    public static <R> List<Point> points(List<R> rows, Function<R, String> series, Column<R> x, Column<R> y) {
        Function<R, Point> point = row -> new Point(series.apply(row), x.cell(row), y.cell(row));
        return rows.stream().map(point).toList();
    }

    /** The chart that suits the points: lines through one place become bars, if there are several to compare. */
    Optional<Chart> fitted() {
        if (kind != Kind.LINES || places().size() > 1) {
            return points.isEmpty() ? Optional.empty() : Optional.of(this);
        }
        List<Point> bars = points.stream()
                .filter(point -> !point.series.equals(IDEAL))
                .map(point -> new Point(across + ": " + point.place.text(), Cell.of(point.series), point.value))
                .toList();
        return bars.size() < 2 ? Optional.empty() : Optional.of(new Chart(Kind.BARS, title, "", unit, bars));
    }

    List<String> series() {
        return points.stream().map(Point::series).distinct().toList();
    }

    List<String> places() {
        return points.stream().map(point -> point.place.text()).distinct().toList();
    }
}
