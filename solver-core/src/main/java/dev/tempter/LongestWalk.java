package dev.tempter;

import java.util.Optional;
import java.util.OptionalInt;

/** The immutable result of {@link Solver#longest}. */
public interface LongestWalk {
    /** {@return the steps of the longest walk found, if any was} */
    OptionalInt steps();

    /** {@return the moves of that walk, as letters from {@code UDLR}} */
    Optional<String> walk();

    /** {@return a proved bound on the steps of any walk, unless there is proved to be no walk} */
    OptionalInt upperBound();

    /** {@return whether it is proved that no walk is longer; false only after a limit or a cancellation} */
    boolean isExact();

    /** {@return why it is not exact, if it is not} */
    Optional<Reason> reason();
}
