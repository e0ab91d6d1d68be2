package dev.tempter;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.policy.Names;
import dev.tempter.internal.work.Limits;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Immutable options for a solver. None of them can turn YES into NO or back; the limits can make either unknown. */
public final class SolverOptions {
    private static final SolverOptions DEFAULTS =
            new SolverOptions(Engine.AUTO, "default", 0, null, Long.MAX_VALUE, new Limits.Flag());

    private final Engine engine;
    private final String rules;
    private final int splitDepth;
    private final @Nullable Duration timeout;
    private final long maxNodes;
    private final BooleanSupplier cancellation;

    private SolverOptions(
            Engine engine,
            String rules,
            int splitDepth,
            @Nullable Duration timeout,
            long maxNodes,
            BooleanSupplier cancellation) {
        this.engine = requireNonNull(engine, "engine");
        this.rules = rules;
        this.splitDepth = splitDepth;
        this.timeout = timeout;
        this.maxNodes = maxNodes;
        this.cancellation = requireNonNull(cancellation, "cancellation");
    }

    /** {@return the automatic engine, every standard technique and no limits} */
    public static SolverOptions defaults() {
        return DEFAULTS;
    }

    /**
     * {@return these options with another engine}
     *
     * @param value the engine
     */
    public SolverOptions withEngine(Engine value) {
        return new SolverOptions(value, rules, splitDepth, timeout, maxNodes, cancellation);
    }

    /**
     * {@return these options with other techniques}
     *
     * @param list such as {@code none}, {@code parity,manhattan} or {@code default,-blocks}
     * @throws IllegalArgumentException if a name is unknown
     */
    public SolverOptions withRules(String list) {
        Names.techniques(list);
        return new SolverOptions(engine, list, splitDepth, timeout, maxNodes, cancellation);
    }

    /**
     * {@return these options with a fixed number of moves in each prefix of a split}
     *
     * @param moves that number, or 0 to have it chosen from the threads and the maze
     */
    public SolverOptions withSplitDepth(int moves) {
        require(moves >= 0, "the split depth is negative");
        return new SolverOptions(engine, rules, moves, timeout, maxNodes, cancellation);
    }

    /**
     * {@return these options with a time limit}
     *
     * @param limit for each puzzle, from when work on it starts
     */
    public SolverOptions withTimeout(Duration limit) {
        require(limit.compareTo(Duration.ZERO) > 0, "the timeout must be positive");
        return new SolverOptions(engine, rules, splitDepth, limit, maxNodes, cancellation);
    }

    /**
     * {@return these options with a limit on work}
     *
     * @param limit the nodes for each puzzle, over all threads
     */
    public SolverOptions withMaxNodes(long limit) {
        require(limit > 0, "the node limit must be positive");
        return new SolverOptions(engine, rules, splitDepth, timeout, limit, cancellation);
    }

    /**
     * {@return these options with a way to cancel}
     *
     * @param cancelled polled often and from many threads, like {@code AtomicBoolean::get}; while it is true, any
     *     puzzle that is not answered at once ends as unknown
     */
    public SolverOptions withCancellation(BooleanSupplier cancelled) {
        return new SolverOptions(engine, rules, splitDepth, timeout, maxNodes, cancelled);
    }

    /** {@return the engine} */
    public Engine engine() {
        return engine;
    }

    /** {@return the list of techniques} */
    public String rules() {
        return rules;
    }

    /** {@return the moves in each prefix of a split, or 0 if that is chosen for each puzzle} */
    public int splitDepth() {
        return splitDepth;
    }

    /** {@return the time limit for each puzzle, if there is one} */
    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeout);
    }

    /** {@return the node limit for each puzzle, or {@link Long#MAX_VALUE}} */
    public long maxNodes() {
        return maxNodes;
    }

    /** {@return the signal that cancels} */
    public BooleanSupplier cancellation() {
        return cancellation;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
