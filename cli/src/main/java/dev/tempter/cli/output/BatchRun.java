package dev.tempter.cli.output;

import static java.util.Objects.requireNonNull;

import dev.tempter.cli.verify.Retry;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.MultiInputRun;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.PooledSolver;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.io.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Carries out a plan, and gives an account of it however it ends. */
public final class BatchRun {
    /** How long Ctrl-C waits for the finished answers to be written, in case the output itself is stuck. */
    private static final long SIGNAL_GRACE_SECONDS = 10;

    private final Plan plan;
    private final Streams streams;
    private final Outputs outputs;
    private final List<Destination> destinations;
    private final boolean shared;
    private final Progress progress;
    private final PooledSolver solver;
    private final Pipeline pipeline;
    private final CountDownLatch accounted = new CountDownLatch(1);
    private final Set<Destination> closed = ConcurrentHashMap.newKeySet();
    private final Map<String, Reporter> reporters = new HashMap<>();
    private final Queue<String> whereabouts = new ConcurrentLinkedQueue<>();

    private volatile boolean faulty;
    private volatile boolean signalled;
    private String stoppedAt = "";

    private BatchRun(Plan plan, Streams streams) {
        this.plan = plan;
        this.streams = streams;

        outputs = new Outputs(plan, streams);
        destinations = outputs.destinations();
        shared = plan.outputFolder() == null;
        long total = 0;
        for (Share share : plan.shares()) {
            total = total < 0 || share.to() < 0 ? -1 : total + share.to() - share.from();
        }
        // A bar would tangle with answers, or with typing, on the same terminal.
        IntPredicate terminal = streams.isTerminal();
        boolean busy =
                plan.job().dialect().interactive() || (shared && plan.output() == Output.STANDARD && terminal.test(1));
        progress = new Progress(streams.err(), total, plan.progressEvery(), !busy && terminal.test(2));
        solver = plan.splitting().solver(plan);
        pipeline = solver.pipeline(plan.job());
    }

