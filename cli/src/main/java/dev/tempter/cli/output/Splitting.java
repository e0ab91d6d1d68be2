package dev.tempter.cli.output;

import dev.tempter.common.Output;
import dev.tempter.common.Streams;
import dev.tempter.common.TraceFile;
import dev.tempter.parallel.internal.batch.PooledSolver;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.SplitTotals;
import dev.tempter.parallel.internal.split.Trace;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a run's splits are scheduled, and what is kept of them. */
public final class Splitting {
    private final Schedule schedule;
    private final SplitTotals totals = new SplitTotals();
    private final @Nullable Output traceFile;
    private final @Nullable Trace trace;

    public Splitting(Schedule schedule, @Nullable Output traceFile) {
        this.schedule = schedule;
        this.traceFile = traceFile;
        this.trace = traceFile == null ? null : new Trace();
    }

    @Nullable
    Output traceFile() {
        return traceFile;
    }

    PooledSolver solver(Plan plan) {
        return new PooledSolver(plan.job().settings(), plan.threads(), schedule, plan.stats() ? totals : null, trace);
    }

    SplitTotals totals() {
        return totals;
    }

    void writeTrace(Streams streams, Consumer<String> say) {
        if (traceFile == null || trace == null) {
            return;
        }
        traceFile.write(streams, TraceFile.of(trace).json());
        if (trace.events().isEmpty()) {
            say.accept("tempter: the trace is empty, as no case was split; try --engine split, with fewer --rules");
        } else if (trace.dropped() > 0) {
            say.accept(
                    "tempter: the trace holds the first " + Trace.MAX_EVENTS + " events, and lacks " + trace.dropped());
        }
    }
}
