package dev.tempter.bench.report;

import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.result.Figures;
import dev.tempter.bench.view.Cell;
import dev.tempter.bench.view.Chart;
import dev.tempter.bench.view.Column;
import dev.tempter.bench.view.View;
import dev.tempter.parallel.internal.split.TraceFile;
import dev.tempter.parallel.internal.split.TraceFile.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The view of a trace: a row for each thread, and a series for each kind of event. */
final class Timeline {
    /** About as many shapes as a browser draws with ease. Events closer together than that allows are merged. */
    private static final int MAX_SHAPES = 6000;

    private static final double MICROS_PER_SECOND = 1e6;

    /** In seconds since the first event. */
    private record Span(int thread, String event, double begin, double end) {
        Span joined(Span other) {
            return new Span(thread, event, Math.min(begin, other.begin), Math.max(end, other.end));
        }

        Cell length() {
            return Cell.of(end - begin, Figures::time).between(begin, end);
        }
    }

    private Timeline() {}

    static View<?> of(TraceFile trace) {
        Column<Span> thread = Column.words("thread", span -> "thread " + span.thread);
        Column<Span> time = new Column<>(Chart.TIME, Span::length);
        String remark = trace.otherData().droppedEvents() > 0 ? ", until the trace was full" : "";
        return new View<>("Events", spans(trace))
                .add(thread, Column.words("event", Span::event), Column.of("begin", Figures::time, Span::begin), time)
                .chart(Chart.Kind.TIMELINE, "What each thread did" + remark, Span::event, thread, time)
                .unlisted();
    }

    /** Of each thread, the events of one kind that begin in the same slice of time are one span. */
    private static List<Span> spans(TraceFile trace) {
        List<Event> events = new ArrayList<>(trace.traceEvents());
        events.removeIf(event -> event.ph().equals("M"));
        events.sort(Comparator.comparingInt(Event::tid));
        DoubleSummaryStatistics times = events.stream().mapToDouble(Event::ts).summaryStatistics();
        double threads = (double) events.stream().map(Event::tid).distinct().count();
        double slice = (times.getMax() - times.getMin()) / MICROS_PER_SECOND * threads / MAX_SHAPES;

        Map<List<Object>, Span> spans = new LinkedHashMap<>();
        for (Event event : events) {
            double begin = (event.ts() - times.getMin()) / MICROS_PER_SECOND;
            double end = begin + requireNonNullElse(event.dur(), 0.0) / MICROS_PER_SECOND;
            double place = events.size() <= MAX_SHAPES ? begin : Math.floor(begin / slice);
            spans.merge(
                    List.of(event.tid(), event.name(), place),
                    new Span(event.tid(), event.name(), begin, end),
                    Span::joined);
        }
        return List.copyOf(spans.values());
    }
}
