package dev.tempter.internal.work;

import java.util.List;

/** What decided a case, as records and statistics name it: a {@link Technique}, or one of the stages with no switch. */
public sealed interface Stage permits Technique, Stage.Fixed {
    /** Experiments take the ids from here up to {@link #MAX_COUNT}. */
    int FIRST_EXPERIMENT = 20;

    int MAX_COUNT = Integer.SIZE;

    /** T is 0, or there are not T + 1 open cells. */
    Stage CELLS = new Fixed(15, "cells");

    Stage SEARCH = new Fixed(16, "search");
    Stage SPLIT = new Fixed(17, "split");
    Stage SWEEP = new Fixed(18, "sweep");

    /** Nothing decided the case: it met a limit. */
    Stage LIMIT = new Fixed(19, "limit");

    List<Stage> FIXED = List.of(CELLS, SEARCH, SPLIT, SWEEP, LIMIT);

    /** Its slot in {@link Counters}. */
    int id();

    String label();

    /** A stage that {@code --rules} does not govern. */
    record Fixed(int id, String label) implements Stage {}
}
