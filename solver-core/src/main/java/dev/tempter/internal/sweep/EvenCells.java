package dev.tempter.internal.sweep;

/**
 * Every sweep counts a walk's even cells, both ends included, in place of its steps. A walk with k of them has k +
 * {@code oddSurplus} odd ones, where the colours of its ends fix that surplus at -1, 0 or 1.
 */
public final class EvenCells {
    private EvenCells() {}

    /** The fewest in a walk of at least so many steps. */
    public static int fewest(int steps, int oddSurplus) {
        return most(steps + 1, oddSurplus);
    }

    /** The most in a walk of at most so many steps. */
    public static int most(int steps, int oddSurplus) {
        return (steps + 1 - oddSurplus) >> 1;
    }

    public static int steps(int evenCells, int oddSurplus) {
        return 2 * evenCells + oddSurplus - 1;
    }
}
