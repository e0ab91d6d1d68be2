package dev.tempter.cli.run;

import dev.tempter.internal.experiments.Catalog;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Stage;
import java.util.Locale;
import java.util.StringJoiner;

/** The summary that {@code --stats} prints. */
final class Statistics {
    private Statistics() {}

    static String describe(Counters counters, long cases, long bytes, double seconds, int threads) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(line("time         %14.3f s on %d thread%s", seconds, threads, threads == 1 ? "" : "s"));
        lines.add(line("cases        %,14d  %,.0f cases/s", cases, cases / seconds));
        lines.add(line("bytes        %,14d  %,.1f MB/s", bytes, bytes / 1e6 / seconds));
        lines.add(line("nodes        %,14d  %,.0f nodes/s", counters.nodes(), counters.nodes() / seconds));
        lines.add(line("cases split  %,14d", counters.splits()));
        lines.add("decided by");
        long decided = Catalog.stages().stream().mapToLong(counters::decided).sum();
        for (Stage stage : Catalog.stages()) {
            long count = counters.decided(stage);
            if (count > 0) {
                lines.add(line("  %-11s%,14d  %5.1f%%", stage.label(), count, 100.0 * count / decided));
            }
        }
        return lines.toString();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be the only use of its library.
    private static String line(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
