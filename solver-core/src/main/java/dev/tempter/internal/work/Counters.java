package dev.tempter.internal.work;

import java.util.Arrays;

/** Statistics, owned by one thread at a time and summed afterwards. */
public final class Counters {
    /** What is counted apart from any stage. */
    public enum Tally {
        NODES,
        /** Cases that have a walk, among those decided. */
        FOUND,
        /** Walks that were listed. */
        WALKS,
        SPLITS,
        /** Turns of work on wide boards, which no experiment sees. */
        WIDE_BOARDS
    }

    /** Empty slots at both ends keep other threads' counters off our cache lines, wherever the collector moves us. */
    private static final int PADDING = 16;

    private static final int DECIDED = PADDING;
    private static final int CALLS = DECIDED + Stage.MAX_COUNT;
    private static final int PRUNES = CALLS + Stage.MAX_COUNT;
    private static final int TALLIES = PRUNES + Stage.MAX_COUNT;
    private static final int END = TALLIES + Tally.values().length;

    private final long[] slots = new long[END + PADDING];

    public void addDecided(Stage stage, long cases) {
        slots[DECIDED + stage.id()] += cases;
    }

    public void add(Tally tally, long more) {
        slots[TALLIES + tally.ordinal()] += more;
    }

    public void add(Counters other) {
        for (int slot = PADDING; slot < END; slot++) {
            slots[slot] += other.slots[slot];
        }
    }

    public long get(Tally tally) {
        return slots[TALLIES + tally.ordinal()];
    }

    /** Counts one use of a technique, and a prune if it settled the position. Returns {@code settled}. */
    public boolean call(Technique technique, boolean settled) {
        slots[CALLS + technique.id()]++;
        if (settled) {
            slots[PRUNES + technique.id()]++;
        }
        return settled;
    }

    public void addCalls(Technique technique, long calls, long prunes) {
        slots[CALLS + technique.id()] += calls;
        slots[PRUNES + technique.id()] += prunes;
    }

    public long decided(Stage stage) {
        return slots[DECIDED + stage.id()];
    }

    public long calls(Technique technique) {
        return slots[CALLS + technique.id()];
    }

    public long prunes(Technique technique) {
        return slots[PRUNES + technique.id()];
    }

    public void clear() {
        Arrays.fill(slots, 0);
    }
}
