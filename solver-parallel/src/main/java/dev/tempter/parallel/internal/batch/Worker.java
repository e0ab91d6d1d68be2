package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.walks.Lister;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.internal.write.AnswerWriter;
import dev.tempter.internal.write.LineBuffer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One pool thread's share of a pipeline: its parser, its policy, and the slice that it is answering. The slice's end and
 * its output may change during a long case.
 */
public final class Worker {
    /** Work between looks for an idle thread: some 100 microseconds, against the few that a hand-over costs. */
    private static final int WORK_BETWEEN_LOOKS = 4096;

    /** After this much work, some 100 ms, or a full buffer, the lines so far go on their way. */
    private static final int WORK_PER_DELIVERY = 4 << 20;

    /** What a case costs that meets the policy, even if it takes no node. */
    static final int NODES_PER_CASE = 8;

    final Pipeline pipeline;
    final AnswerWriter writer;
    final Meter meter;

    private final Policy policy;

    /** What it does with a chunk that brings no task. */
    private final ChunkTask usualTask;

    private @Nullable CaseSyntax syntax;
    private CaseSyntax.@Nullable Parser parser;

    // Valid while a slice is being answered.
    private @Nullable InputRun run;
    private @Nullable Slice slice;
    private int index;
    private boolean standsAside;

    /** Whether a case was cancelled; so then is the whole run, for good. */
    private boolean interrupted;

    Worker(Pipeline pipeline) {
        this.pipeline = pipeline;
        policy = new Policy(pipeline.settings, pipeline.threads);
        writer = new AnswerWriter(policy, pipeline.job.style());
        meter = policy.meter();
        meter.onLongCase(this::standAside);
        usualTask = pipeline.job.lists() ? new ListingTask(new Lister(pipeline.settings, policy)) : new AnsweringTask();
    }

    @SuppressWarnings("ReferenceEquality") // A record's own equals would be generated at each start-up.
    CaseSyntax.Parser parser(CaseSyntax wanted) {
        if (parser == null || wanted != syntax) {
            syntax = wanted;
            parser = wanted.newParser();
        }
        return parser;
    }

    public CaseList cases() {
        return slice().chunk.workspace().cases;
    }

    public int index() {
        return index;
    }

    public int end() {
        return slice().to;
    }

    /** Moves on past cases that are dealt with. */
    public void moveTo(int next) {
        index = next;
    }

    /** The number of the case in hand, counted from 1 in its input. */
    public long caseNumber() {
        return slice().caseNumber(index);
    }

    public LineBuffer output() {
        return requireNonNull(slice().lines);
    }

    /**
     * Answers the case in hand as the pipeline usually does; returns as {@link ChunkTask#handle}.
     *
     * @param ifUnknown may improve on an unknown answer, and on its {@link #walk}
     */
    public long answer(UnaryOperator<Answer> ifUnknown) {
        Stopwatch.turnTo(Stopwatch.POLICY);
        Answer answer = writer.answer(cases(), index);
        Stopwatch.turnTo(Stopwatch.WRITING);
        if (answer != null && answer.verdict() == Verdict.UNKNOWN) {
            answer = ifUnknown.apply(answer);
        }
        if (answer == null
                || answer.verdict() != Verdict.UNKNOWN
                || noteUnknown(answer, requireNonNull(meter.stop()))) {
            writer.write(answer, caseNumber(), output());
            index++;
        }
        return NODES_PER_CASE + writer.nodes();
    }

    /** The walk that goes with the latest answer. */
    public Walk walk() {
        return policy.walk();
    }

