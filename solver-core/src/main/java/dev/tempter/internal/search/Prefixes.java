package dev.tempter.internal.search;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * What is left of a search tree, as prefixes whose subtrees do not overlap, in the order in which one thread would reach
 * them.
 *
 * @param verdict {@code NO} if the nodes above the prefixes settled nothing; otherwise the search is over
 * @param depth the k of the split: no prefix is shorter
 */
public record Prefixes(Verdict verdict, int depth, List<Prefix> list) {
    /** The unsplit search. */
    public static final Prefixes WHOLE = of(List.of(Prefix.EMPTY));

    public static Prefixes of(List<Prefix> list) {
        return new Prefixes(Verdict.NO, 0, list);
    }

    /** What is left of the whole tree once the searcher has ended, or has paused as {@link Searcher#searchUntil} does. */
    public static Prefixes leftWhen(BooleanSupplier pause, Searcher searcher, Walk walk) {
        Verdict verdict = searcher.searchUntil(pause, Prefix.EMPTY, walk);
        return searcher.paused() ? of(searcher.unexplored()) : new Prefixes(verdict, 0, List.of());
    }

    /**
     * Lengthens the prefixes a move at a time, until they have {@code maxDepth} moves, or {@code enough} of them are of
     * that depth, or the tree ends. Each node on the way is visited once, and never again by those who search on.
     */
    public Prefixes deepen(int maxDepth, int enough, Searcher searcher, Walk walk) {
        Prefixes level = this;
        while (!level.list.isEmpty() && level.depth < maxDepth && level.list.size() - level.longer() < enough) {
            level = level.next(searcher, walk);
        }
        return level;
    }

    /** How many prefixes are longer than the depth. They come first: they are the rest of one that was begun. */
    public int longer() {
        int count = 0;
        while (count < list.size() && list.get(count).depth() > depth) {
            count++;
        }
        return count;
    }

    private Prefixes next(Searcher searcher, Walk walk) {
        List<Prefix> longer = new ArrayList<>(list.subList(0, longer()));
        for (Prefix prefix : list.subList(longer.size(), list.size())) {
            // A node without children ends its search before the meter is looked at.
            if (searcher.meter.poll()) {
                return new Prefixes(Verdict.UNKNOWN, depth, List.of());
            }
            Verdict below = searcher.searchFor(1, prefix, walk);
            if (searcher.paused()) {
                longer.addAll(searcher.unexplored());
            } else if (below != Verdict.NO) {
                return new Prefixes(below, depth, List.of());
            }
        }
        return new Prefixes(verdict, depth + 1, longer);
    }
}
