package dev.tempter.common;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how much a case may take. */
public class LimitChoices extends ThreadChoice {
    private static final long serialVersionUID = 1;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Give up on a case after this long, such as 500ms or 5s; it is then UNKNOWN.")
    public @Nullable Duration timeout;

    @Option(names = "--max-nodes", paramLabel = "N", description = "Give up on a case after this many nodes.")
    public Long maxNodes = Limits.UNLIMITED;

    /** Takes the same steps as a library's user. Throws {@link Failure} at a name or a number that is not allowed. */
    public Settings settings() {
        refuseIf(maxNodes < 1, "--max-nodes must be positive");
        Settings limited = Settings.DEFAULT.withMaxNodes(maxNodes);
        Duration time = timeout;
        return time == null ? limited : named("--timeout", () -> limited.withTimeout(time));
    }

    static <T> T named(String option, Supplier<T> choice) {
        try {
            return choice.get();
        } catch (IllegalArgumentException refused) {
            throw Failure.usage(option + ": " + refused.getMessage());
        }
    }
}
