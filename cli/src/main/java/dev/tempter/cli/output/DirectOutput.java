package dev.tempter.cli.output;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Streams;
import dev.tempter.parallel.internal.batch.Delivery;
import java.io.IOException;
import java.util.Optional;

/** Standard output, a device or a pipe: written as it comes, with nothing to resume. */
final class DirectOutput implements Destination {
    private final String name;
    private final Draft out;
    private final UndecidedFile undecided;
    private Tally tally = Tally.EMPTY;

    DirectOutput(Output output, Streams streams, byte[] heading, UndecidedFile undecided) {
        this.name = output.name();
        this.undecided = undecided;
        try {
            out = output.open(streams);
        } catch (IOException failure) {
            throw Failure.writing(name, failure);
        }
        write(heading, heading.length);
    }

    @Override
    public Tally tally() {
        return tally;
    }

    @Override
    public void write(Delivery delivery) {
        write(delivery.bytes(), (int) delivery.length());
        undecided.add(delivery.undecided());
        tally = tally.after(delivery);
        if (!delivery.faults().isEmpty()) {
            // The answers before a fault must be seen before its message.
            idle();
        }
    }

    private void write(byte[] bytes, int length) {
        try {
            out.write(bytes, 0, length);
        } catch (IOException failure) {
            throw Failure.writing(name, failure);
        }
    }

    @Override
    public void idle() {
        try {
            out.flush();
        } catch (IOException failure) {
            throw Failure.writing(name, failure);
        }
    }

    @Override
    public void endInput(boolean whole) {
        tally = tally.nextInput(whole);
    }

    @Override
    public Optional<String> close() {
        try (out) {
            out.publish();
        } catch (IOException failure) {
            throw Failure.writing(name, failure);
        }
        return Optional.empty();
    }
}
