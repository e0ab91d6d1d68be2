package dev.tempter.cli.output;

import dev.tempter.internal.read.Fault;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.batch.Sink;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The sink of one input: lines to its destination, and all else to standard error. */
final class Reporter implements Sink {
    private static final long SLOW_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final String name;
    private final Destination destination;
    private final Progress progress;
    private final boolean limited;
    private boolean resumed;
    private long answered;
    private long sourceBytes;
    private long slowCase;

    /** A reporter for an input taken up at a resume point; {@code limited} says whether the user has set a time limit. */
    Reporter(String name, ResumePoint from, Destination destination, Progress progress, boolean limited) {
        this.name = name;
        this.destination = destination;
        this.progress = progress;
        this.limited = limited;
        answered = from.answered();
        resumed = answered > 0;
    }

    @Override
    public void accept(Delivery delivery) {
        destination.write(delivery);
        for (Fault fault : delivery.faults()) {
            progress.say(fault.message(name));
        }
        if (!delivery.notices().isEmpty()) {
            // In one write, since a limit on walks may bring a notice for most cases.
            progress.say(name + ": " + String.join(System.lineSeparator() + name + ": ", delivery.notices()));
        }
        if (resumed) {
            progress.skip(delivery.sourceBytes());
            sourceBytes = delivery.sourceBytes();
            resumed = false;
        }
        progress.add(
                delivery.sourceBytes() - sourceBytes, delivery.resumePoint().answered() - answered);
        sourceBytes = delivery.sourceBytes();
        answered = delivery.resumePoint().answered();
    }

    @Override
    public @Nullable Region region() {
        return destination.region();
    }

    @Override
    public void idle() {
        destination.idle();
        progress.add(0, 0);
    }

    @Override
    public void waitingFor(long caseNumber, long nanos) {
        if (nanos >= SLOW_NANOS && caseNumber != slowCase && !limited) {
            slowCase = caseNumber;
            progress.say(name + ": case " + caseNumber + " has taken " + TimeUnit.NANOSECONDS.toSeconds(nanos)
                    + " s so far and may never finish; --timeout gives up on such cases and goes on");
        }
    }
}