    /** Works through a slice. Its lines may go out in several, of which the last is returned unfinished. */
    Slice workOn(InputRun owner, Slice first) {
        first.lines = pipeline.buffers.lines();
        if (first.piece != null) {
            ((ListingTask) usualTask).listPiece(first);
            return first;
        }
        ChunkTask task = first.chunk.task != null ? first.chunk.task : usualTask;
        writer.turnTo(owner.input.name());
        run = owner;
        slice = first;
        index = first.from;
        if (first.first && !pipeline.isCancelled()) {
            Stopwatch.turnTo(Stopwatch.LANES);
            task.prepare(this);
        }
        for (long work = 0; index < end(); ) {
            if (interrupted || pipeline.isCancelled() || owner.over) {
                slice().cancelled = true;
                slice().midCase = slice().list != null;
                slice().to = index;
                break;
            }
            work += handleSome(task);
            int left = end() - index;
            boolean due = left > 0 && (work > WORK_PER_DELIVERY || output().length() > Slice.FULL_BYTES);
            if (due && pipeline.job.lists()) {
                parkRest(index, index - slice().from);
                break;
            }
            if (left > 1 && pipeline.dispatcher.isHungry()) {
                owner.offer(slice().divideAt(index + left / 2));
            }
            if (due) {
                deliverSoFar();
                work = 0;
            }
        }
        Slice last = slice();
        run = null;
        slice = null;
        return last;
    }

    private long handleSome(ChunkTask task) {
        long work = 0;
        Stopwatch.turnTo(pipeline.job.lists() ? Stopwatch.LISTING : Stopwatch.WRITING);
        try {
            while (index < end() && work < WORK_BETWEEN_LOOKS && !interrupted) {
                work += task.handle(this);
            }
        } finally {
            if (standsAside) {
                standsAside = false;
                pipeline.dispatcher.rejoin();
            }
        }
        return work;
    }

    /** Takes note of an unknown answer; returns false if the run was cancelled, so that the case gets no line. */
    boolean noteUnknown(Answer answer, Reason stop) {
        if (stop == Reason.CANCELLED) {
            interrupted = true;
            boolean ranged = pipeline.job.style().question() == Question.LONGEST;
            if (ranged && answer instanceof Answer.AllLengths longest && longest.found() >= 0) {
                String walk = pipeline.job.style().walks()
                        ? " " + policy.walk().moves(cases().maze(index).columns())
                        : "";
                String note = "had got as far as " + longest.found() + ".." + longest.bound() + walk;
                pipeline.unfinished.add(
                        new Pipeline.Unfinished(run().input.name(), new Delivery.Notice(caseNumber(), note)));
            }
            return false;
        }
        slice().unknown++;
        if (stop == Reason.MEMORY || stop == Reason.WIDTH) {
            slice().notices.add(new Delivery.Notice(caseNumber(), "is UNKNOWN: " + Limits.describe(stop)));
        }
        if (pipeline.job.keepUndecided()) {
            slice().undecided.append(cases().source(index));
        }
        return true;
    }

    /** Parks the cases from an index on, the first of them in slices of a size that should fill a buffer. */
    void parkRest(int first, int size) {
        long slices = 2L * pipeline.dispatcher.threads();
        for (long start = first + slices * Math.max(1, size); start >= first; start -= Math.max(1, size)) {
            if (start < end()) {
                slice().divideAt((int) start).parked = true;
            }
        }
    }

    /** The case in hand will take a while: the lines before it go out now, and the cases after it are put on offer. */
    private void standAside() {
        if (slice == null) {
            // A part of a long list has no cases after it.
            return;
        }
        if (!standsAside) {
            standsAside = true;
            pipeline.dispatcher.standAside();
        }
        int after = end() - index - 1;
        // In halves, so that a run of long cases spreads over the pool in logarithmic time.
        if (after > 1) {
            run().offer(slice().divideAt(index + 1 + after / 2));
        }
        if (after > 0) {
            run().offer(slice().divideAt(index + 1));
        }
        deliverSoFar();
        slice().meter = meter;
        slice().longCaseSince = System.nanoTime();
    }

    void deliverSoFar() {
        Slice answered = slice();
        if (index > answered.from) {
            slice = answered.divideAt(index);
            slice.lines = pipeline.buffers.lines();
            run().finish(answered);
        }
    }

    private InputRun run() {
        return requireNonNull(run);
    }

    Slice slice() {
        return requireNonNull(slice);
    }
}
