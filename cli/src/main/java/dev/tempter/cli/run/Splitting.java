package dev.tempter.cli.run;

import dev.tempter.frontend.AtomicFile;
import dev.tempter.frontend.Failure;
import dev.tempter.frontend.Source;
import dev.tempter.frontend.TraceFile;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.SplitTotals;
import dev.tempter.parallel.internal.split.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a run's splits are scheduled, and what is kept of them. */
public final class Splitting {
    private final Schedule schedule;
    private final SplitTotals totals = new SplitTotals();
    private final @Nullable Path traceFile;
    private final @Nullable Trace trace;

    public Splitting(Schedule schedule, @Nullable Path traceFile) {
        this.schedule = schedule;
        this.traceFile = traceFile;
        this.trace = traceFile == null ? null : new Trace();
    }

    /** Fails now, and not after the run, if the trace cannot be written or would replace another file of the run. */
    void check(Plan plan) {
        if (traceFile == null || AtomicFile.isWrittenDirectly(traceFile)) {
            return;
        }
        List<@Nullable Path> others = new ArrayList<>(Arrays.asList(plan.output(), plan.undecided()));
        plan.sources().forEach(source -> others.add(source.path()));
        for (Path other : others) {
            if (other != null && Source.identity(other).equals(Source.identity(traceFile))) {
                throw Failure.usage(traceFile + " is named twice; the trace needs a file of its own");
            }
        }
        AtomicFile.requireWritable(traceFile);
    }

    PoolWorkers workers(Pool pool, boolean counted) {
        return new PoolWorkers(pool, schedule, counted ? totals : null, trace);
    }

    SplitTotals totals() {
        return totals;
    }

    void writeTrace(Consumer<String> say) {
        if (traceFile == null || trace == null) {
            return;
        }
        try {
            TraceFile.of(trace).write(traceFile);
        } catch (IOException failure) {
            throw Failure.writing(traceFile.toString(), failure);
        }
        if (trace.events().isEmpty()) {
            say.accept("tempter: the trace is empty, as no case was split; try --engine split, with fewer --rules");
        } else if (trace.dropped() > 0) {
            say.accept(
                    "tempter: the trace holds the first " + Trace.MAX_EVENTS + " events, and lacks " + trace.dropped());
        }
    }
}
