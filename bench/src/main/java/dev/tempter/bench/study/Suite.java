package dev.tempter.bench.study;

import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.Workload;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cases of a study: the standard ones, or the user's own.
 *
 * @param quick whether the standard ones are fewer, and the effort is less
 */
public record Suite(@Nullable Workload own, long seed, boolean quick) {
    private static final int QUICK_DIVISOR = 8;

    Workload standard(Preset preset, int cases) {
        return preset.workload(quick ? cases / QUICK_DIVISOR : cases, seed);
    }

    /** The version is raised whenever a standard workload or variant changes, so that a comparison points it out. */
    Map<String, String> identity(int version) {
        String standard = (quick ? "quick " : "standard ") + version;
        return Map.of("suite", own != null ? "own file" : standard, "seed", Long.toString(seed));
    }
}
