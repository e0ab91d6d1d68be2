package dev.tempter.cli.output;

import dev.tempter.internal.read.Fault;
import dev.tempter.internal.read.Position;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Sink;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The sink of one input: lines to its destination, and all else to standard error. */
public final class Reporter implements Sink {
    private static final long SLOW_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final String name;
    private final Supplier<Position> numbering;
    private final Sink destination;
    private final Progress progress;
    private final boolean limited;
    private @Nullable Position before;
    private boolean resumed;
    private long answered;
    private long sourceBytes;
    private long textBytes;
    private long slowCase;

    /** @param limited whether the user has set a time limit */
    public Reporter(Share.Located share, Sink destination, Progress progress, boolean limited) {
        this.name = share.input().name();
        this.numbering = share.numbering();
        this.destination = destination;
        this.progress = progress;
        this.limited = limited;
        answered = share.start().answered();
        resumed = answered > 0;
        sourceBytes = share.sourceOffset();
        textBytes = share.start().position().offset();
    }

    @Override
    public void accept(Delivery delivery) throws IOException {
        destination.accept(delivery);
        for (Fault fault : delivery.faults()) {
            long number = fault.caseNumber() == 0 ? 0 : inWholeInput(fault.caseNumber());
            progress.say(new Fault(fault.line() + before().line() - 1, number, fault.cause()).message(name));
        }
        if (!delivery.notices().isEmpty()) {
            // In one write, since a limit on walks may bring a notice for most cases.
            progress.say(delivery.notices().stream()
                    .map(this::describe)
                    .collect(Collectors.joining(System.lineSeparator())));
        }
        long read = Math.max(0, delivery.sourceBytes() - sourceBytes);
        long decoded = Math.max(0, delivery.resumePoint().position().offset() - textBytes);
        long cases = delivery.resumePoint().answered() - answered;
        // What lies before the first case that this run answers is done, but is no part of its speed.
        progress.skip(resumed ? read : 0);
        int faults = delivery.faults().size();
        progress.add(resumed ? 0 : read, resumed && cases == 0 ? 0 : decoded, cases, faults);
        resumed &= cases == 0;
        sourceBytes += read;
        textBytes += decoded;
        answered += cases;
    }

    String describe(Delivery.Notice notice) {
        return name + ": " + (notice.caseNumber() == 0 ? "" : "case " + inWholeInput(notice.caseNumber()) + " ")
                + notice.text();
    }

    /** A case's number, counted from the start of the file. */
    long inWholeInput(long caseNumber) {
        return before().cases() + caseNumber;
    }

    private synchronized Position before() {
        before = before != null ? before : numbering.get();
        return before;
    }

    @Override
    public @Nullable Region region() {
        return destination.region();
    }

    @Override
    public void idle() throws IOException {
        destination.idle();
        progress.add(0, 0, 0, 0);
    }

    @Override
    public void waitingFor(long caseNumber, long nanos, String howFar) {
        String seconds = TimeUnit.NANOSECONDS.toSeconds(nanos) + " s";
        if (nanos >= TimeUnit.SECONDS.toNanos(1)) {
            progress.waitFor(
                    "case " + inWholeInput(caseNumber) + " for " + seconds + (howFar.isEmpty() ? "" : ": " + howFar));
        }
        if (nanos >= SLOW_NANOS && caseNumber != slowCase && !limited) {
            slowCase = caseNumber;
            progress.say(name + ": case " + inWholeInput(caseNumber) + " has taken " + seconds
                    + " so far and may never finish; --timeout gives up on such cases and goes on");
        }
    }
}
