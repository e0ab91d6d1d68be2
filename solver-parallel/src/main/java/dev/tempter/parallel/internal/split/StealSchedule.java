package dev.tempter.parallel.internal.split;

/** Gives away the shallowest branch, which is likely to be the largest. A few prefixes then do to start with. */
final class StealSchedule implements Schedule {
    @Override
    public String name() {
        return "steal";
    }

    @Override
    public int prefixesPerThread() {
        return 4;
    }

    @Override
    public int branchesToGive(int unexplored) {
        return 1;
    }
}
