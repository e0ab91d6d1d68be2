package dev.tempter.bench.view;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;

/** A chart as SVG. Its title is not drawn, since a page or a paper gives it as a caption. */
final class Drawing {
    private static final String FRAME = """
            <svg xmlns="http://www.w3.org/2000/svg" width="%1$.0f" height="%2$.0f" viewBox="0 0 %1$.0f %2$.0f"
                 font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#1d2530">
            %3$s<rect width="100%%" height="100%%" fill="#fff"/>
            %4$s</svg>
            """;

    /** These differ in lightness too, for print. The three lists' lengths share no factor, so 84 lines all look different. */
    private static final List<String> COLOURS =
            List.of("#3b75af", "#f0b030", "#1f6b4a", "#a9cfee", "#9c2f45", "#b08fd0", "#5c4a1e");

    private static final List<String> DASHES = List.of("none", "7 4", "2 3");
    private static final List<String> MARKS = List.of(
            "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0", "m-3.5 -3.5h7v7h-7z", "m0 -5l4.5 8h-9z", "m0 -5l5 5l-5 5l-5 -5z");
    private static final String GRID = "#dfe3e8";

    /** A line over more places than this gets no marks. */
    private static final int MOST_MARKS = 24;

    // In pixels. No font is at hand to measure, so a glyph's width is a generous mean.
    private static final int WIDTH = 560;
    private static final double GLYPH = 7;
    private static final int LINE = 18;
    private static final int PLOT_HEIGHT = 230;

    private final StringBuilder shapes = new StringBuilder();
    private final Chart chart;
    private final List<String> series;
    private final List<String> places;
    private final double width;
    private final double left;
    private final double top;

    private Drawing(Chart chart) {
        this.chart = chart;
        series = chart.series();
        places = chart.places();
        left = chart.kind() == Chart.Kind.LINES ? 72 : 14 + GLYPH * longest(places);
        // The sheet grows, so that no name is cut.
        width = Math.max(WIDTH, Math.max(left + 380, 56 + GLYPH * longest(series)));
        top = legend();
    }

    static String svg(Chart chart) {
        Drawing drawing = new Drawing(chart);
        double bottom = chart.kind() == Chart.Kind.LINES ? drawing.lines() : drawing.rows();
        return format(FRAME, drawing.width, bottom + 44, Markup.element("title", chart.title()), drawing.shapes);
    }

    static int longest(List<String> names) {
        return names.stream().mapToInt(String::length).max().orElse(0);
    }

    /** Like the two drawings below, returns where it ends. */
    private double legend() {
        double x = 8;
        double y = 12;
        for (String name : series) {
            double room = 48 + GLYPH * name.length();
            if (x + room > width) {
                x = 8;
                y += LINE;
            }
            if (chart.kind() == Chart.Kind.LINES) {
                stroke(format("M%.1f %.1fh26", x, y), name);
                mark(x + 13, y, name);
            } else {
                box(x, y, 26, 10, name);
            }
            text(x + 31, y, "start", name);
            x += room;
        }
        return y + LINE;
    }

    private double rows() {
        boolean bars = chart.kind() == Chart.Kind.BARS;
        double pitch = bars ? 8 + LINE * series.size() : LINE;
        double bottom = top + pitch * places.size();
        Axis axis = values(bars, left, width - 64);
        across(axis, bottom);
        places.forEach(name -> text(left - 6, top + pitch * (places.indexOf(name) + 0.5), "end", name));
        for (Chart.Point point : chart.points()) {
            double y = top + pitch * (places.indexOf(point.place().text()) + 0.5);
            Cell value = point.value();
            double low = axis.at(value.low());
            double high = axis.at(value.high());
            if (bars) {
                y += LINE * (series.indexOf(point.series()) - (series.size() - 1) / 2.0);
                box(left, y, axis.at(value.value()) - left, 14, point.series());
                rule(low, y, high, y, "#000");
                text(high + 5, y, "start", value.text());
            } else {
                // A moment stands taller than a span, and a hair's gap keeps neighbouring spans apart.
                box(low, y, Math.max(1.5, high - low - 1), value.value() == 0 ? LINE : 12, point.series());
            }
        }
        return bottom;
    }

