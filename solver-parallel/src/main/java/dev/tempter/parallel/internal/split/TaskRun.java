package dev.tempter.parallel.internal.split;

import org.jspecify.annotations.Nullable;

/**
 * One thread's unbroken run of tasks: one that it stole, and all that it then offered and took back. Runs form a tree
 * that keeps the search order, because a thread always offers the last of what it has: a run comes before those that
 * stole from it, and of those, the one with the later offer comes first.
 */
final class TaskRun {
    private final @Nullable TaskRun victim;
    private final long offer;

    /** What it has searched, once it has ended. */
    long nodes;

    /** The offers of this run with a lower number come after the walk that was found. */
    private long lateOffers;

    TaskRun(@Nullable TaskRun victim, long offer) {
        this.victim = victim;
        this.offer = offer;
    }

    /**
     * The nodes that one thread would not have visited, since they come after this run's walk.
     *
     * @param taskRuns all those of the race, each after its victim
     */
    long nodesAfterItsWalk(Iterable<TaskRun> taskRuns) {
        lateOffers = Long.MAX_VALUE;
        for (TaskRun thief = this; thief.victim != null; thief = thief.victim) {
            thief.victim.lateOffers = thief.offer;
        }
        long late = 0;
        for (TaskRun taskRun : taskRuns) {
            if (taskRun.victim != null && taskRun.offer < taskRun.victim.lateOffers) {
                taskRun.lateOffers = Long.MAX_VALUE;
                late += taskRun.nodes;
            }
        }
        return late;
    }
}
