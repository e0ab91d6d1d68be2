package dev.tempter.bench.measure;

import com.google.gson.Gson;
import dev.tempter.bench.result.Fork;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JVM of one trial. It reads an {@link Order} from one file and writes a {@link Reply} to another. */
public final class ForkMain {
    /** Short passes are pooled, so that there are about this many samples. */
    private static final int SAMPLES = 10;

    /** A warm-up goes on while the compilers work for more than this share of the time, up to so many times its length. */
    private static final double SETTLED_SHARE = 0.1;

    private static final int MAX_WARM_UP_GROWTH = 3;

    /** The files of a workload and of its {@link Reference} verdicts. */
    record Stored(String text, String verdicts) {}

    record Order(Stored workload, Stored warmUp, Variant variant, Effort effort, boolean wantCosts) {}

    /** Has the fork, or else the reason why there is none. */
    record Reply(@Nullable Fork fork, List<CaseCost> costs, String failure) {}

    private final Probe probe;
    private int passes;
    private long unknown;

    private ForkMain(Probe probe) {
        this.probe = probe;
    }

    public static void main(String[] arguments) throws IOException {
        Jvm.endWithParent();
        Gson json = new Gson();
        Reply reply;
        try {
            reply = carryOut(json.fromJson(Files.readString(Path.of(arguments[0])), Order.class));
        } catch (Reference.WrongAnswer wrong) {
            reply = new Reply(null, List.of(), String.valueOf(wrong.getMessage()));
        } catch (RuntimeException | VirtualMachineError thrown) {
            reply = new Reply(null, List.of(), thrown.toString());
        }
        Files.writeString(Path.of(arguments[1]), json.toJson(reply));
    }

    static Reply carryOut(Order order) throws IOException {
        try (Probe probe = Probe.of(order.variant())) {
            ForkMain fork = new ForkMain(probe);
            Loaded warmUp = Loaded.from(order.warmUp());
            Loaded workload = order.workload().equals(order.warmUp()) ? warmUp : Loaded.from(order.workload());
            fork.warmUp(warmUp, order.effort().warmUpSeconds());
            probe.startCounting();
            List<Double> seconds = fork.sample(workload, order.effort().measureSeconds());
            Map<String, Double> metrics = new HashMap<>(probe.metrics(fork.passes));
            metrics.put(Metric.UNKNOWN, (double) fork.unknown / fork.passes);
            return new Reply(new Fork(seconds, metrics), order.wantCosts() ? probe.costs() : List.of(), "");
        }
    }

    private void warmUp(Loaded loaded, double seconds) throws IOException {
        long begun = System.nanoTime();
        boolean settled;
        do {
            long sliceBegun = System.nanoTime();
            double compiledBefore = compilerSeconds();
            sample(loaded, seconds / 4);
            settled = compilerSeconds() - compiledBefore < SETTLED_SHARE * secondsSince(sliceBegun);
        } while (secondsSince(begun) < (settled ? seconds : MAX_WARM_UP_GROWTH * seconds));
    }

    private static double compilerSeconds() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        boolean known = compiler != null && compiler.isCompilationTimeMonitoringSupported();
        return known ? compiler.getTotalCompilationTime() / 1e3 : 0;
    }

    /** Makes checked passes for about so long, and at least one. */
    private List<Double> sample(Loaded loaded, double seconds) throws IOException {
        passes = 0;
        unknown = 0;
        List<Double> samples = new ArrayList<>();
        long begun = System.nanoTime();
        do {
            long sampleBegun = System.nanoTime();
            long nanos = 0;
            int pooled = 0;
            do {
                nanos += probe.pass(loaded.workload());
                pooled++;
                unknown += Reference.check(loaded.expected(), probe.answers());
            } while (secondsSince(sampleBegun) < seconds / SAMPLES);
            passes += pooled;
            samples.add(Math.max(1, nanos) / 1e9 / pooled);
        } while (secondsSince(begun) < seconds);
        return samples;
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to box.
    private record Loaded(Workload workload, byte[] expected) {
        static Loaded from(Stored stored) throws IOException {
            return new Loaded(
                    Workload.of(stored.text(), Files.readAllBytes(Path.of(stored.text()))),
                    Files.readAllBytes(Path.of(stored.verdicts())));
        }
    }
}
