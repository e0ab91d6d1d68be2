package dev.tempter.bench.result;

import static java.util.Objects.requireNonNull;

import dev.tempter.bench.LabException;
import dev.tempter.internal.settings.Settings;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One way of solving a workload.
 *
 * @param splitDepth 0 to have it chosen
 * @param timeoutSeconds for each case, or 0 for none
 * @param maxNodes for each case, or 0 for no limit
 * @param schedule of a split, or null for the default
 * @param crew if not 0, the threads form crews of at most this many, each of which makes passes of its own
 */
public record Variant(
        Mode mode,
        String engine,
        String rules,
        int threads,
        int splitDepth,
        double timeoutSeconds,
        long maxNodes,
        @Nullable String schedule,
        int crew) {
    /** How the cases reach the solver. */
    public enum Mode {
        /** Text in, text out, through the pipeline, as from a file to a file. */
        BATCH,
        /** Likewise, from a pipe to a pipe. */
        PIPE,
        /** Parsed cases, one at a time, each on its own clock. */
        SINGLE,
        /** Text in, text out, through the contest solution. */
        TEXTBOOK
    }

    public Variant {
        requireNonNull(mode, "mode is missing");
        requireNonNull(engine, "engine is missing");
        requireNonNull(rules, "rules is missing");
    }

    public Variant(Mode mode, String engine, String rules, int threads, int splitDepth, double timeoutSeconds) {
        this(mode, engine, rules, threads, splitDepth, timeoutSeconds, 0, null, 0);
    }

    public Variant withSchedule(@Nullable String value) {
        return new Variant(mode, engine, rules, threads, splitDepth, timeoutSeconds, maxNodes, value, crew);
    }

    public Variant withMaxNodes(long value) {
        return new Variant(mode, engine, rules, threads, splitDepth, timeoutSeconds, value, schedule, crew);
    }

    public Variant withCrew(int value) {
        return new Variant(mode, engine, rules, threads, splitDepth, timeoutSeconds, maxNodes, schedule, value);
    }

    /** The variant of each crew. Their threads differ by one at most. */
    public List<Variant> crews() {
        int count = crew == 0 ? 1 : (threads + crew - 1) / crew;
        return IntStream.range(0, count)
                .mapToObj(index -> withThreads((threads + index) / count, splitDepth))
                .toList();
    }

    public Variant withMode(Mode value) {
        return new Variant(value, engine, rules, threads, splitDepth, timeoutSeconds, maxNodes, schedule, crew);
    }

    public Variant withEngine(String value) {
        return new Variant(mode, value, rules, threads, splitDepth, timeoutSeconds, maxNodes, schedule, crew);
    }

    public Variant withRules(String value) {
        return new Variant(mode, engine, value, threads, splitDepth, timeoutSeconds, maxNodes, schedule, crew);
    }

    public Variant withThreads(int count, int depth) {
        return new Variant(mode, engine, rules, count, depth, timeoutSeconds, maxNodes, schedule, crew);
    }

    public Settings settings() {
        try {
            Settings plain = Settings.DEFAULT.withSplitDepth(splitDepth).withRules(rules);
            Settings limited = maxNodes == 0 ? plain : plain.withMaxNodes(maxNodes);
            Duration timeout = Duration.ofNanos((long) Math.ceil(timeoutSeconds * 1e9));
            return (timeout.isZero() ? limited : limited.withTimeout(timeout)).withEngine(engine);
        } catch (IllegalArgumentException unknownName) {
            throw LabException.badInput(String.valueOf(unknownName.getMessage()));
        }
    }

    /** The options that {@code solve} would need. */
    public String options() {
        return "--engine " + engine + " --rules " + rules + " -j " + threads
                + (splitDepth > 0 ? " --split-depth " + splitDepth : "")
                + (schedule != null ? " --schedule " + schedule : "")
                + (maxNodes > 0 ? " --max-nodes " + maxNodes : "")
                + (timeoutSeconds > 0
                        ? " --timeout "
                                + BigDecimal.valueOf(timeoutSeconds)
                                        .stripTrailingZeros()
                                        .toPlainString() + "s"
                        : "");
    }
}
