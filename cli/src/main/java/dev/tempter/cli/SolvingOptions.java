package dev.tempter.cli;

import dev.tempter.common.LimitChoices;
import dev.tempter.internal.work.Limits;

/** The limits of {@code show}. */
final class SolvingOptions extends LimitChoices {
    private static final long serialVersionUID = 1;

    Limits limits() {
        return settings().limits();
    }
}
