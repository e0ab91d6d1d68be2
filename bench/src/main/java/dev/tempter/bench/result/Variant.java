package dev.tempter.bench.result;

import static java.util.Objects.requireNonNull;

import dev.tempter.frontend.Failure;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.experiments.Catalog;
import dev.tempter.internal.work.Limits;
import java.time.Duration;

/**
 * One way of solving a workload.
 *
 * @param splitDepth 0 to have it chosen
 * @param timeoutSeconds for each case, or 0 for none
 */
public record Variant(Mode mode, String engine, String rules, int threads, int splitDepth, double timeoutSeconds) {
    /** How the cases reach the solver. */
    public enum Mode {
        /** Text in, text out, through the pipeline. */
        BATCH,
        /** Parsed cases, one at a time, each on its own clock. */
        SINGLE,
        /** Text in, text out, through the contest solution. */
        TEXTBOOK
    }

    public Variant {
        requireNonNull(mode);
        requireNonNull(engine);
        requireNonNull(rules);
    }

    public Variant withMode(Mode value) {
        return new Variant(value, engine, rules, threads, splitDepth, timeoutSeconds);
    }

    public Variant withEngine(String value) {
        return new Variant(mode, value, rules, threads, splitDepth, timeoutSeconds);
    }

    public Variant withRules(String value) {
        return new Variant(mode, engine, value, threads, splitDepth, timeoutSeconds);
    }

    public Variant withThreads(int count, int depth) {
        return new Variant(mode, engine, rules, count, depth, timeoutSeconds);
    }

    public Settings settings() {
        Limits limits = timeoutSeconds == 0
                ? Limits.NONE
                : Limits.NONE.withTimeout(Duration.ofNanos((long) (timeoutSeconds * 1e9)));
        try {
            return Catalog.withEngine(Settings.DEFAULT, engine)
                    .withTechniques(Catalog.techniques(rules))
                    .withSplitDepth(splitDepth)
                    .withLimits(limits);
        } catch (IllegalArgumentException unknownName) {
            throw Failure.usage(String.valueOf(unknownName.getMessage()));
        }
    }

    /** The options that {@code solve} would need. */
    public String options() {
        return "--engine " + engine + " --rules " + rules + " -j " + threads
                + (splitDepth > 0 ? " --split-depth " + splitDepth : "")
                + (timeoutSeconds > 0 ? " --timeout " + timeoutSeconds + "s" : "");
    }
}
