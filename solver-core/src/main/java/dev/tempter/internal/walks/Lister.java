package dev.tempter.internal.walks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.count.WalkSampler;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.LineBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One thread's share of listing: it opens the lists of cases, and works on parts of any list. */
public final class Lister {
    /** A part pauses after this many nodes, some milliseconds, so that no walk waits long for its part to end. */
    private static final long NODES_PER_PART = 1 << 17;

    /** Sets the cases of a batch apart, so that equal mazes get independent samples. */
    private static final long SEED_STRIDE = 0xD1B54A32D192ED03L;

    /** The samples of a seed, by their numbers. */
    private record Samples(WalkSampler sampler, int columns, long seed) implements Piece.Series {
        @Override
        public List<Piece> list(long item, Lister lister) {
            sampler.sample(seed, item, lister.sample);
            lister.lines.setEnding(lister.sample, columns);
            lister.lines.add();
            lister.meter.count(sampler.steps());
            return List.of();
        }
    }

    private final Settings settings;
    private final Policy policy;
    private final Meter meter;
    private final Oracle oracle;
    private final WalkLines lines = new WalkLines();
    private final Walk sample = new Walk();
    private final WideLister wide;
    private @Nullable WordLister word;

    // Valid while a part is being listed.
    private final Deque<Piece> pending = new ArrayDeque<>();
    private @Nullable Listing listing;
    private @Nullable Piece putOff;
    private long begunNanos;

    /** It works on the policy's meter. */
    public Lister(Settings settings, Policy policy) {
        this.settings = settings;
        this.policy = policy;
        meter = policy.meter();
        oracle = new Oracle(settings, meter, this::checkLimits);
        wide = new WideLister(oracle, meter, lines);
    }

    /**
     * Decides a case and, if it has a walk, gives its list. Otherwise gives null, and the meter says if a limit was met.
     *
     * @param caseNumber from 1; with the seed, it fixes the samples
     * @param frame is asked for only if there is a walk
     */
    public @Nullable Listing open(
            Maze maze, int steps, Selection selection, long caseNumber, Supplier<Listing.Frame> frame) {
        long begun = now();
        // The one walk of no steps is listed as its one sample.
        Selection drawn = maze.startsAtDoor() && !selection.sampled() ? Selection.sample(1, 0) : selection;
        Piece whole = drawn.sampled() ? samples(maze, steps, drawn, caseNumber) : walks(maze, steps);
        if (whole == null) {
            return null;
        }
        Runnable release = whole.series() instanceof Samples samples ? samples.sampler()::close : () -> {};
        Listing opened = new Listing(whole, frame.get(), selection.most(), settings.limits(), release);
        opened.charge(meter.nodes(), begun, now());
        return opened;
    }

    private @Nullable Piece samples(Maze maze, int steps, Selection selection, long caseNumber) {
        // Most cases of a batch have no walk, which is much quicker to decide than to count.
        if (maze.fitsWord() && policy.solve(maze, steps, false).verdict() != Verdict.YES) {
            return null;
        }
        WalkSampler sampler = policy.sampler(maze, steps);
        long seed = selection.seed() + SEED_STRIDE * (caseNumber - 1);
        return sampler == null ? null : new Piece(new Samples(sampler, maze.columns(), seed), 0, selection.most());
    }

    private @Nullable Piece walks(Maze maze, int steps) {
        if (WordLister.takes(maze)) {
            boolean hasWalk = policy.solve(maze, steps, false).verdict() == Verdict.YES;
            return hasWalk ? new Piece((item, lister) -> lister.word().list(maze, steps), 0, 1) : null;
        }
        meter.begin();
        Answer.Decision decision = oracle.solve(maze, steps, Limits.UNLIMITED);
        meter.counters().addDecided(decision.stage(), 1);
        meter.counters().add(Tally.NODES, meter.nodes());
        if (decision.verdict() != Verdict.YES) {
            return null;
        }
        byte[] moves = oracle.walk().moves(maze.columns()).getBytes(US_ASCII);
        return new Piece((item, lister) -> lister.wide.list(maze, moves), 0, 1);
    }

    /** Writes the first lines of a piece: about so many bytes at most, and one line if that is longer. */
    public Part list(Listing whole, Piece piece, LineBuffer out, int bytes) {
        listing = whole;
        lines.begin(whole.frame(), out, whole.wanted(bytes));
        begunNanos = now();
        meter.begin();
        meter.capAfter(Math.max(2, Math.min(NODES_PER_PART - 1, whole.nodesLeft()) + 1));
        pending.push(piece);
        try {
            checkLimits();
            while (!pending.isEmpty() && lines.room() > 0 && putOff == null && !meter.poll()) {
                Piece next = pending.pop();
                leave(next.rest());
                leave(next.series().list(next.first(), this));
                meter.count(1);
            }
            List<Piece> rest = divided();
            Reason stop = pending.isEmpty() && putOff == null ? null : meter.stop();
            meter.counters().add(Tally.NODES, meter.nodes());
            return new Part(lines.count(), rest, putOff, stop, meter.nodes(), begunNanos, now());
        } finally {
            pending.clear();
            listing = null;
            putOff = null;
        }
    }

    /** Only the first are divided for other threads, since they will not get to the others for long. */
    private List<Piece> divided() {
        List<Piece> pieces = new ArrayList<>();
        for (Piece piece : pending) {
            pieces.addAll(pieces.size() < Long.SIZE ? piece.divided() : List.of(piece));
        }
        return pieces;
    }

    private void checkLimits() {
        Reason stop = listing == null ? null : listing.limitMet(meter.nodes(), now() - begunNanos);
        if (stop != null) {
            meter.stopFor(stop);
        }
    }

    /** The clock is read only under a time limit. */
    private long now() {
        return settings.limits().timeoutNanos() == Limits.UNLIMITED ? 0 : System.nanoTime();
    }

    /** Takes pieces that come next, before all that was left earlier. */
    private void leave(List<Piece> pieces) {
        for (int index = pieces.size() - 1; index >= 0; index--) {
            pending.push(pieces.get(index));
        }
    }

    /** Takes a piece that is to come after all others. It ends the part, so that the listing meets such pieces in order. */
    void putOff(Piece hard) {
        putOff = hard;
    }

    WalkLines lines() {
        return lines;
    }

    public Meter meter() {
        return meter;
    }

    WideLister wide() {
        return wide;
    }

    WordLister word() {
        word = word != null ? word : new WordLister(settings.techniques(), oracle, meter, lines);
        return word;
    }
}
