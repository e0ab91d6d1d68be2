package dev.tempter.internal.work;

import java.util.Arrays;

/** Statistics, owned by one thread at a time and summed afterwards. */
public final class Counters {
    /** Empty slots at both ends keep other threads' counters off our cache lines, wherever the collector moves us. */
    private static final int PADDING = 16;

    private static final int DECIDED = PADDING;
    private static final int CALLS = DECIDED + Stage.MAX_COUNT;
    private static final int PRUNES = CALLS + Stage.MAX_COUNT;
    private static final int NODES = PRUNES + Stage.MAX_COUNT;
    private static final int END = NODES + 1;

    private final long[] slots = new long[END + PADDING];

    public void addDecided(Stage stage, long cases) {
        slots[DECIDED + stage.id()] += cases;
    }

    public void addNodes(long nodes) {
        slots[NODES] += nodes;
    }

    /** Counts one use of a technique, and a prune if it settled the position. Returns {@code settled}. */
    public boolean call(Stage stage, boolean settled) {
        slots[CALLS + stage.id()]++;
        if (settled) {
            slots[PRUNES + stage.id()]++;
        }
        return settled;
    }

    public long decided(Stage stage) {
        return slots[DECIDED + stage.id()];
    }

    /** How often the technique was tried; for {@link Stage#SPLIT}, the number of splits. */
    public long calls(Stage stage) {
        return slots[CALLS + stage.id()];
    }

    public long prunes(Stage stage) {
        return slots[PRUNES + stage.id()];
    }

    public long nodes() {
        return slots[NODES];
    }

    public void add(Counters other) {
        for (int slot = PADDING; slot < END; slot++) {
            slots[slot] += other.slots[slot];
        }
    }

    public void clear() {
        Arrays.fill(slots, 0);
    }
}
