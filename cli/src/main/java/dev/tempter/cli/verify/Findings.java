package dev.tempter.cli.verify;

import dev.tempter.common.Exit;
import dev.tempter.common.Streams;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/** How often each finding was made, on any thread. */
final class Findings {
    private final LongAdder[] counts =
            Stream.generate(LongAdder::new).limit(Finding.values().length).toArray(LongAdder[]::new);

    void add(Finding finding, long times) {
        counts[finding.ordinal()].add(times);
    }

    /** Prints the summary; returns the exit status. */
    int sumUp(long cases, Streams streams) {
        int status = count(Finding.FAULT) > 0 ? Exit.REFUTED : count(Finding.UNCONFIRMED) > 0 ? Exit.UNKNOWN : Exit.OK;
        StringBuilder summary = new StringBuilder(String.format(Locale.ROOT, "%,12d  cases\n", cases));
        for (Finding finding : Finding.values()) {
            if (count(finding) > 0 || finding == Finding.FAULT) {
                summary.append(String.format(Locale.ROOT, "%,12d  %s\n", count(finding), finding.summary));
            }
        }
        streams.printVerdict(summary.toString(), status);
        return status;
    }

    private long count(Finding finding) {
        return counts[finding.ordinal()].sum();
    }
}
