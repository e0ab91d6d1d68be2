package dev.tempter.cli.output;

import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Sink;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the lines of one or more inputs go. Used by one thread at a time; a failed write throws {@link Failure}. */
interface Destination {
    /** What it holds, from an earlier run too. */
    Tally tally();

    /** Where the next input's lines can be written by any thread, if they can. */
    default Sink.@Nullable Region region() {
        return null;
    }

    void write(Delivery delivery);

    /** Nothing more is ready just now. */
    void idle();

    /** An input is over, with or without a line for every case. */
    void endInput(boolean whole);

    /** No more will be written. Returns a line on where the answers are, unless that goes without saying. */
    Optional<String> close();
}
