package dev.tempter.bench.report;

import dev.tempter.bench.result.SavedTrace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A trace as a chart: a row for each thread, and a series for each kind of event. */
final class Timeline {
    /** About as many shapes as a browser draws with ease. Events closer together than that allows are merged. */
    private static final int MAX_SHAPES = 6000;

    private static final double SECONDS_PER_MICRO = 1e-6;

    private Timeline() {}

    static Chart of(SavedTrace trace) {
        List<SavedTrace.Event> events = trace.traceEvents().stream()
                .filter(event -> !event.ph().equals("M"))
                .sorted(Comparator.comparingInt(SavedTrace.Event::tid).thenComparingDouble(SavedTrace.Event::ts))
                .toList();
        List<Integer> threads =
                events.stream().map(SavedTrace.Event::tid).distinct().toList();
        double origin = events.stream().mapToDouble(SavedTrace.Event::ts).min().orElse(0);
        double length = events.stream().mapToDouble(Timeline::end).max().orElse(0) - origin;
        double finest = events.size() <= MAX_SHAPES ? 0 : length * SECONDS_PER_MICRO * threads.size() / MAX_SHAPES;
        Map<String, List<Chart.Point>> byName = new LinkedHashMap<>();
        for (SavedTrace.Event event : events) {
            List<Chart.Point> shapes = byName.computeIfAbsent(event.name(), name -> new ArrayList<>());
            int row = Collections.binarySearch(threads, event.tid());
            double begin = (event.ts() - origin) * SECONDS_PER_MICRO;
            double end = (end(event) - origin) * SECONDS_PER_MICRO;
            Chart.Point last = shapes.isEmpty() ? null : shapes.get(shapes.size() - 1);
            if (last != null && last.at() == row && begin - last.low() < finest) {
                begin = shapes.remove(shapes.size() - 1).low();
            }
            shapes.add(new Chart.Point(row, end - begin, begin, end));
        }
        return new Chart(
                Chart.Kind.TIMELINE,
                "What each thread did" + (trace.otherData().droppedEvents() > 0 ? ", until the trace was full" : ""),
                "",
                "s",
                threads.stream().map(thread -> "thread " + thread).toList(),
                byName.entrySet().stream()
                        .map(kind -> Chart.Series.of(kind.getKey(), kind.getValue().stream()))
                        .toList());
    }

    private static double end(SavedTrace.Event event) {
        return event.ts() + Objects.requireNonNullElse(event.dur(), 0.0);
    }
}
