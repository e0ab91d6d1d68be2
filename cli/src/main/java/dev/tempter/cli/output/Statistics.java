package dev.tempter.cli.output;

import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.parallel.internal.split.SplitTotals;
import dev.tempter.parallel.internal.split.SplitTotals.Sum;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The summary that {@code --stats} prints. */
final class Statistics {
    private final StringJoiner lines = new StringJoiner("\n");

    private Statistics() {}

    /** From now on, time is charged to the stages. */
    static void startTiming() {
        Stopwatch.start(ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime);
    }

    static String describe(Plan plan, Progress progress, Counters counters, SplitTotals totals, boolean resumed) {
        Statistics summary = new Statistics();
        summary.addCases(plan, progress, counters);
        summary.addTimes();
        summary.addSplits(totals);
        return (resumed ? "These figures cover only the part after this run resumed.\n" : "") + summary.lines;
    }

    private void addCases(Plan plan, Progress progress, Counters counters) {
        double seconds = (System.nanoTime() - progress.begun) / 1e9;
        long cases = progress.cases;
        int threads = plan.solving().threads();
        long decided = Catalog.stages().stream().mapToLong(counters::decided).sum();
        add("time         %14.3f s on %d thread%s", seconds, threads, threads == 1 ? "" : "s");
        add("cases        %,14d  %,.0f cases/s", cases, cases / seconds);
        if (plan.job().style().question() == Question.WALKS) {
            add("walks        %,14d  %,.0f walks/s", counters.get(Tally.WALKS), counters.get(Tally.WALKS) / seconds);
        } else {
            long unknown = counters.decided(Stage.LIMIT);
            long errors = plan.job().dialect().keepGoing() ? Math.min(progress.faults, cases - decided) : 0;
            add("  YES        %,14d", counters.get(Tally.FOUND));
            add("  NO         %,14d", decided - counters.get(Tally.FOUND) - unknown);
            add("  UNKNOWN    %,14d", unknown);
            add("  ERROR      %,14d", Math.max(0, errors));
            if (plan.retried() != null) {
                add("  kept       %,14d", cases - decided - errors);
            }
        }
        add("bytes        %,14d  %,.1f MB/s", progress.textBytes, progress.textBytes / 1e6 / seconds);
        add("nodes        %,14d  %,.0f nodes/s", counters.get(Tally.NODES), counters.get(Tally.NODES) / seconds);
        add("cases split  %,14d", counters.get(Tally.SPLITS));
        lines.add("decided by");
        for (Stage stage : Catalog.stages()) {
            long count = counters.decided(stage);
            if (count > 0) {
                add("  %-11s%,14d  %5.1f%%", stage.label(), count, 100.0 * count / decided);
            }
        }
    }

    /** The largest share comes first. The JVM's own work, which is in none, is start-up, the JIT and the collector. */
    private void addTimes() {
        Map<String, Double> seconds = new TreeMap<>();
        Stopwatch.stop().forEach((activity, nanos) -> seconds.put(activity, nanos.sum() / 1e9));
        double all = seconds.values().stream().mapToDouble(Double::doubleValue).sum();
        add("processor time%13.3f s in these stages", all);
        seconds.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .forEach(by -> add("  %-11s%14.3f s %5.1f%%", by.getKey(), by.getValue(), 100 * by.getValue() / all));
        Optional<Duration> whole = ProcessHandle.current().info().totalCpuDuration();
        whole.ifPresent(time -> add("whole process%14.3f s, with the JVM's own work", time.toNanos() / 1e9));
    }

    /** If any split called on other threads. */
    private void addSplits(SplitTotals totals) {
        IntSummaryStatistics depths = totals.depths();
        if (depths.getCount() == 0) {
            return;
        }
        String k = depths.getMin() + (depths.getMin() == depths.getMax() ? "" : " to " + depths.getMax());
        add("splits raced %,14d  k = %s", depths.getCount(), k);
        add("  tasks      %,14d  %,d handed over", totals.of(Sum.TASKS), totals.of(Sum.HAND_OVERS));
        add("  steals     %,14d", totals.of(Sum.STEALS));
        double idle = totals.of(Sum.IDLE_NANOS) / 1e9;
        add("  idle       %14.3f s, %.1f%% of their threads' time", idle, 100 * totals.idleShare());
        add("  repeated   %,14d  moves, retraced to reach the tasks' prefixes", totals.of(Sum.RETRACED_MOVES));
        add("  speculative%,14d  nodes, past the walks in search order", totals.of(Sum.SPECULATIVE_NODES));
        if (totals.stopDelays().getCount() > 0) {
            add("  stop delay %14.1f us on average", totals.stopDelays().getAverage() / 1e3);
        }
    }

    /** Says which experiments were asked for but passed over, since they know word boards alone. */
    static void noteIgnored(Settings settings, Counters counters, Consumer<String> say) {
        if (counters.get(Tally.WIDE_BOARDS) > 0) {
            for (String name : settings.experimentNames()) {
                say.accept("tempter: note: " + name + " works on boards of at most 64 cells; larger ones ignored it");
            }
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be the only use of its library.
    private void add(String format, Object... values) {
        lines.add(String.format(Locale.ROOT, format, values));
    }
}
