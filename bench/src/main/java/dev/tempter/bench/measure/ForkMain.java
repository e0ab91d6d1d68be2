package dev.tempter.bench.measure;

import com.google.gson.Gson;
import dev.tempter.bench.LabException;
import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Fork;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.parallel.internal.pool.Failures;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The JVM of one trial. It reads an {@link Order} from one file and writes a {@link Reply} to another. */
public final class ForkMain {
    /** Short passes are pooled, so that there are about this many samples. */
    private static final int SAMPLES = 10;

    /** A warm-up goes on while the compilers work for more than this share of the time, up to so many times its length. */
    private static final double SETTLED_SHARE = 0.1;

    private static final int MAX_WARM_UP_GROWTH = 3;

    private static final int READINGS_PER_NOTE = 30;

    /** The two files of a {@link Reference}. */
    record Stored(String text, String verdicts) {
        Reference load() throws IOException {
            Workload workload = Workload.of(text, Files.readAllBytes(Path.of(text)));
            return new Reference(workload, Files.readAllBytes(Path.of(verdicts)), new long[0]);
        }
    }

    /** The JVMs of other builds read this too, so fields may be added but never renamed. */
    record Order(Stored workload, Stored warmUp, Variant variant, Effort effort, boolean wantCosts, boolean sustains) {}

    /** Has the fork, or else the reason why there is none. */
    record Reply(@Nullable Fork fork, List<CaseCost> costs, String failure, List<Reading> readings) {}

    private ForkMain() {}

    public static void main(String[] arguments) throws IOException {
        Jvm.endWithParent();
        Gson json = new Gson();
        Reply reply;
        try {
            reply = carryOut(json.fromJson(Files.readString(Path.of(arguments[0])), Order.class));
        } catch (RuntimeException | VirtualMachineError thrown) {
            String failure = thrown instanceof LabException ? thrown.getMessage() : thrown.toString();
            reply = new Reply(null, List.of(), String.valueOf(failure), List.of());
        }
        Files.writeString(Path.of(arguments[1]), json.toJson(reply));
    }

    static Reply carryOut(Order order) throws IOException {
        try (Crews crews = new Crews(order.variant())) {
            Reference warmUp = order.warmUp().load();
            boolean same = order.workload().equals(order.warmUp());
            Reference workload = same ? warmUp : order.workload().load();
            warmUp(crews, warmUp, order.effort().warmUpSeconds());
            crews.takeMetrics();
            Load before = Load.now();
            double duration = order.effort().measureSeconds();
            List<Reading> readings = order.sustains() ? sustain(crews, workload, duration) : List.of();
            List<Double> seconds = new ArrayList<>(order.sustains() ? List.of() : sample(crews, workload, duration));
            readings.forEach(reading -> seconds.add(1 / reading.passesPerSecond()));
            Map<String, Double> metrics = Load.now().since(before);
            metrics.putAll(crews.takeMetrics());
            return new Reply(new Fork(seconds, metrics), order.wantCosts() ? crews.costs() : List.of(), "", readings);
        }
    }

    private static void warmUp(Crews crews, Reference cases, double seconds) {
        long begun = System.nanoTime();
        boolean settled;
        do {
            long sliceBegun = System.nanoTime();
            double compiledBefore = compilerSeconds();
            sample(crews, cases, seconds / 4);
            settled = compilerSeconds() - compiledBefore < SETTLED_SHARE * secondsSince(sliceBegun);
        } while (secondsSince(begun) < (settled ? seconds : MAX_WARM_UP_GROWTH * seconds));
    }

    private static double compilerSeconds() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        boolean known = compiler != null && compiler.isCompilationTimeMonitoringSupported();
        return known ? compiler.getTotalCompilationTime() / 1e3 : 0;
    }

    /** Makes checked passes for about so long, and at least one. */
    private static List<Double> sample(Crews crews, Reference cases, double seconds) {
        List<Double> samples = new ArrayList<>();
        long begun = System.nanoTime();
        do {
            samples.add(1 / Failures.resultOf(crews.work(cases, seconds / SAMPLES)));
        } while (secondsSince(begun) < seconds);
        return samples;
    }

    private static List<Reading> sustain(Crews crews, Reference cases, double seconds) {
        Sensors sensors = new Sensors(Path.of("/"));
        List<Reading> readings = new ArrayList<>();
        long begun = System.nanoTime();
        do {
            double rest = Math.floor(secondsSince(begun)) + 1 - secondsSince(begun);
            CompletableFuture<Double> rate = crews.work(cases, rest);
            // Halfway, when every core is sure to be loaded.
            LockSupport.parkNanos((long) (rest * 1e9 / 2));
            Double megahertz = sensors.megahertz();
            Double celsius = sensors.celsius();
            double passesPerSecond = Failures.resultOf(rate);
            readings.add(new Reading(secondsSince(begun), passesPerSecond, megahertz, celsius));
            if (readings.size() % READINGS_PER_NOTE == 0) {
                System.err.println("sustained for " + Math.round(secondsSince(begun)) + " s: "
                        + Figures.amount(passesPerSecond) + " passes/s");
            }
        } while (secondsSince(begun) < seconds);
        return readings;
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
