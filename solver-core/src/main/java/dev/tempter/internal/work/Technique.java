package dev.tempter.internal.work;

import java.util.List;

/** A way to spare work, which {@code --rules} can switch off. This is the one table behind that option and the tests. */
public record Technique(int id, String label) implements Stage {
    public static final Technique PARITY = new Technique(0, "parity");
    public static final Technique MANHATTAN = new Technique(1, "manhattan");
    public static final Technique COLOURS = new Technique(2, "colours");
    public static final Technique DEAD_ENDS = new Technique(3, "dead-ends");
    public static final Technique DISTANCE = new Technique(4, "distance");
    public static final Technique REACH = new Technique(5, "reach");
    public static final Technique BLOCKS = new Technique(6, "blocks");
    public static final Technique DEGREES = new Technique(7, "degrees");
    public static final Technique STRETCH = new Technique(8, "stretch");
    public static final Technique TABLE = new Technique(9, "table");
    public static final Technique ORDERING = new Technique(10, "ordering");
    public static final Technique COVER = new Technique(11, "cover");

    /** The techniques that are on by default, in the order of their ids. */
    public static final List<Technique> STANDARD = List.of(
            PARITY, MANHATTAN, COLOURS, DEAD_ENDS, DISTANCE, REACH, BLOCKS, DEGREES, STRETCH, TABLE, ORDERING, COVER);

    public int bit() {
        return 1 << id;
    }

    /** Whether a mask of {@link #bit}s holds this technique. */
    public boolean in(int mask) {
        return (mask & bit()) != 0;
    }
}
