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
    private static final int SPLITS = NODES + 1;
    private static final int WIDE_BOARDS = SPLITS + 1;
    private static final int FOUND = WIDE_BOARDS + 1;
    private static final int WALKS = FOUND + 1;
    private static final int END = WALKS + 1;

    private final long[] slots = new long[END + PADDING];

    public void addDecided(Stage stage, long cases) {
        slots[DECIDED + stage.id()] += cases;
    }

    /** Counts cases that have a walk, among those decided. */
    public void addFound(long cases) {
        slots[FOUND] += cases;
    }

    public long found() {
        return slots[FOUND];
    }

    /** Counts walks that were listed. */
    public void addWalks(long walks) {
        slots[WALKS] += walks;
    }

    public long walks() {
        return slots[WALKS];
    }

    public void addNodes(long nodes) {
        slots[NODES] += nodes;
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

    public void addSplit() {
        slots[SPLITS]++;
    }

    public long splits() {
        return slots[SPLITS];
    }

    /** Notes work on a wide board, which no experiment sees. */
    public void addWideBoard() {
        slots[WIDE_BOARDS]++;
    }

    public boolean metWideBoard() {
        return slots[WIDE_BOARDS] > 0;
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
