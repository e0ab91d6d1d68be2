package dev.tempter.parallel.internal.split;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.Searcher;
import dev.tempter.internal.work.Meter;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * A split of a puzzle without a walk, played through on imaginary threads whose clocks count nodes. The search, the
 * choice of k and the schedule are the real ones. Waking a thread, memory and the machine's other limits cost nothing.
 *
 * @param work the nodes of all threads
 * @param span the nodes from the start until the last thread ends, waiting included
 */
public record Forecast(long work, long span) {
    private record Player(long clock, Deque<Prefix> branches) {}

    /** Takes about as long as the search on one thread. If the meter says stop or there is a walk, there is no forecast. A depth of 0 has k chosen. */
    public static Optional<Forecast> of(SearchJob job, Schedule schedule, int depth, int threads, Meter meter) {
        Walk walk = new Walk();
        Searcher searcher = job.begin(meter);
        Prefixes prefixes = depth > 0
                ? Prefixes.WHOLE
                : PoolWorkers.chooseDepth(searcher, meter, walk, schedule, threads, () -> true);
        if (prefixes.verdict() != Verdict.NO) {
            return Optional.empty();
        }
        Queue<List<Prefix>> offers = new ArrayDeque<>();
        offers.add(prefixes.list().subList(0, prefixes.longer()));
        prefixes.list().stream().skip(prefixes.longer()).map(List::of).forEach(offers::add);
        Queue<Player> busy = new PriorityQueue<>(Comparator.comparingLong(Player::clock));
        long now = meter.nodes();
        do {
            while (busy.size() < threads && !offers.isEmpty()) {
                busy.add(new Player(now, new ArrayDeque<>(offers.remove())));
            }
            int idleThreads = threads - busy.size();
            Player player = busy.remove();
            Deque<Prefix> branches = player.branches();
            now = player.clock();
            // Prefixes of up to k moves are on offer under any schedule.
            while (offers.size() < idleThreads
                    && branches.size() > 1
                    && branches.getLast().depth() <= depth) {
                offers.add(List.of(branches.removeLast()));
            }
            List<Prefix> gift = offers.size() < idleThreads ? Runner.takeGift(schedule, branches) : List.of();
            if (!gift.isEmpty()) {
                offers.add(gift);
            }
            if (!branches.isEmpty()) {
                long before = meter.nodes();
                if (!searchOneGrain(searcher, branches, depth, walk, meter)) {
                    return Optional.empty();
                }
                busy.add(new Player(now + meter.nodes() - before, branches));
            }
        } while (!busy.isEmpty() || !offers.isEmpty());
        return Optional.of(new Forecast(meter.nodes(), now));
    }

    /** Returns whether the search goes on. */
    private static boolean searchOneGrain(
            Searcher searcher, Deque<Prefix> branches, int depth, Walk walk, Meter meter) {
        for (long end = meter.nodes() + searcher.grain(); meter.nodes() < end && !branches.isEmpty(); ) {
            Prefix branch = branches.removeFirst();
            Verdict verdict = searcher.searchFor(branch.depth() < depth ? 1 : searcher.grain(), branch, walk);
            if (searcher.paused()) {
                Runner.putFirst(searcher.unexplored(), branches);
            } else if (verdict != Verdict.NO) {
                return false;
            }
        }
        return true;
    }
}
