package dev.tempter.cli.output;

import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.parallel.internal.split.SplitTotals;
import dev.tempter.parallel.internal.split.SplitTotals.Sum;
import java.lang.management.ManagementFactory;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The summary that {@code --stats} prints. */
final class Statistics {
    private Statistics() {}

    /** From now on, time is charged to the stages. */
    static void startTiming() {
        Stopwatch.start(ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime);
    }

    static String describe(Counters counters, Plan plan, long cases, long faults, long bytes, double seconds) {
        int threads = plan.solving().threads();
        long decided = Catalog.stages().stream().mapToLong(counters::decided).sum();
        StringJoiner lines = new StringJoiner("\n");
        lines.add(line("time         %14.3f s on %d thread%s", seconds, threads, threads == 1 ? "" : "s"));
        lines.add(line("cases        %,14d  %,.0f cases/s", cases, cases / seconds));
        if (plan.job().style().question() == Question.WALKS) {
            lines.add(line("walks        %,14d  %,.0f walks/s", counters.walks(), counters.walks() / seconds));
        } else {
            long unknown = counters.decided(Stage.LIMIT);
            long errors = plan.job().dialect().keepGoing() ? Math.min(faults, cases - decided) : 0;
            lines.add(line("  YES        %,14d", counters.found()));
            lines.add(line("  NO         %,14d", decided - counters.found() - unknown));
            lines.add(line("  UNKNOWN    %,14d", unknown));
            lines.add(line("  ERROR      %,14d", Math.max(0, errors)));
            if (plan.retried() != null) {
                lines.add(line("  kept       %,14d", cases - decided - errors));
            }
        }
        lines.add(line("bytes        %,14d  %,.1f MB/s", bytes, bytes / 1e6 / seconds));
        lines.add(line("nodes        %,14d  %,.0f nodes/s", counters.nodes(), counters.nodes() / seconds));
        lines.add(line("cases split  %,14d", counters.splits()));
        lines.add("decided by");
        for (Stage stage : Catalog.stages()) {
            long count = counters.decided(stage);
            if (count > 0) {
                lines.add(line("  %-11s%,14d  %5.1f%%", stage.label(), count, 100.0 * count / decided));
            }
        }
        addTimes(lines);
        return lines.toString();
    }

    /** The largest share comes first. The JVM's own work, which is in none, is start-up, the JIT and the collector. */
    private static void addTimes(StringJoiner lines) {
        Map<String, Double> seconds = new TreeMap<>();
        Stopwatch.stop().forEach((activity, nanos) -> seconds.put(activity, nanos.sum() / 1e9));
        double all = seconds.values().stream().mapToDouble(Double::doubleValue).sum();
        lines.add(line("processor time%13.3f s in these stages", all));
        seconds.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .forEach(stage -> lines.add(line(
                        "  %-11s%14.3f s %5.1f%%", stage.getKey(), stage.getValue(), 100 * stage.getValue() / all)));
        ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .ifPresent(whole ->
                        lines.add(line("whole process%14.3f s, with the JVM's own work", whole.toNanos() / 1e9)));
    }

    /** More lines, if any split called on other threads. */
    static String describe(SplitTotals totals) {
        IntSummaryStatistics depths = totals.depths();
        if (depths.getCount() == 0) {
            return "";
        }
        StringJoiner lines = new StringJoiner("\n", "\n", "");
        String k = depths.getMin() + (depths.getMin() == depths.getMax() ? "" : " to " + depths.getMax());
        lines.add(line("splits raced %,14d  k = %s", depths.getCount(), k));
        lines.add(line("  tasks      %,14d  %,d handed over", totals.of(Sum.TASKS), totals.of(Sum.HAND_OVERS)));
        lines.add(line("  steals     %,14d", totals.of(Sum.STEALS)));
        lines.add(line(
                "  idle       %14.3f s, %.1f%% of their threads' time",
                totals.of(Sum.IDLE_NANOS) / 1e9, 100 * totals.idleShare()));
        lines.add(line(
                "  repeated   %,14d  moves, retraced to reach the tasks' prefixes", totals.of(Sum.RETRACED_MOVES)));
        lines.add(line("  speculative%,14d  nodes, past the walks in search order", totals.of(Sum.SPECULATIVE_NODES)));
        if (totals.stopDelays().getCount() > 0) {
            lines.add(line(
                    "  stop delay %14.1f us on average", totals.stopDelays().getAverage() / 1e3));
        }
        return lines.toString();
    }

    /** Says which experiments were asked for but passed over, since they know word boards alone. */
    static void noteIgnored(Settings settings, Counters counters, Consumer<String> say) {
        if (counters.metWideBoard()) {
            for (String name : settings.experimentNames()) {
                say.accept("tempter: note: " + name + " works on boards of at most 64 cells; larger ones ignored it");
            }
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be the only use of its library.
    private static String line(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
