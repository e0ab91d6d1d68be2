package dev.tempter.parallel.internal.split;

/** How the threads of a split share its tree. One instance serves all threads, so it must hold no state. */
public interface Schedule {
    /** Its name in {@code --schedule}. */
    String name();

    /** How many prefixes for each thread the chosen k should give. */
    int prefixesPerThread();

    /**
     * How many branches a running task gives to an idle thread, from the shallowest on. The task keeps at least one.
     *
     * @param unexplored how many it has, at least 2
     */
    int branchesToGive(int unexplored);

    /** False if {@link #branchesToGive} is always 0, which spares the tasks looking for idle threads. */
    default boolean handsOver() {
        return true;
    }
}
