package dev.tempter.cli.output;

import dev.tempter.common.Streams;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** All that a run says on standard error while it lasts: messages, and a progress bar or plain progress lines. */
public final class Progress {
    private static final long BAR_DELAY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long BAR_REFRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final int BAR_WIDTH = 20;
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintStream err;
    private final boolean bar;
    private final long periodNanos;

    /** The size of all inputs, or -1 if one has none. */
    private final long totalBytes;

    // For the statistics, once the run is over.
    final long begun = System.nanoTime();
    long textBytes;
    long cases;
    long faults;

    private long dueAfter;
    private long doneBefore;
    private long bytes;
    private String waiting = "";
    private boolean barShown;

    /**
     * Starts the clock.
     *
     * @param every the time between plain lines; null for a bar or nothing
     * @param busy whether a bar would tangle with answers, or with typing, on the same terminal
     */
    public Progress(Streams streams, List<Share> shares, @Nullable Duration every, boolean busy) {
        long total = 0;
        for (Share share : shares) {
            total = total < 0 || share.to() < 0 ? -1 : total + share.to() - share.from();
        }
        totalBytes = total;
        err = streams.err();
        bar = every == null && !busy && streams.isTerminal().test(2);
        periodNanos = every != null ? TimeUnit.NANOSECONDS.convert(every) : BAR_REFRESH_NANOS;
        dueAfter = every != null ? periodNanos : bar ? BAR_DELAY_NANOS : Long.MAX_VALUE;
    }

    /** Counts bytes that an earlier run dealt with, which are part of the share done but not of the speed. */
    synchronized void skip(long sourceBytes) {
        doneBefore += sourceBytes;
    }

    /** Adds a word on the one case that the output is waiting for, until another is answered. */
    synchronized void waitFor(String slowCase) {
        waiting = "  " + slowCase;
    }

    synchronized void add(long sourceBytes, long decodedBytes, long answered, int faulty) {
        waiting = answered > 0 ? "" : waiting;
        textBytes += decodedBytes;
        faults += faulty;
        bytes += sourceBytes;
        cases += answered;
        long elapsed = System.nanoTime() - begun;
        if (elapsed >= dueAfter) {
            dueAfter = elapsed + periodNanos;
            barShown = bar;
            String line = status(elapsed / 1e9) + waiting;
            err.print(bar ? ERASE_LINE + line : "tempter: " + line + "\n");
            err.flush();
        }
    }

    synchronized void say(String message) {
        eraseBar();
        err.println(message);
    }

    public synchronized void eraseBar() {
        if (barShown) {
            err.print(ERASE_LINE);
            err.flush();
        }
        barShown = false;
    }

    private String status(double seconds) {
        String speed = String.format(Locale.ROOT, "%,d cases  %,.0f cases/s", cases, cases / seconds);
        if (totalBytes <= 0) {
            return speed;
        }
        double share = Math.min(1, (double) (doneBefore + bytes) / totalBytes);
        int filled = (int) (share * BAR_WIDTH);
        String picture = bar ? "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " : "";
        long left = bytes == 0 ? -1 : Math.round(seconds * (1 - share) * totalBytes / bytes);
        String eta = left < 0
                ? ""
                : String.format(Locale.ROOT, "  %d:%02d:%02d left", left / 3600, left / 60 % 60, left % 60);
        return String.format(Locale.ROOT, "%s%.0f%%  %s%s", picture, Math.floor(100 * share), speed, eta);
    }
}
