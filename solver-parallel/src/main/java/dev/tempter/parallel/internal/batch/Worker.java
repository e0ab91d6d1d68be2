package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.config.Settings;
import dev.tempter.internal.format.AnswerWriter;
import dev.tempter.internal.format.Format;
import dev.tempter.internal.format.LineBuffer;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.policy.Screen;
import dev.tempter.internal.question.Answer;
import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.text.CaseReader;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Outcome;
import dev.tempter.internal.work.Stop;
import dev.tempter.parallel.internal.input.Compression;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import org.jspecify.annotations.Nullable;

/** One pool thread's share of a pipeline: its reader, its policy, and the slice that it is answering. */
final class Worker {
    /** Cases and nodes between looks for an idle worker: some 100 microseconds, against the few that a steal costs. */
    private static final int WORK_BETWEEN_LOOKS = 4096;

    /** What a case costs that passes the screen, even if it takes no node. */
    private static final int NODES_PER_CASE = 8;

    /** After this much work, some 100 ms, the lines so far are handed to the writer. */
    private static final int WORK_PER_DELIVERY = 4 << 20;

    private final Job job;
    private final Pool pool;
    private final CaseReader reader;
    private final Policy policy;
    private final AnswerWriter writer;

    // Valid while a slice is being answered.
    private @Nullable InputRun run;
    private @Nullable Slice slice;
    private int index;

    /** Whether a case was cancelled; so then is the whole run, for good. */
    private boolean interrupted;

    Worker(Job job, Settings settings, PoolWorkers threads) {
        this.job = job;
        this.pool = threads.pool();
        this.reader = new CaseReader(job.dialect());
        this.policy = new Policy(settings, threads);
        this.writer = new AnswerWriter(policy, job.style());
        policy.meter().onLongCase(this::standAside);
    }

    CaseReader reader() {
        return reader;
    }

    Counters counters() {
        return policy.meter().counters();
    }

    void answer(InputRun owner, Slice first) {
        run = owner;
        slice = first;
        index = first.from;
        for (long work = 0; index < slice().to; ) {
            if (interrupted || owner.isCancelled()) {
                slice().cancelled = true;
                slice().to = index;
                break;
            }
            work += answerSome(owner.format());
            int left = slice().to - index;
            if (left > 1 && pool.isHungry()) {
                owner.solve(slice().divideAt(index + left / 2));
            }
            if (left > 0 && work > WORK_PER_DELIVERY) {
                deliverSoFar();
                work = 0;
            }
        }
        finish(slice());
    }

    /** Answers cases until the slice ends or it is time for a look round; returns the work done. */
    private long answerSome(Format format) {
        long work = 0;
        while (index < slice().to && work < WORK_BETWEEN_LOOKS && !interrupted) {
            work += answerBlock(format);
        }
        return work;
    }

    /** Answers up to one block of the screen, with runs of NO for the cases that it refutes; returns the work done. */
    private long answerBlock(Format format) {
        CaseList cases = slice().chunk.cases;
        int first = index;
        int count = Math.min(Screen.BLOCK, slice().to - first);
        boolean screens = job.style().hasBareNo();
        long refuted = screens ? policy.screen().refuted(cases, first, count) : 0;
        long nodes = 0;
        // A long case gives the rest of the slice away, so its end is read afresh each time.
        for (int end = first + count; index < end && nodes < WORK_BETWEEN_LOOKS; end = Math.min(end, slice().to)) {
            int run = Math.min(end - index, Long.numberOfTrailingZeros(~(refuted >>> (index - first))));
            slice().output.putNos(run);
            index += run;
            if (index < end) {
                interrupted = !answerOne(cases, format);
                if (interrupted) {
                    break;
                }
                index++;
                nodes += NODES_PER_CASE + policy.meter().nodes();
            }
        }
        if (screens) {
            policy.screen().settle(index - first);
        }
        return nodes + count;
    }

    /** Returns false if the run was cancelled before the case had an answer. */
    private boolean answerOne(CaseList cases, Format format) {
        long caseNumber = slice().caseNumber(index);
        Answer answer = cases.isSkipped(index) ? null : writer.answer(cases, index);
        if (answer != null && answer.outcome() == Outcome.ABORTED && !noteUnknown(cases, caseNumber)) {
            return false;
        }
        writer.write(answer, caseNumber, format, slice().output);
        return true;
    }

    private boolean noteUnknown(CaseList cases, long caseNumber) {
        Stop stop = requireNonNull(policy.meter().stop());
        if (stop == Stop.CANCELLED) {
            return false;
        }
        slice().unknown++;
        if (stop == Stop.MEMORY || stop == Stop.WIDTH) {
            slice().notices.add("case " + caseNumber + " is UNKNOWN: " + stop.reason());
        }
        if (job.keepUndecided()) {
            slice().undecided.append(cases.maze(index).toText(cases.steps(index)));
        }
        return true;
    }

    /** The case in hand will take a while: the lines before it go out now, and the cases after it are put on offer. */
    private void standAside() {
        int after = slice().to - index - 1;
        // In halves, so that a run of long cases spreads over the pool in logarithmic time.
        if (after > 1) {
            requireNonNull(run).solve(slice().divideAt(index + 1 + after / 2));
        }
        if (after > 0) {
            requireNonNull(run).solve(slice().divideAt(index + 1));
        }
        deliverSoFar();
        slice().longCaseSince = System.nanoTime();
    }

    private void deliverSoFar() {
        Slice answered = slice();
        if (index > answered.from) {
            slice = answered.divideAt(index);
            finish(answered);
        }
    }

    private void finish(Slice answered) {
        LineBuffer output = answered.output;
        if (job.compression() != Compression.NONE && output.length() > 0) {
            answered.compressed = job.compression().compress(output.array(), output.length());
        }
        answered.done = true;
        requireNonNull(run).wakeWriter();
    }

    private Slice slice() {
        return requireNonNull(slice);
    }
}
