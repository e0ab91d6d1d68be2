package dev.tempter.bench.workload;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.bench.Resources;
import java.util.Locale;

/**
 * The single puzzles of the scaling study. They are searched with the textbook's rules and no table, so their trees stay
 * the same whatever the threads, and however the other techniques improve.
 */
public final class SplitPuzzles {
    public static final String RULES = "parity,manhattan";

    /** The door is walled in, which those rules cannot see, so T alone sets the size of the tree. */
    private static final String SEALED_DOOR = """
            ........
            ........
            ........
            ...S....
            ........
            ........
            .......X
            ......XD
            """;

    /** The sizes of fixed work: a NO that is searched to the end. */
    public enum Grade {
        SMALL(22),
        MEDIUM(26),
        LARGE(30),
        HUGE(36);

        private final int steps;

        Grade(int steps) {
            this.steps = steps;
        }

        /** The grade that is long enough to time on so many threads, and short enough to wait for on one. */
        public static Grade suiting(int threads) {
            return threads <= 4 ? SMALL : threads <= 32 ? MEDIUM : LARGE;
        }

        public Workload workload() {
            return Workload.of("fixed-" + this, ("8 8 " + steps + "\n" + SEALED_DOOR).getBytes(US_ASCII));
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private SplitPuzzles() {}

    /** Puzzles whose walk those rules find only after millions of nodes. */
    public static Workload earlyExit() {
        return Workload.of(
                "early-exit",
                Resources.text(SplitPuzzles.class, "early-exit.txt").getBytes(US_ASCII));
    }
}
