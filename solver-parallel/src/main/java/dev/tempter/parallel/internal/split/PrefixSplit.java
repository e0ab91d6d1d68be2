package dev.tempter.parallel.internal.split;

import dev.tempter.internal.board.Walk;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.parallel.internal.pool.HelperGroup;
import dev.tempter.parallel.internal.pool.Pool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle's search, shared out by the walks of its first k moves. Each task draws the number of its next prefix from
 * a counter, so no list of prefixes is built, and a task that finishes early simply draws more.
 */
final class PrefixSplit {
    /** Subtrees differ widely in size; with this many for each thread, the last ends about 1% after the rest. */
    private static final int PREFIXES_PER_THREAD = 64;

    private final SearchJob job;
    private final int chosenDepth;
    private final Meter meter;
    private final Walk walk;
    private final AtomicLong nextPrefix = new AtomicLong();

    /** The early-exit flag: empty while the race is on. The first writer wins, and it is never lowered. */
    private final AtomicReference<@Nullable Finish> flag = new AtomicReference<>();

    private final List<Share> finished = Collections.synchronizedList(new ArrayList<>());

    private record Finish(Outcome outcome, Share by, long nanos) {}

    PrefixSplit(SearchJob job, int depth, Meter meter, Walk walk) {
        this.job = job;
        this.chosenDepth = depth;
        this.meter = meter;
        this.walk = walk;
    }

    SplitReport run(Pool pool) {
        meter.counters().addSplit();
        int depth = chosenDepth > 0 ? chosenDepth : job.depthFor((long) PREFIXES_PER_THREAD * pool.size(), meter);
        HelperGroup.run(pool, pool.size(), () -> new Share(depth).search());

        Finish finish = flag.get();
        long prefixes = 0;
        long stopDelay = 0;
        List<Long> nodes = new ArrayList<>();
        for (Share share : finished) {
            prefixes += share.claimed;
            nodes.add(share.own.nodes());
            stopDelay = finish == null ? 0 : Math.max(stopDelay, share.endedNanos - finish.nanos());
        }
        if (finish == null) {
            // Nobody gave up, and the owner stopped only on drawing a number past the last prefix.
            return new SplitReport(Outcome.REFUTED, depth, prefixes, nodes, 0, 0);
        }
        boolean found = finish.outcome() == Outcome.FOUND;
        if (found) {
            walk.set(finish.by().found);
        }
        return new SplitReport(
                finish.outcome(),
                depth,
                prefixes,
                nodes,
                found ? finish.by().own.nodes() : 0,
                stopDelay);
    }

    /** One task's part in the race. */
    private final class Share implements Prefixes {
        private final int depth;
        private final Meter own = meter.fork(() -> flag.get() != null);
        private final Walk found = new Walk();
        private long ticket = -1;
        private long claimed;
        private long endedNanos;

        Share(int depth) {
            this.depth = depth;
        }

        void search() {
            Outcome outcome = Outcome.ABORTED;
            try {
                outcome = job.search(this, own, found);
            } finally {
                // A task that fails raises the flag too: its prefix is not refuted, so there can be no NO.
                endedNanos = System.nanoTime();
                if (outcome != Outcome.REFUTED) {
                    flag.compareAndSet(null, new Finish(outcome, this, endedNanos));
                }
                meter.absorb(own);
                finished.add(this);
            }
        }

        @Override
        public int depth() {
            return depth;
        }

        @Override
        public boolean claim(long number) {
            if (ticket < number) {
                ticket = nextPrefix.getAndIncrement();
            }
            claimed += ticket == number ? 1 : 0;
            return ticket == number;
        }
    }
}
