package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.walks.Lister;
import dev.tempter.internal.walks.Listing;
import dev.tempter.internal.walks.Part;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.internal.write.AnswerWriter;
import dev.tempter.internal.write.Format;
import dev.tempter.internal.write.LineBuffer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One pool thread's share of a pipeline: its reader, its policy, and the slice that it is answering. The slice's end and
 * its output may change during a long case. */
public final class Worker {
    /** Work between looks for an idle thread: some 100 microseconds, against the few that a hand-over costs. */
    private static final int WORK_BETWEEN_LOOKS = 4096;

    /** After this much work, some 100 ms, or a full buffer, the lines so far go on their way. */
    private static final int WORK_PER_DELIVERY = 4 << 20;

    private final Pipeline pipeline;

    private final Settings settings;
    private final Policy policy;
    private final AnswerWriter writer;
    private final LineBuffer scratch = new LineBuffer();
    private @Nullable Lister lister;

    private @Nullable CaseSyntax syntax;
    private CaseSyntax.@Nullable Parser parser;

    // Valid while a slice is being answered.
    private @Nullable InputRun run;
    private @Nullable Slice slice;
    private int index;
    private boolean standsAside;

    /** Whether a case was cancelled; so then is the whole run, for good. */
    private boolean interrupted;

    Worker(Pipeline pipeline, Settings settings, Workers threads) {
        this.pipeline = pipeline;
        this.settings = settings;
        policy = new Policy(settings, threads);

        writer = new AnswerWriter(policy, pipeline.job().style());
        policy.meter().onLongCase(this::standAside);
    }

    @SuppressWarnings("ReferenceEquality") // A record's own equals would be generated at each start-up.
    CaseSyntax.Parser parser(CaseSyntax wanted) {
        if (parser == null || wanted != syntax) {
            syntax = wanted;
            parser = wanted.newParser();
        }
        return parser;
    }

    AnswerWriter writer() {
        return writer;
    }

    Lister lister() {
        lister = lister != null ? lister : new Lister(settings, policy);
        return lister;
    }

    /** An empty buffer of the worker's own. */
    LineBuffer scratch() {
        scratch.clear();
        return scratch;
    }

    Job job() {
        return pipeline.job();
    }

    Meter meter() {
        return policy.meter();
    }

    Format format() {
        return run().format();
    }

    Counters counters() {
        return policy.meter().counters();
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
        return Answering.answer(this, ifUnknown);
    }

    /** The walk that goes with the latest answer. */
    public Walk walk() {
        return policy.walk();
    }

    void answer(InputRun owner, Slice first) {
        run = owner;
        begin(first);
        if (first.first && !pipeline.isCancelled()) {
            Stopwatch.turnTo(Stopwatch.LANES);
            first.chunk.task.prepare(this);
        }
        for (long work = 0; index < end(); ) {
            if (interrupted || pipeline.isCancelled() || owner.isOver()) {
                slice().cancelled = true;
                slice().midCase = slice().list != null;
                slice().to = index;
                break;
            }
            work += handleSome(first.chunk.task);
            int left = end() - index;
            boolean due = left > 0 && (work > WORK_PER_DELIVERY || output().length() > Slice.FULL_BYTES);
            if (due && job().lists()) {
                parkRest(index, index - slice().from);
                break;
            }
            if (left > 1 && pipeline.dispatcher().isHungry()) {
                owner.offer(slice().divideAt(index + left / 2));
            }
            if (due) {
                deliverSoFar();
                work = 0;
            }
        }
        owner.finish(slice());
        run = null;
        slice = null;
    }

    /** Makes the first lines of a slice of walks, and parks what is left of it. */
    void list(Slice walks) {
        Stopwatch.turnTo(Stopwatch.LISTING);
        Listing listing = requireNonNull(walks.list);
        walks.lines = pipeline.buffers().lines();
        walks.part = lister().list(listing, requireNonNull(walks.piece), walks.lines, Slice.FULL_BYTES);
        walks.continueWith(listing, walks.part.rest());
    }

    private long handleSome(ChunkTask task) {
        long work = 0;
        Stopwatch.turnTo(job().lists() ? Stopwatch.LISTING : Stopwatch.WRITING);
        try {
            while (index < end() && work < WORK_BETWEEN_LOOKS && !interrupted) {
                work += task.handle(this);
            }
        } finally {
            if (standsAside) {
                standsAside = false;
                pipeline.dispatcher().rejoin();
            }
        }
        return work;
    }

    /** Takes note of an unknown answer; returns false if the run was cancelled, so that the case gets no line. */
    boolean noteUnknown(Answer answer, Reason stop) {
        if (stop == Reason.CANCELLED) {
            interrupted = true;
            if (answer instanceof Answer.Longest longest && longest.found() >= 0) {
                String walk = pipeline.job().style().walks()
                        ? " " + policy.walk().moves(cases().maze(index).columns())
                        : "";
                pipeline.noteUnfinished(new Pipeline.Unfinished(
                        run().name(),
                        new Delivery.Notice(
                                caseNumber(), "had got as far as " + longest.found() + ".." + longest.bound() + walk)));
            }
            return false;
        }
        slice().unknown++;
        if (stop == Reason.MEMORY || stop == Reason.WIDTH) {
            slice().notices.add(new Delivery.Notice(caseNumber(), "is UNKNOWN: " + Limits.describe(stop)));
        }
        if (pipeline.job().keepUndecided()) {
            slice().undecided.append(cases().source(index));
        }
        return true;
    }

    /** Takes note of a list that its limit has cut short. */
    void noteCut() {
        long limit = job().selection().most();
        slice().unknown++;
        slice().notices
                .add(new Delivery.Notice(caseNumber(), "has more than " + limit + (limit == 1 ? " walk" : " walks")));
    }

    /** Ends the slice with the first lines of the case in hand. The rest of its list, and the cases after it, are parked. */
    void handOver(Listing listing, Part first, Listing.Taken taken, byte[] lines) {
        parkRest(index + 1, 1);
        deliverSoFar();
        output().put(lines, taken.bytes());
        slice().midCase = true;
        Slice last = slice().divideAt(index);
        last.list = listing;
        last.parked = true;
        slice().continueWith(listing, first.rest());
        slice().continueWith(listing, taken.resumed());
        requireNonNull(slice().next).longCaseSince = System.nanoTime();
    }

    /** Parks the cases from an index on, the first of them in slices of a size that should fill a buffer. */
    private void parkRest(int first, int size) {
        long slices = 2L * pipeline.dispatcher().threads();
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
            pipeline.dispatcher().standAside();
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
        slice().meter = meter();
        slice().longCaseSince = System.nanoTime();
    }

    private void deliverSoFar() {
        Slice answered = slice();
        if (index > answered.from) {
            begin(answered.divideAt(index));
            run().finish(answered);
        }
    }

    private void begin(Slice next) {
        slice = next;
        index = next.from;
        next.lines = pipeline.buffers().lines();
    }

    private InputRun run() {
        return requireNonNull(run);
    }

    Slice slice() {
        return requireNonNull(slice);
    }
}
