package dev.tempter.bench.result;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.settings.Settings;
import dev.tempter.parallel.internal.split.Schedules;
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
    /** As {@code solve -j 1} runs. */
    public static final Variant USUAL = new Variant(Mode.BATCH, "auto", "default", 1, 0, 0, 0, null, 0);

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

    public Variant withSplit(int depth, @Nullable String scheduleName) {
        return new Variant(mode, engine, rules, threads, depth, timeoutSeconds, maxNodes, scheduleName, crew);
    }

    public Variant withLimits(double seconds, long nodes) {
        return new Variant(mode, engine, rules, threads, splitDepth, seconds, nodes, schedule, crew);
    }

    public Variant withCrew(int value) {
        return new Variant(mode, engine, rules, threads, splitDepth, timeoutSeconds, maxNodes, schedule, value);
    }

    /** The variant of each crew. Their threads differ by one at most. */
    public List<Variant> crews() {
        int count = crew == 0 ? 1 : (threads + crew - 1) / crew;
        return IntStream.range(0, count)
                .mapToObj(index -> withThreads((threads + index) / count))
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

    public Variant withThreads(int count) {
        return new Variant(mode, engine, rules, count, splitDepth, timeoutSeconds, maxNodes, schedule, crew);
    }

    public String scheduleName() {
        return schedule == null ? Schedules.DEFAULT.name() : schedule;
    }

    public Settings settings() {
        Settings plain =
                Settings.DEFAULT.withSplitDepth(splitDepth).withRules(rules).withEngine(engine);
        Settings limited = maxNodes == 0 ? plain : plain.withMaxNodes(maxNodes);
        return timeoutSeconds == 0
                ? limited
                : limited.withTimeout(Duration.ofNanos((long) Math.ceil(timeoutSeconds * 1e9)));
    }

    /** The options that {@code solve} would need. */
    public String options() {
        return "--engine " + engine + " --rules " + rules.replace(" ", "") + " -j " + threads
                + (splitDepth > 0 ? " --split-depth " + splitDepth : "")
                + (schedule != null ? " --schedule " + schedule : "")
                + (maxNodes > 0 ? " --max-nodes " + maxNodes : "")
                + (timeoutSeconds > 0 ? " --timeout " + Figures.plain(timeoutSeconds) + "s" : "");
    }
}
