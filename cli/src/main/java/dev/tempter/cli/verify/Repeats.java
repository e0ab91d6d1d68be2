package dev.tempter.cli.verify;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the repeats among the walks of one case. While they ascend there can be none, however many they are. In any
 * other order the walks must be remembered, which is done as far as memory allows.
 */
final class Repeats {
    private static final long MAX_BYTES = Runtime.getRuntime().maxMemory() / 4;
    private static final int BYTES_PER_ENTRY = 96;

    private final List<String> ascending = new ArrayList<>();
    private @Nullable Set<String> seen;
    private @Nullable String latest;
    private long bytes;
    private boolean exact = true;

    /** Takes the next walk; returns whether it is known to repeat an earlier one. */
    boolean add(String walk) {
        int order = latest == null ? 1 : walk.compareTo(latest);
        if (order == 0) {
            return true;
        }
        boolean forgot = bytes > MAX_BYTES;
        if (seen == null && order < 0) {
            seen = new HashSet<>(ascending);
            ascending.clear();
        }
        latest = walk;
        if (seen != null && seen.contains(walk)) {
            return true;
        }
        exact &= seen == null || !forgot;
        if (!forgot) {
            (seen == null ? ascending : seen).add(walk);
            bytes += BYTES_PER_ENTRY + walk.length();
        }
        return false;
    }

    /** Whether no repeat can have been missed. */
    boolean isExact() {
        return exact;
    }
}
