package dev.tempter.parallel.internal.split;

import org.jspecify.annotations.Nullable;

/**
 * One thread's unbroken run of tasks: one that it stole, and all that it then offered and took back. Stints form a tree
 * that keeps the search order, because a thread always offers the last of what it has: a stint comes before those that
 * stole from it, and of those, the one with the later offer comes first.
 */
final class Stint {
    private final @Nullable Stint victim;
    private final long offer;
    private long nodes;

    /** The offers of this stint with a lower number come after the walk that was found. */
    private long lateOffers;

    Stint(@Nullable Stint victim, long offer) {
        this.victim = victim;
        this.offer = offer;
    }

    void addNodes(long count) {
        nodes += count;
    }

    /**
     * The nodes that one thread would not have visited, since they come after this stint's walk.
     *
     * @param stints all those of the race, each after its victim
     */
    long nodesAfterItsWalk(Iterable<Stint> stints) {
        lateOffers = Long.MAX_VALUE;
        for (Stint thief = this; thief.victim != null; thief = thief.victim) {
            thief.victim.lateOffers = thief.offer;
        }
        long late = 0;
        for (Stint stint : stints) {
            if (stint.victim != null && stint.offer < stint.victim.lateOffers) {
                stint.lateOffers = Long.MAX_VALUE;
                late += stint.nodes;
            }
        }
        return late;
    }
}
