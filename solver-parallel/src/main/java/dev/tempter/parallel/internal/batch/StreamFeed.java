package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.read.Ending;
import dev.tempter.parallel.internal.io.Text;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;

/** Fills chunks from a stream. When the stream stalls it hands over all that it has, so no complete case waits. */
final class StreamFeed implements Feed {
    /** A pause this long is a stall, rather than a pipe being refilled. */
    private static final long STALL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** Text that trickles in without a stall is held no longer than this. */
    private static final long MAX_HOLD_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final Text.Sequential text;
    private final int chunkBytes;
    private final IdleStrategy backOff = new BackoffIdleStrategy(16, 4, 1_000, 500_000);

    /** Waiting after each read would make a dialogue crawl, and so would it a stream that never has bytes available. */
    private boolean worthWaiting = true;

    StreamFeed(Text.Sequential text, int chunkBytes) {
        this.text = text;
        this.chunkBytes = chunkBytes;
    }

    @Override
    public boolean next(Chunk chunk) throws IOException {
        byte[] bytes = chunk.workspace().reserve(chunkBytes);
        chunk.beginsAnywhere = chunk.number > 0;
        long begun = System.nanoTime();
        try {
            do {
                int read = text.stream().read(bytes, chunk.length, chunkBytes - chunk.length);
                if (read < 0) {
                    chunk.ending = Ending.END_OF_INPUT;
                    return false;
                }
                chunk.length += read;
                chunk.moreIsAtHand = !text.mayStall() || (System.nanoTime() - begun < MAX_HOLD_NANOS && !stalls());
            } while (chunk.moreIsAtHand && chunk.length < chunkBytes);
            return true;
        } finally {
            chunk.sourceBytes = text.bytesRead().getAsLong();
        }
    }

    @Override
    public boolean blocks() {
        return true;
    }

    @Override
    public long firstOffset() {
        return 0;
    }

    private boolean stalls() throws IOException {
        backOff.reset();
        long since = System.nanoTime();
        while (text.stream().available() == 0) {
            if (!worthWaiting || System.nanoTime() - since > STALL_NANOS) {
                worthWaiting = false;
                return true;
            }
            backOff.idle();
        }
        worthWaiting = true;
        return false;
    }
}
