package dev.tempter;

import java.util.Optional;

/** The immutable result of {@link Solver#solve}. */
public interface Result {
    /** {@return whether there is a walk of exactly T steps} */
    Verdict verdict();

    /** {@return for YES, the moves of one such walk, as letters from {@code UDLR}} */
    Optional<String> walk();

    /** {@return the name of the stage that decided, such as {@code parity}; it may differ between runs and versions} */
    String decidedBy();

    /** {@return the positions and states that were visited, a measure of work that may differ between runs} */
    long nodes();

    /** {@return why the verdict is {@code UNKNOWN}, if it is} */
    Optional<Reason> reason();
}
