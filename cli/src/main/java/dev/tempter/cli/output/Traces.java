package dev.tempter.cli.output;

import com.google.gson.Gson;
import dev.tempter.common.Output;
import dev.tempter.common.Streams;
import dev.tempter.parallel.internal.split.Trace;
import dev.tempter.parallel.internal.split.TraceFile;
import java.util.function.Consumer;

/** The output of {@code --trace}. */
final class Traces {
    private Traces() {}

    /** Saves a trace, and says so if it is empty or not whole. */
    static void write(TraceFile trace, Output output, Streams streams, Consumer<String> say) {
        output.write(streams, new Gson().toJson(trace) + "\n");
        long dropped = trace.otherData().droppedEvents();
        if (trace.traceEvents().isEmpty()) {
            say.accept("tempter: the trace is empty, as no case was split; try --engine split, with fewer --rules");
        } else if (dropped > 0) {
            say.accept("tempter: the trace holds the first " + Trace.MAX_EVENTS + " events, and lacks " + dropped);
        }
    }
}
