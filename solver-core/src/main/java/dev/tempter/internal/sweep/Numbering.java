package dev.tempter.internal.sweep;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The walks through a part of a maze, numbered from 0 within each length. Any thread may read it.
 *
 * @param counts the number of walks of each length that has any; a count of all walks together may have any one length
 * @param walks null if the walks were only counted
 */
public record Numbering(
        SortedMap<Integer, BigInteger> counts, @Nullable Walks walks) {
    /** Finds a walk by its number. */
    public interface Walks {
        /** The cells along a walk of a length, whose rank is below the count of that length. */
        int[] walk(int length, BigInteger rank);
    }

    public int[] walk(int length, BigInteger rank) {
        return requireNonNull(walks).walk(length, rank);
    }
}
