package dev.tempter.common;

import dev.tempter.internal.settings.Settings;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.Schedules;
import java.io.Serializable;
import java.time.Duration;
import java.util.function.Supplier;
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
        Settings limited = Settings.DEFAULT.withSplitDepth(splitDepth).withMaxNodes(maxNodes);
        Settings timed = timeout == null ? limited : named("--timeout", () -> limited.withTimeout(timeout));
        Settings pruned = rules == null ? timed : named("--rules", () -> timed.withRules(rules));
        return engine == null ? pruned : named("--engine", () -> pruned.withEngine(engine));
    }

    public static Schedule schedule(@Nullable String name) {
        return name == null ? Schedules.DEFAULT : named("--schedule", () -> Schedules.named(name));
    }

    private static <T> T named(String option, Supplier<T> choice) {
        try {
            return choice.get();
        } catch (IllegalArgumentException refused) {
            throw Failure.usage(option + ": " + refused.getMessage());
        }
    }
}
