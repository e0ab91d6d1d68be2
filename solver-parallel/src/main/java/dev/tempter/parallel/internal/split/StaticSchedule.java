package dev.tempter.parallel.internal.split;

/** The classic scheme: the prefixes of depth k, and no more. The split lasts at least as long as the largest subtree. */
final class StaticSchedule implements Schedule {
    @Override
    public String name() {
        return "static";
    }

    @Override
    public int prefixesPerThread() {
        return 64;
    }

    @Override
    public int branchesToGive(int unexplored) {
        return 0;
    }

    @Override
    public boolean handsOver() {
        return false;
    }
}
