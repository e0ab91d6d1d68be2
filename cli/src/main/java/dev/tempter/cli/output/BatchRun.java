package dev.tempter.cli.output;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.SolverChoices;
import dev.tempter.common.Streams;
import dev.tempter.internal.decode.CorruptInputException;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.MultiInputRun;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.SplitTotals;
import dev.tempter.parallel.internal.split.Trace;
import dev.tempter.parallel.internal.split.TraceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Carries out a plan, and gives an account of it however it ends. */
public final class BatchRun {
    /** How long Ctrl-C waits for the finished answers to be written, in case the output itself is stuck. */
    private static final long GRACE_SECONDS = 10;

    private final Plan plan;
    private final Job job;
    private final Streams streams;
    private final List<Share> shares;
    private final Outputs outputs;
    private final boolean shared;
    private final Progress progress;
    private final SplitTotals totals = new SplitTotals();
    private final Trace trace;
    private final Pool pool;
    private final Pipeline pipeline;
    private final CompletableFuture<Boolean> accounted = new CompletableFuture<>();
    private final Map<String, Reporter> reporters = new HashMap<>();

    /** Whether a fault has kept some of an input from being read. */
    private boolean stopped;

    private boolean interrupted;
    private @Nullable Failure failure;

    private BatchRun(Plan plan, Streams streams) {
        this.plan = plan;
        this.streams = streams;
        job = plan.job();
        shares = plan.run().shard.sharesOf(plan.sources());
        outputs = new Outputs(plan, streams);
        shared = plan.outputs().folder == null;
        boolean onScreen =
                streams.isTerminal().test(1) && outputs.written.stream().anyMatch(Output::isStandard);
        boolean busy = onScreen || job.dialect().interactive();
        progress = new Progress(streams, shares, plan.run().progress, busy);
        trace = plan.outputs().trace == null ? Trace.OFF : new Trace();
        Schedule schedule = SolverChoices.schedule(plan.solving().schedule);
        pool = new Pool(plan.solving().threads());
        PoolWorkers workers = new PoolWorkers(pool, schedule, plan.outputs().stats ? totals : null, trace);
        pipeline = new Pipeline(workers, job, System::nanoTime);
    }

    /** Returns the exit status. */
    public static int execute(Plan plan, Streams streams) {
        BatchRun run = new BatchRun(plan, streams);
        if (plan.outputs().stats) {
            Statistics.startTiming();
        }
        Runtime.getRuntime().addShutdownHook(new Thread(run::interrupt));
        try (run.outputs) {
            return run.execute();
        } finally {
            run.accounted.complete(true);
        }
    }

    private void interrupt() {
        pipeline.cancel();
        accounted.completeOnTimeout(false, GRACE_SECONDS, TimeUnit.SECONDS).join();
    }

    private int execute() {
        outputs.open(shares, progress::say);
        boolean resumed = sum(tally -> tally.lines) > 0;
        long earlierFaults = sum(tally -> tally.faults + tally.gaps);
        if (earlierFaults > 0) {
            progress.say("tempter: faults that were reported before this run resumed: " + earlierFaults);
        }
        attempt(this::answerInputs);
        pipeline.cancel();
        outputs.results.forEach(result -> attempt(result::finish));
        attempt(() -> outputs.finish(failure == null && !interrupted && !stopped, progress::say));
        if (plan.outputs().trace != null) {
            attempt(() -> saveTrace(requireNonNull(plan.outputs().trace)));
        }
        progress.eraseBar();
        int status = failure != null ? failure.report(streams.err()) : status();
        String next = status != Exit.BAD_INPUT && outputs.resumable ? "; the same command goes on from there" : "";
        for (JournaledResult file : outputs.files) {
            if (file.isPartial()) {
                progress.say("tempter: " + file.whereabouts() + next);
            }
        }
        pool.close();
        for (Pipeline.Unfinished cut : interrupted ? pipeline.unfinished() : List.<Pipeline.Unfinished>of()) {
            progress.say(requireNonNull(reporters.get(cut.input())).describe(cut.notice()));
        }
        Statistics.noteIgnored(job.settings(), pipeline.counters(), progress::say);
        if (plan.outputs().stats) {
            progress.say(Statistics.describe(plan, progress, pipeline.counters(), totals, resumed));
        }
        return status;
    }

    private void saveTrace(Output output) {
        TraceFile saved = trace.toFile();
        output.write(streams, new Gson().toJson(saved) + "\n");
        long dropped = saved.otherData().droppedEvents();
        if (saved.traceEvents().isEmpty()) {
            progress.say("tempter: the trace is empty, as no case was split; try --engine split, with fewer --rules");
        } else if (dropped > 0) {
            progress.say("tempter: the trace holds the first " + Trace.MAX_EVENTS + " events, and lacks " + dropped);
        }
    }

