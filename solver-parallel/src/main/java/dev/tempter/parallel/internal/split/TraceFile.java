package dev.tempter.parallel.internal.split;

import static java.util.Objects.requireNonNull;

import java.util.List;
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
}