    private double lines() {
        double bottom = top + PLOT_HEIGHT;
        double right = width - 32;
        double last = range(point -> point.place().value()).getMax();
        boolean even = Double.isNaN(last);
        Axis xs = even
                ? Axis.named(chart.across(), places, left, right)
                : Axis.linear(chart.across(), last, 1, left, right);
        Axis ys = values(even, bottom, top);
        across(xs, bottom);
        for (double tick : ys.ticks()) {
            rule(left, ys.at(tick), right, ys.at(tick), GRID);
            text(left - 6, ys.at(tick), "end", ys.label().apply(tick));
        }
        String upright = "text transform=\"translate(14 %.1f) rotate(-90)\" text-anchor=\"middle\"";
        shapes.append(Markup.element(format(upright, (top + bottom) / 2), ys.name()));

        Map<String, StringJoiner> paths = new LinkedHashMap<>();
        for (Chart.Point point : chart.points()) {
            Cell place = point.place();
            Cell value = point.value();
            double x = xs.at(even ? places.indexOf(place.text()) : place.value());
            StringJoiner path = paths.computeIfAbsent(point.series(), name -> new StringJoiner("L", "M", ""));
            path.add(format("%.1f %.1f", x, ys.at(value.value())));
            if (places.size() <= MOST_MARKS) {
                rule(x, ys.at(value.low()), x, ys.at(value.high()), colour(point.series()));
                mark(x, ys.at(value.value()), point.series());
            }
        }
        paths.forEach((name, path) -> stroke(path.toString(), name));
        return bottom;
    }

    private Axis values(boolean mayBeLogarithmic, double from, double to) {
        double least = range(point -> point.value().value()).getMin();
        double most = range(point -> point.value().high()).getMax();
        return Axis.suiting(chart.unit(), mayBeLogarithmic ? least : 0, most, from, to);
    }

    private DoubleSummaryStatistics range(ToDoubleFunction<Chart.Point> figure) {
        return chart.points().stream().mapToDouble(figure).summaryStatistics();
    }

    private void across(Axis axis, double bottom) {
        for (double tick : axis.ticks()) {
            rule(axis.at(tick), top, axis.at(tick), bottom, GRID);
            text(axis.at(tick), bottom + 12, "middle", axis.label().apply(tick));
        }
        text((axis.from() + axis.to()) / 2, bottom + 32, "middle", axis.name());
    }

    private String colour(String name) {
        return name.equals(Chart.IDEAL) ? "#8a94a0" : styleOf(name, COLOURS);
    }

    private String styleOf(String name, List<String> styles) {
        return styles.get(series.indexOf(name) % styles.size());
    }

    private void stroke(String path, String name) {
        String element = "<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\" stroke-dasharray=\"%s\"/>\n";
        shapes.append(format(element, path, colour(name), styleOf(name, DASHES)));
    }

    private void mark(double x, double y, String name) {
        fill(x, y, name.equals(Chart.IDEAL) ? "" : styleOf(name, MARKS), name);
    }

    private void box(double x, double middle, double length, double height, String name) {
        fill(x, middle - height / 2, format("h%.1fv%.1fH%.1fz", length, height, x), name);
    }

    private void fill(double x, double y, String outline, String name) {
        shapes.append(format("<path d=\"M%.1f %.1f%s\" fill=\"%s\"/>\n", x, y, outline, colour(name)));
    }

    private void rule(double fromX, double fromY, double toX, double toY, String colour) {
        shapes.append(format("<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\"/>\n", fromX, fromY, toX, toY, colour));
    }

    private void text(double x, double middle, String anchor, String words) {
        shapes.append(
                Markup.element(format("text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\"", x, middle + 4, anchor), words));
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