    /** Every step of closing down is tried, and the first failure is the one reported. */
    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | Error thrown) {
            failure = failure != null ? failure : Failure.of(thrown);
        }
    }

    private void answerInputs() {
        if (plan.retried() != null) {
            plan.retried().results.skip(outputs.results.get(0).tally.lines);
        }
        List<Part> parts = new ArrayList<>();
        for (int input = 0; input < shares.size(); input++) {
            Result result = outputs.results.get(shared ? 0 : input);
            long ahead = (shared ? input : 0) - result.tally.input;
            if (ahead < 0) {
                progress.skip(shares.get(input).to() - shares.get(input).from());
            } else {
                parts.add(partOf(input, result, ahead == 0 && result.tally.reached.answered() > 0));
            }
        }
        try (MultiInputRun run = new MultiInputRun(pipeline, parts, shared)) {
            for (Part part : parts) {
                if (!goesOn(part, run)) {
                    return;
                }
            }
        }
    }

    private Part partOf(int input, Result result, boolean resumed) {
        Share share = shares.get(input);
        Style style = job.style();
        Forms.Maps maps = Output.mapsApartFrom(outputs.written, share.source());
        Input whole = share.source().toInput(streams, plan.forms().recogniser(maps));
        boolean numbered = style.syntax() != Style.Syntax.TEXT || style.question() == Question.WALKS;
        Share.Located located = share.locate(whole, pool, job, numbered || plan.retried() != null);
        located = resumed ? located.resumedAt(result.tally.reached) : located;
        Reporter reporter = new Reporter(located, result, progress, plan.solving().timeout != null);
        reporters.put(whole.name(), reporter);
        ChunkTask.Source tasks = plan.retried() == null ? null : plan.retried().tasksFor(whole.name());
        return new Part(this, input, located.input(), located.start(), reporter, tasks);
    }

    /** An input's share, on its way to a result. */
    private record Part(
            BatchRun run, int number, Input input, ResumePoint from, Reporter sink, ChunkTask.@Nullable Source tasks)
            implements MultiInputRun.Entry {
        @Override
        public void ended(Pipeline.End end) {
            run.settle(number, end.reason());
        }
    }

    /** A result of its own is finished at once, so that it appears while an earlier input is still running. */
    private void settle(int input, Pipeline.Cause cause) {
        Result result = outputs.results.get(shared ? 0 : input);
        boolean complete = cause == Pipeline.Cause.COMPLETE;
        if (complete && input == shares.size() - 1 && plan.retried() != null) {
            plan.retried().end();
        }
        if (complete || (cause == Pipeline.Cause.FAULT && job.dialect().keepGoing())) {
            result.tally.endInput(complete);
        }
        if (!shared) {
            result.finish();
        }
    }

    /** Waits for a part to end; returns whether the run goes on to the next. */
    private boolean goesOn(Part part, MultiInputRun run) {
        String name = part.input.name();
        try {
            Pipeline.End end = run.finishNext();
            stopped |= end.reason() == Pipeline.Cause.FAULT;
            interrupted = end.reason() == Pipeline.Cause.CANCELLED;
            if (interrupted) {
                long answered = part.sink.inWholeInput(end.resumePoint().answered());
                String place = answered == 0 ? "during case 1" : "after case " + answered;
                progress.say("tempter: interrupted " + place + " of " + name);
            }
        } catch (CorruptInputException damage) {
            progress.say(Streams.printable(name + ": " + damage.getMessage()));
            settle(part.number, Pipeline.Cause.FAULT);
            stopped = true;
        } catch (IOException cause) {
            throw Failure.reading(name, cause);
        }
        boolean sound = !stopped && outputs.results.get(shared ? 0 : part.number).tally.faults == 0;
        return !interrupted && (sound || job.dialect().keepGoing());
    }

    private int status() {
        if (interrupted) {
            return Exit.INTERRUPTED;
        }
        long unknown = sum(tally -> tally.unknown);
        if (unknown > 0 && job.style().question() == Question.WALKS) {
            progress.say("tempter: a limit cut short " + unknown + (unknown == 1 ? " list" : " lists") + " of walks");
        } else if (unknown > 0) {
            progress.say("tempter: " + unknown + (unknown == 1 ? " case is" : " cases are") + " UNKNOWN");
        }
        boolean faulty = stopped || sum(tally -> tally.faults + tally.gaps) > 0;
        return faulty ? Exit.BAD_INPUT : unknown > 0 ? Exit.UNKNOWN : Exit.OK;
    }

    private long sum(ToLongFunction<Tally> count) {
        long sum = 0;
        for (Result result : outputs.results) {
            sum += count.applyAsLong(result.tally);
        }
        return sum;
    }
}
