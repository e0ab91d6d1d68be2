package dev.tempter.parallel.internal.split;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.Searcher;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Stopwatch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One thread's part in a {@link Race}. Only its offers are ever touched by another. */
final class Runner implements BooleanSupplier {
    private final Race race;
    private final Schedule schedule;
    private final Trace trace;
    private final int depth;
    private final Searcher searcher;
    final Meter meter;
    private final Walk walk = new Walk();

    /** The tasks that this thread made, newest first, which is their search order. */
    private final Deque<PrefixTask> offers = new ConcurrentLinkedDeque<>();

    /** What the running task has yet to search, in order. */
    private final Deque<Prefix> branches = new ArrayDeque<>();

    private long offered;

    // For the totals, once the race is over.
    long tasks;
    long handOvers;
    long retracedMoves;
    long busyNanos;
    long endedNanos;

    Runner(Race race, PoolWorkers workers, int depth, Searcher searcher, Meter meter) {
        this.race = race;
        this.schedule = workers.schedule();
        this.trace = workers.trace();
        this.depth = depth;
        this.searcher = searcher;
        this.meter = meter;
    }

    /** Searches the prefixes, but for those that other threads steal meanwhile. */
    void work(TaskRun taskRun, List<Prefix> first) {
        String before = Stopwatch.turnTo(Stage.SPLIT.label());
        long begunNanos = System.nanoTime();
        long nodesBefore = meter.nodes();
        for (List<Prefix> prefixes = first; prefixes != null; prefixes = takeBack()) {
            try {
                if (!race.isOver()) {
                    runTask(taskRun, keepFirst(taskRun, prefixes));
                }
            } catch (RuntimeException | Error thrown) {
                race.raiseFlag(new Race.Failed(thrown));
            }
        }
        taskRun.nodes = meter.nodes() - nodesBefore;
        endedNanos = System.nanoTime();
        busyNanos += endedNanos - begunNanos;
        Stopwatch.turnTo(before);
    }

    /** Offers all prefixes but the first, in halves, so that they spread over the pool in logarithmic time. */
    private List<Prefix> keepFirst(TaskRun taskRun, List<Prefix> prefixes) {
        int least = Math.max(1, new Prefixes(Verdict.NO, depth, prefixes).longer());
        int end = prefixes.size();
        while (end > least) {
            int middle = Math.max(least, end / 2);
            offer(taskRun, prefixes.subList(middle, end));
            end = middle;
        }
        return prefixes.subList(0, end);
    }

    private void runTask(TaskRun taskRun, List<Prefix> prefixes) {
        long begunNanos = System.nanoTime();
        long nodesBefore = meter.nodes();
        tasks++;
        retracedMoves += prefixes.get(0).depth();
        branches.clear();
        branches.addAll(prefixes);
        Verdict verdict = Verdict.NO;
        while (verdict == Verdict.NO && !branches.isEmpty()) {
            verdict = meter.poll() ? Verdict.UNKNOWN : searchBranch(taskRun, branches.removeFirst());
        }
        if (verdict != Verdict.NO) {
            race.raiseFlag(
                    verdict == Verdict.YES ? new Race.Found(walk, taskRun, System.nanoTime()) : new Race.GaveUp());
        }
        trace.span("task", begunNanos, prefixes.get(0).depth(), meter.nodes() - nodesBefore);
    }

    /** Returns {@code NO} also when what is left of the branch has been put among the branches or on offer. */
    private Verdict searchBranch(TaskRun taskRun, Prefix branch) {
        boolean aboveDepth = branch.depth() < depth;
        Verdict verdict = aboveDepth ? searcher.searchFor(1, branch, walk) : searcher.searchUntil(this, branch, walk);
        if (!searcher.paused()) {
            return verdict;
        }
        List<Prefix> rest = searcher.unexplored();
        if (aboveDepth) {
            putFirst(keepFirst(taskRun, rest), branches);
        } else {
            putFirst(rest, branches);
            handOver(taskRun);
        }
        return Verdict.NO;
    }

    static void putFirst(List<Prefix> prefixes, Deque<Prefix> branches) {
        for (int index = prefixes.size() - 1; index >= 0; index--) {
            branches.addFirst(prefixes.get(index));
        }
    }

    /** Whether to pause for a hand-over: a thread is idle, and this one has nothing on offer. */
    @Override
    public boolean getAsBoolean() {
        if (!schedule.handsOver() || !race.hasIdleThread()) {
            return false;
        }
        PrefixTask newest = offers.peekFirst();
        return newest == null || !newest.isOnOffer();
    }

    private void handOver(TaskRun taskRun) {
        List<Prefix> gift = takeGift(schedule, branches);
        if (!gift.isEmpty()) {
            handOvers++;
            trace.moment("hand-over", gift.get(0).depth());
            offer(taskRun, gift);
        }
    }

    /** Removes the branches that the schedule gives away, and returns them in search order. */
    static List<Prefix> takeGift(Schedule schedule, Deque<Prefix> branches) {
        int spare = branches.size() - 1;
        Prefix[] gift = new Prefix[spare < 1 ? 0 : Math.min(spare, schedule.branchesToGive(branches.size()))];
        for (int index = gift.length - 1; index >= 0; index--) {
            gift[index] = branches.removeLast();
        }
        return List.of(gift);
    }

    void offer(TaskRun taskRun, List<Prefix> prefixes) {
        PrefixTask task = new PrefixTask(new PrefixTask.Content(race, prefixes, new TaskRun(taskRun, offered++)));
        offers.addFirst(task);
        race.announce(task);
    }

    /** The newest offer that nobody has taken, if there is one. */
    @Nullable
    List<Prefix> takeBack() {
        for (PrefixTask task = offers.pollFirst(); task != null; task = offers.pollFirst()) {
            task.tryUnfork();
            PrefixTask.Content content = task.take();
            if (content != null) {
                return content.prefixes();
            }
        }
        return null;
    }

    /** For the owner, which cannot steal through the pool. */
    @Nullable
    PrefixTask oldestOffer() {
        for (Iterator<PrefixTask> oldestFirst = offers.descendingIterator(); oldestFirst.hasNext(); ) {
            PrefixTask task = oldestFirst.next();
            if (task.isOnOffer()) {
                return task;
            }
            oldestFirst.remove();
        }
        return null;
    }
}
