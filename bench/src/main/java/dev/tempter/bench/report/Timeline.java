package dev.tempter.bench.report;

import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.SavedTrace;
import dev.tempter.bench.view.Cell;
import dev.tempter.bench.view.Chart;
import dev.tempter.bench.view.Column;
import dev.tempter.bench.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The view of a trace: a row for each thread, and a series for each kind of event. */
final class Timeline {
    /** About as many shapes as a browser draws with ease. Events closer together than that allows are merged. */
    private static final int MAX_SHAPES = 6000;

    private static final double MICROS_PER_SECOND = 1e6;

    /** In seconds since the first event. */
    private record Span(int thread, String event, double begin, double end) {}

    private Timeline() {}

    static View<?> of(SavedTrace trace) {
        Column<Span> thread = Column.words("thread", span -> "thread " + span.thread);
        Column<Span> time = new Column<>(
                Chart.TIME,
                span -> Cell.of(span.end - span.begin, Figures::time).between(span.begin, span.end));
        String remark = trace.otherData().droppedEvents() > 0 ? ", until the trace was full" : "";
        return new View<>("Events", spans(trace))
                .add(thread, Column.words("event", Span::event), Column.of("begin", Figures::time, Span::begin), time)
                .chart(Chart.Kind.TIMELINE, "What each thread did" + remark, Span::event, thread, time)
                .unlisted();
    }

    private static List<Span> spans(SavedTrace trace) {
        List<SavedTrace.Event> events = trace.traceEvents().stream()
                .filter(event -> !event.ph().equals("M"))
                .sorted(Comparator.comparingInt(SavedTrace.Event::tid)
                        .thenComparing(SavedTrace.Event::name)
                        .thenComparingDouble(SavedTrace.Event::ts))
                .toList();
        long threads = events.stream().map(SavedTrace.Event::tid).distinct().count();
        double origin = events.stream().mapToDouble(SavedTrace.Event::ts).min().orElse(0);
        double length = events.stream().mapToDouble(SavedTrace.Event::ts).max().orElse(0) - origin;
        double finest = events.size() <= MAX_SHAPES ? 0 : length / MICROS_PER_SECOND * (double) threads / MAX_SHAPES;

        List<Span> spans = new ArrayList<>();
        for (SavedTrace.Event event : events) {
            double begin = (event.ts() - origin) / MICROS_PER_SECOND;
            double end = begin + requireNonNullElse(event.dur(), 0.0) / MICROS_PER_SECOND;
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (last != null
                    && last.thread == event.tid()
                    && last.event.equals(event.name())
                    && begin - last.begin < finest) {
                begin = spans.remove(spans.size() - 1).begin;
            }
            spans.add(new Span(event.tid(), event.name(), begin, end));
        }
        return spans;
    }
}