    /** Returns the exit status. */
    public static int execute(Plan plan, Streams streams) {
        BatchRun run = new BatchRun(plan, streams);
        if (plan.stats()) {
            Statistics.startTiming();
        }
        Thread onSignal = new Thread(run::interrupt);
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            return run.execute();
        } finally {
            run.accounted.countDown();
        }
    }

    private void interrupt() {
        signalled = true;
        pipeline.cancel();
        try {
            accounted.await(SIGNAL_GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private int execute() {
        List<String> resumptions = outputs.resumptions();
        for (String line : resumptions) {
            progress.say("tempter: " + line);
        }
        long earlierFaults = faults();
        if (earlierFaults > 0) {
            progress.say("tempter: faults that were reported before this run resumed: " + earlierFaults);
        }
        Failure failure = null;
        try {
            answerInputs();
        } catch (RuntimeException | Error thrown) {
            failure = Failure.of(thrown);
        }
        pipeline.cancel();
        for (Destination destination : destinations) {
            failure = attempt(() -> close(destination), failure);
        }
        boolean allRead = failure == null && stoppedAt.isEmpty() && !faulty;
        failure = attempt(() -> outputs.finish(allRead, progress::say), failure);
        failure = attempt(() -> plan.splitting().writeTrace(streams, progress::say), failure);
        progress.eraseBar();
        int status = failure != null ? failure.report(streams.err()) : status();
        giveAccount(status);
        solver.close();
        for (Pipeline.Unfinished cut : signalled ? pipeline.unfinished() : List.<Pipeline.Unfinished>of()) {
            progress.say(requireNonNull(reporters.get(cut.input())).describe(cut.notice()));
        }
        Statistics.noteIgnored(plan.job().settings(), pipeline.counters(), progress::say);
        if (plan.stats()) {
            progress.say(progress.statistics(pipeline.counters(), plan, !resumptions.isEmpty())
                    + Statistics.describe(plan.splitting().totals()));
        }
        return status;
    }

    /** Every step of closing down is tried, and the first failure is the one reported. */
    private static @Nullable Failure attempt(Runnable step, @Nullable Failure earlier) {
        try {
            step.run();
            return earlier;
        } catch (Failure failure) {
            return earlier != null ? earlier : failure;
        }
    }

    private void answerInputs() {
        Source retried = plan.retried();
        try (Retry earlier = retried == null
                ? null
                : new Retry(
                        retried, plan.job().style(), destinationOf(0).tally().lines(), streams)) {
            List<DueInput> due = new ArrayList<>();
            for (int input = 0; input < plan.shares().size(); input++) {
                if (destinationOf(input).tally().input() <= (shared ? input : 0)) {
                    due.add(due(input, earlier));
                } else {
                    progress.skip(plan.shares().get(input).to()
                            - plan.shares().get(input).from());
                }
            }
            try (MultiInputRun run = new MultiInputRun(pipeline, due, shared)) {
                for (DueInput part : due) {
                    if (!goesOn(part.number(), run)) {
                        return;
                    }
                }
            }
        }
    }

    private DueInput due(int input, @Nullable Retry earlier) {
        Share share = plan.shares().get(input);
        Style style = plan.job().style();
        boolean numbered = style.syntax() != Style.Syntax.TEXT || style.question() == Question.WALKS || earlier != null;
        Share.Located located = share.locate(
                share.source().toInput(streams, plan.forms()),
                share.isWhole() ? pipeline : solver.pipeline(plan.job()),
                numbered);
        Tally tally = destinationOf(input).tally();
        boolean resumed =
                (!shared || tally.input() == input) && tally.resumePoint().answered() > 0;
        ResumePoint from = resumed ? tally.resumePoint() : located.start();
        boolean limited = plan.job().settings().limits().timeoutNanos() != Limits.UNLIMITED;
        Reporter reporter = new Reporter(share, located.numbering(), from, destinationOf(input), progress, limited);
        reporters.put(share.source().name(), reporter);
        return new DueInput(this, input, located.input(), from, reporter, earlier);
    }

    private record DueInput(
            BatchRun run,
            int number,
            Input input,
            ResumePoint from,
            Sink sink,
            @Nullable Retry earlier) implements MultiInputRun.Entry {
        @Override
        public ChunkTask.@Nullable Source tasks() {
            return earlier == null ? null : earlier.tasksFor(input.name());
        }

        /** A result of its own is closed at once, so that finished parts appear while an earlier one is still running. */
        @Override
        public void ended(Pipeline.End end) {
            if (earlier != null
                    && end.reason() == Pipeline.Cause.COMPLETE
                    && number == run.plan.shares().size() - 1) {
                earlier.requireEnd();
            }
            run.settle(number, end);
            if (!run.shared) {
                run.close(run.destinationOf(number));
            }
        }
    }

    /** Waits for an input to end; returns whether the run goes on to the next. */
    private boolean goesOn(int input, MultiInputRun run) {
        String name = plan.shares().get(input).source().name();
        Pipeline.End end;
        try {
            end = run.finishNext();
        } catch (IOException failure) {
            throw Failure.reading(name, failure);
        }
        if (end.reason() == Pipeline.Cause.CANCELLED) {
            long answered = requireNonNull(reporters.get(name))
                    .inWholeInput(end.resumePoint().answered());
            stoppedAt = "interrupted " + (answered == 0 ? "during case 1" : "after case " + answered) + " of " + name;
            return false;
        }
        boolean sound = end.reason() == Pipeline.Cause.COMPLETE
                && destinationOf(input).tally().faults() == 0;
        return sound || plan.job().dialect().keepGoing();
    }

    private void settle(int input, Pipeline.End end) {
        boolean stopped = end.reason() == Pipeline.Cause.FAULT;
        if (stopped) {
            faulty = true;
        }
        if (end.reason() == Pipeline.Cause.COMPLETE
                || (stopped && plan.job().dialect().keepGoing())) {
            destinationOf(input).endInput(!stopped);
        }
    }

    private void close(Destination destination) {
        if (closed.add(destination)) {
            destination.close().ifPresent(whereabouts::add);
        }
    }

    private int status() {
        if (!stoppedAt.isEmpty()) {
            return Exit.INTERRUPTED;
        }
        long unknown = 0;
        for (Destination destination : destinations) {
            unknown += destination.tally().unknown();
        }
        if (unknown > 0 && plan.job().style().question() == Question.WALKS) {
            progress.say("tempter: a limit cut short " + unknown + (unknown == 1 ? " list" : " lists") + " of walks");
        } else if (unknown > 0) {
            progress.say("tempter: " + unknown + (unknown == 1 ? " case is" : " cases are") + " UNKNOWN");
        }
        return faulty || faults() > 0 ? Exit.BAD_INPUT : unknown > 0 ? Exit.UNKNOWN : Exit.OK;
    }

    private long faults() {
        long faults = 0;
        for (Destination destination : destinations) {
            faults += destination.tally().faults() + destination.tally().gaps();
        }
        return faults;
    }

    private void giveAccount(int status) {
        if (!stoppedAt.isEmpty()) {
            progress.say("tempter: " + stoppedAt);
        }
        boolean resumable = status != Exit.BAD_INPUT && outputs.isResumable();
        for (String line : whereabouts) {
            progress.say("tempter: " + line + (resumable ? "; the same command goes on from there" : ""));
        }
    }

    private Destination destinationOf(int input) {
        return destinations.get(shared ? 0 : input);
    }
}
