package dev.tempter.internal.work;

import java.util.List;

/**
 * Something that can decide a puzzle or prune a search. This is the one table behind {@code --rules}, the statistics
 * and the tests.
 *
 * @param id its bit in {@link Techniques} and its slot in {@link Counters}
 */
public record Stage(int id, String label) {
    public static final Stage PARITY = new Stage(0, "parity");
    public static final Stage MANHATTAN = new Stage(1, "manhattan");
    public static final Stage COLOURS = new Stage(2, "colours");
    public static final Stage DEAD_ENDS = new Stage(3, "dead-ends");
    public static final Stage DISTANCE = new Stage(4, "distance");
    public static final Stage REACH = new Stage(5, "reach");
    public static final Stage BLOCKS = new Stage(6, "blocks");
    public static final Stage DEGREES = new Stage(7, "degrees");
    public static final Stage STRETCH = new Stage(8, "stretch");
    public static final Stage TABLE = new Stage(9, "table");
    public static final Stage ORDERING = new Stage(10, "ordering");

    /** T is 0, or there are not T + 1 open cells. Always on. */
    public static final Stage CELLS = new Stage(11, "cells");

    public static final Stage SEARCH = new Stage(12, "search");
    public static final Stage SPLIT = new Stage(13, "split");
    public static final Stage SWEEP = new Stage(14, "sweep");

    /** Nothing decided the case: it met a limit. */
    public static final Stage LIMIT = new Stage(15, "limit");

    public static final List<Stage> RULES =
            List.of(PARITY, MANHATTAN, COLOURS, DEAD_ENDS, DISTANCE, REACH, BLOCKS, DEGREES);

    /** The rules and the other techniques that are on by default and can be switched off. */
    public static final List<Stage> TECHNIQUES =
            List.of(PARITY, MANHATTAN, COLOURS, DEAD_ENDS, DISTANCE, REACH, BLOCKS, DEGREES, STRETCH, TABLE, ORDERING);

    /** The stages that no technique switch governs. */
    public static final List<Stage> FIXED = List.of(CELLS, SEARCH, SPLIT, SWEEP, LIMIT);

    /** Experiments take the ids from here up to {@link #MAX_COUNT}. */
    public static final int FIRST_EXPERIMENT = 16;

    public static final int MAX_COUNT = Integer.SIZE;

    public int bit() {
        return 1 << id;
    }

    /** Whether a mask of {@link #bit}s holds this stage. */
    public boolean in(int mask) {
        return (mask & bit()) != 0;
    }
}
