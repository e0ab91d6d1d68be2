package dev.tempter.internal.cover;

/** The longest walk of a block and the bound above it, which any thread may improve. */
public final class Range {
    private final int least;
    private final int enough;
    private volatile int[] longest;
    private volatile int bound;

    /** No walk of fewer than {@code least} steps is of use, and one of {@code enough} ends the work. */
    public Range(int[] walk, int bound, int least, int enough) {
        this.longest = walk;
        this.bound = bound;
        this.least = least;
        this.enough = enough;
    }

    public int[] longest() {
        return longest;
    }

    public int bound() {
        return bound;
    }

    public boolean isSettled() {
        return steps() >= enough || target() > bound;
    }

    int steps() {
        return longest.length - 1;
    }

    /** The fewest steps of a walk that is still of use. It never falls. */
    int target() {
        return Math.max(least, steps() + 2);
    }

    synchronized void offer(int[] walk) {
        longest = walk.length > longest.length ? walk : longest;
    }

    synchronized void lowerBoundTo(int steps) {
        bound = Math.min(bound, steps);
    }
}
