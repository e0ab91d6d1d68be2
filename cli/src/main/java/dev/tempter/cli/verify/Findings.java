package dev.tempter.cli.verify;

import dev.tempter.common.Exit;
import dev.tempter.common.Streams;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/** The verifier's report: its faults, and how often each finding was made, on any thread. */
public final class Findings {
    private final Streams streams;
    private final Runnable clearScreen;
    private final LongAdder[] counts =
            Stream.generate(LongAdder::new).limit(Finding.values().length).toArray(LongAdder[]::new);

    /** @param clearScreen takes a progress bar out of the way of a line */
    public Findings(Streams streams, Runnable clearScreen) {
        this.streams = streams;
        this.clearScreen = clearScreen;
    }

    void add(Finding finding) {
        counts[finding.ordinal()].increment();
    }

    void printFault(String line) {
        add(Finding.FAULT);
        print(line + "\n", Exit.REFUTED);
    }

    /** The status is the command's, should the reader have left. */
    public void print(String lines, int status) {
        if (!lines.isEmpty()) {
            clearScreen.run();
            streams.printVerdict(lines, status);
        }
    }

    /** Prints the summary; returns the exit status. */
    int sumUp(long cases) {
        boolean open = count(Finding.UNKNOWN) + count(Finding.UNCONFIRMED) > 0;
        int status = count(Finding.FAULT) > 0 ? Exit.REFUTED : open ? Exit.UNKNOWN : Exit.OK;
        StringBuilder summary = new StringBuilder(String.format(Locale.ROOT, "%,12d  cases\n", cases));
        for (Finding finding : Finding.values()) {
            if (count(finding) > 0 || finding == Finding.FAULT) {
                summary.append(String.format(Locale.ROOT, "%,12d  %s\n", count(finding), finding.summary));
            }
        }
        print(summary.toString(), status);
        return status;
    }

    private long count(Finding finding) {
        return counts[finding.ordinal()].sum();
    }
}
