package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.text.Cuts;
import dev.tempter.internal.text.Ending;
import dev.tempter.parallel.internal.input.Text;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;
import org.jspecify.annotations.Nullable;

/** Fills chunks from a stream. When the stream stalls it hands over all that it has, so no complete case waits. */
final class SequentialFeed implements Feed {
    /** A pause this long is a stall, rather than a pipe being refilled. */
    private static final long STALL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** Text that trickles in without a stall is held no longer than this. */
    private static final long MAX_HOLD_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final Text.Sequential text;
    private final int chunkBytes;
    private final IdleStrategy backOff = new BackoffIdleStrategy(16, 4, 1_000, 500_000);
    private byte[] leftover = new byte[0];
    private @Nullable IOException failure;

    /** Some streams never say that bytes are available; waiting after each of their reads would make them crawl. */
    private boolean worthWaiting = true;

    SequentialFeed(Text.Sequential text, long offset, int chunkBytes) throws IOException {
        this.text = text;
        this.chunkBytes = chunkBytes;
        text.stream().skipNBytes(offset);
    }

    @Override
    public void next(Chunk chunk) throws IOException {
        if (failure != null) {
            throw failure;
        }
        chunk.length = 0;
        chunk.prepend(leftover);
        leftover = new byte[0];
        try {
            chunk.ending = fill(chunk);
        } catch (IOException thrown) {
            // The cases before the damage still get their answers.
            failure = thrown;
            chunk.ending = Ending.UNKNOWN;
        }
        chunk.sourceBytes = text.bytesRead().getAsLong();
    }

    private Ending fill(Chunk chunk) throws IOException {
        long begun = System.nanoTime();
        int searched = 0;
        int wanted = chunk.length + chunkBytes;
        while (chunk.length == 0 || !stalls()) {
            chunk.reserve(wanted);
            int read = text.stream().read(chunk.text, chunk.length, wanted - chunk.length);
            if (read < 0) {
                return Ending.END_OF_INPUT;
            }
            chunk.length += read;
            if (chunk.length < wanted && !(text.mayStall() && System.nanoTime() - begun > MAX_HOLD_NANOS)) {
                continue;
            }
            int cut = Cuts.last(chunk.text, Math.max(0, searched - Cuts.MAX_HEADER_BYTES), chunk.length);
            if (cut != Cuts.NONE) {
                leftover = Arrays.copyOfRange(chunk.text, cut, chunk.length);
                chunk.length = cut;
                return Ending.NUMBER;
            }
            if (chunk.length >= chunkBytes + MAX_EXTENSION) {
                break;
            }
            searched = chunk.length;
            wanted = chunk.length + chunkBytes;
        }
        return Ending.UNKNOWN;
    }

    private boolean stalls() throws IOException {
        backOff.reset();
        long since = System.nanoTime();
        while (text.mayStall() && text.stream().available() == 0) {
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
