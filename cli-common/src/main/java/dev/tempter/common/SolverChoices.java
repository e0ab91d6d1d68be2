package dev.tempter.common;

import dev.tempter.internal.experiments.Catalog;
import dev.tempter.internal.experiments.Settings;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.Schedules;
import java.io.Serializable;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The one way from the options of any command to the solver's settings. It takes the same steps as a library's user.
 *
 * @param splitDepth 0 to have it chosen
 */
public record SolverChoices(
        @Nullable String engine,
        @Nullable String rules,
        int splitDepth,
        @Nullable Duration timeout,
        long maxNodes) implements Serializable {
    /** Throws {@link Failure} at a name or a number that is not allowed. */
    public Settings settings() {
        if (maxNodes < 1) {
            throw Failure.usage("--max-nodes must be positive");
        }
        Settings settings = Settings.DEFAULT.withSplitDepth(splitDepth).withMaxNodes(maxNodes);
        try {
            settings = timeout == null ? settings : settings.withTimeout(timeout);
            settings = rules == null ? settings : settings.withRules(rules);
            return engine == null ? settings : Catalog.withEngine(settings, engine);
        } catch (IllegalArgumentException unknownName) {
            throw Failure.usage(String.valueOf(unknownName.getMessage()));
        }
    }

    public static Schedule schedule(@Nullable String name) {
        try {
            return name == null ? Schedules.DEFAULT : Schedules.named(name);
        } catch (IllegalArgumentException unknownName) {
            throw Failure.usage(String.valueOf(unknownName.getMessage()));
        }
    }
}
