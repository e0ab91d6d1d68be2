package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * The processor time that has been spent up to a moment, in seconds. What the system does not tell is not a number.
 *
 * @param threads by the Java threads of this JVM, which leaves out its compilers and collectors
 * @param others by all other programs, and by other guests of a virtual machine's host
 */
record Load(double wall, double threads, double others) {
    /** The columns of Linux's /proc/stat that count as busy: user, nice, system, interrupts of both kinds, and stolen. */
    private static final List<Integer> BUSY_COLUMNS = List.of(1, 2, 3, 6, 7, 8);

    private static final double TICKS_PER_SECOND = 100;

    static Load now() {
        ThreadMXBean clocks = ManagementFactory.getThreadMXBean();
        LongStream nanos = Arrays.stream(clocks.getAllThreadIds()).map(clocks::getThreadCpuTime);
        double threads = nanos.filter(time -> time > 0).sum() / 1e9;
        Optional<Duration> spent = ProcessHandle.current().info().totalCpuDuration();
        double process = spent.map(time -> time.toNanos() / 1e9).orElse(Double.NaN);
        return new Load(System.nanoTime() / 1e9, threads, busySeconds(Path.of("/")) - process);
    }

    static double busySeconds(Path root) {
        String[] ticks = Machine.read(root, "proc/stat").split("\\s+", 10);
        LongStream busy = BUSY_COLUMNS.stream().mapToLong(column -> Long.parseLong(ticks[column]));
        return ticks.length < 10 ? Double.NaN : busy.sum() / TICKS_PER_SECOND;
    }

    /** What was spent from then until now, in processors. */
    Map<String, Double> since(Load then) {
        double seconds = wall - then.wall;
        Map<String, Double> metrics = new HashMap<>(Map.of(
                Metric.PROCESSORS_USED, Math.max(0, threads - then.threads) / seconds,
                Metric.OTHER_LOAD, Math.max(0, others - then.others) / seconds));
        metrics.values().removeIf(value -> !Double.isFinite(value));
        return metrics;
    }
}
