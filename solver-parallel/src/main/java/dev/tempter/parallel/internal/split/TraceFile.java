package dev.tempter.parallel.internal.split;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Trace} in the Trace Event format, which Perfetto opens. The records are the JSON, field for field.
 *
 * @param otherData what the format leaves to us
 */
public record TraceFile(About otherData, List<Event> traceEvents) {
    public static final String FORMAT = "tempter-trace";
    public static final int VERSION = 1;

    private static final double NANOS_PER_MICRO = 1e3;

    /** Our own format and version, and the events that came after the trace was full. */
    public record About(String format, int version, long droppedEvents) {}

    /**
     * One event; times are in microseconds.
     *
     * @param ph the phase: {@code X} for a span, {@code i} for a moment, {@code M} for a thread's name
     */
    public record Event(
            String name,
            String ph,
            int pid,
            int tid,
            double ts,
            @Nullable Double dur,
            Map<String, Object> args) {
        public Event {
            requireNonNull(name, "name is missing");
            requireNonNull(ph, "ph is missing");
        }
    }

    public TraceFile {
        requireNonNull(otherData, "otherData is missing");
        traceEvents = List.copyOf(requireNonNull(traceEvents, "traceEvents is missing"));
    }

    public static TraceFile of(Trace trace) {
        List<Event> events = new ArrayList<>();
        Map<Thread, Integer> numbers = new HashMap<>();
        for (Trace.Event event : trace.events()) {
            int thread = numbers.computeIfAbsent(event.thread(), first -> numbers.size() + 1);
            boolean span = event.nanos() >= 0;
            events.add(new Event(
                    event.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    span ? "X" : "i",
                    1,
                    thread,
                    event.beginNanos() / NANOS_PER_MICRO,
                    span ? event.nanos() / NANOS_PER_MICRO : null,
                    span ? Map.of("depth", event.depth(), "nodes", event.nodes()) : Map.of("depth", event.depth())));
        }
        for (int thread = 1; thread <= numbers.size(); thread++) {
            events.add(new Event("thread_name", "M", 1, thread, 0, null, Map.of("name", "thread " + thread)));
        }
        return new TraceFile(new About(FORMAT, VERSION, trace.dropped()), events);
    }
}
