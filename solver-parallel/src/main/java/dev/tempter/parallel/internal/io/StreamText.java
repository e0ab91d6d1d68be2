package dev.tempter.parallel.internal.io;

import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Ending;
import dev.tempter.internal.read.Head;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;

/** Text that one thread reads from start to end. When it stalls it hands over all that it has, so no complete case waits. */
final class StreamText implements Text {
    /** A pause this long is a stall, rather than a pipe being refilled. */
    private static final long STALL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /**
     * A stream's end looks like a pause until it is read. So a stream earns its patience, a nanosecond for every so many
     * bytes, which is a small part of the time that they take to answer.
     */
    private static final int BYTES_PER_NANO = 4;

    /** Text that trickles in without a stall is held no longer than this. */
    private static final long MAX_HOLD_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final CountedStream source;
    private final Closeable owned;
    private final IdleStrategy backOff = new BackoffIdleStrategy(16, 4, 1_000, 500_000);
    private InputStream text;
    private long textBytes;

    /** Waiting after each read would make a dialogue crawl, and so would it a stream that never has bytes available. */
    private boolean worthWaiting = true;

    /** @param owned what is closed with the text */
    StreamText(InputStream text, CountedStream source, Closeable owned) {
        this.text = text;
        this.source = source;
        this.owned = owned;
    }

    @Override
    public CaseSyntax recognise(CaseSyntax.Recogniser recogniser) {
        Head head = new Head(text, recogniser);
        text = head;
        return head.syntax();
    }

    @Override
    public boolean deal(Portion portion, Dealing how) throws IOException {
        byte[] bytes = portion.reserve(how.portionBytes());
        portion.beginsAnywhere = portion.number > 0;
        long begun = System.nanoTime();
        try {
            do {
                int read = text.read(bytes, portion.length, how.portionBytes() - portion.length);
                if (read < 0) {
                    portion.ending = Ending.END_OF_INPUT;
                    return false;
                }
                portion.length += read;
                textBytes += read;
                portion.moreIsAtHand = !source.mayStall() || (System.nanoTime() - begun < MAX_HOLD_NANOS && !stalls());
            } while (portion.moreIsAtHand && portion.length < how.portionBytes());
            return true;
        } finally {
            portion.sourceBytes = source.count();
        }
    }

    @Override
    public void close() throws IOException {
        try (owned) {
            text.close();
        }
    }

    private boolean stalls() throws IOException {
        long patience = worthWaiting ? Math.min(STALL_NANOS, textBytes / BYTES_PER_NANO) : 0;
        long since = System.nanoTime();
        backOff.reset();
        worthWaiting = text.available() > 0;
        while (!worthWaiting && System.nanoTime() - since < patience) {
            backOff.idle();
            worthWaiting = text.available() > 0;
        }
        return !worthWaiting;
    }
}
