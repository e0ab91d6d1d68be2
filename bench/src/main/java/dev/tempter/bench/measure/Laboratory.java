package dev.tempter.bench.measure;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.tempter.bench.LabException;
import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Fork;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures trials, each in JVMs of its own, so that no variant runs on code that was compiled for another. */
public final class Laboratory implements AutoCloseable {
    private final Gson json = new Gson();
    private final Map<Workload, ForkMain.Stored> stored = new HashMap<>();
    private final Map<Workload, @Nullable String> checksums = new HashMap<>();
    private final Thread sweeper = new Thread(this::removeFolder);
    private final PrintStream err;
    private final Effort effort;
    private final Path folder;

    /** What one build did in the trials, with the cases of the first round if they were asked for. */
    public record Findings(List<Measurement> measurements, List<PairedCases> cases) {}

    public Laboratory(Effort effort, PrintStream err) {
        this.effort = effort;
        this.err = err;
        try {
            folder = Files.createTempDirectory("tempter-bench");
        } catch (IOException failure) {
            throw LabException.failure(
                    System.getProperty("java.io.tmpdir") + ": cannot write: " + failure.getMessage());
        }
        Runtime.getRuntime().addShutdownHook(sweeper);
    }

    /** The trials take turns, so that a slow spell of the machine widens every spread instead of shifting one result. */
    public List<Findings> measure(List<Trial> trials, List<Build> builds, boolean wantCases) {
        List<Side> sides =
                builds.stream().map(build -> new Side(build, wantCases)).toList();
        List<Side> turns = new ArrayList<>(sides);
        for (int round = 1; round <= effort.forks(); round++) {
            err.println("round " + round + " of " + effort.forks() + ": " + trials.size() * builds.size() + " JVMs");
            for (Trial trial : trials) {
                turns.forEach(side -> side.measure(trial));
            }
            // Neither build always goes first.
            Collections.reverse(turns);
        }
        return sides.stream()
                .map(side -> new Findings(trials.stream().map(side::measurement).toList(), side.cases))
                .toList();
    }

    /** One build's part in a study. */
    private final class Side {
        private final Build build;
        private final boolean wantCases;
        private final Map<Trial, List<Fork>> forks = new HashMap<>();
        private final List<PairedCases> cases = new ArrayList<>();
        private final Map<Workload, Trial> firstTrials = new HashMap<>();
        private List<CaseCost> baseCosts = List.of();

        Side(Build build, boolean wantCases) {
            this.build = build;
            this.wantCases = wantCases;
        }

        /** The trials of one workload follow each other. */
        void measure(Trial trial) {
            boolean limited =
                    trial.variant().timeoutSeconds() > 0 || trial.variant().maxNodes() > 0;
            ForkMain.Reply reply = fork(build, trial, effort, wantCases || limited, false);
            if (firstTrials.computeIfAbsent(trial.workload(), first -> trial).equals(trial)) {
                baseCosts = reply.costs();
            }
            PairedCases paired = new PairedCases(trial.workload().name(), trial.label(), reply.costs(), baseCosts);
            Fork fork = requireNonNull(reply.fork());
            Map<String, Double> metrics = new HashMap<>(fork.metrics());
            metrics.putAll(reply.costs().isEmpty() ? Map.of() : paired.metrics());
            if (wantCases && !forks.containsKey(trial)) {
                cases.add(paired);
            }
            forks.computeIfAbsent(trial, first -> new ArrayList<>()).add(new Fork(fork.seconds(), metrics));
        }

        Measurement measurement(Trial trial) {
            Workload workload = trial.workload();
            Measurement.Cases identity =
                    new Measurement.Cases(workload.name(), workload.size(), workload.text().length, workload.sha256());
            return new Measurement(
                    identity,
                    trial.label(),
                    trial.variant(),
                    requireNonNull(forks.get(trial)),
                    checksums.get(workload));
        }
    }

    /** Keeps one JVM at the trial for so long, and reads its throughput and the sensors each second. */
    public List<Reading> sustain(Study.Sustained load) {
        err.println("sustained load, for " + Figures.time(load.seconds()));
        return fork(Build.THIS, load.trial(), new Effort(1, 2 * effort.warmUpSeconds(), load.seconds()), false, true)
                .readings();
    }

    private ForkMain.Reply fork(Build build, Trial trial, Effort spent, boolean wantCosts, boolean sustains) {
        String name = (build.equals(Build.THIS) ? "" : build.name() + ", ")
                + trial.workload().name() + ", " + trial.label();
        Path order = folder.resolve("order.json");
        Path answer = folder.resolve("reply.json");
        try {
            Variant variant = trial.variant();
            Files.writeString(
                    order,
                    json.toJson(new ForkMain.Order(
                            store(trial.workload(), variant),
                            store(trial.warmUp(), variant),
                            variant,
                            spent,
                            wantCosts,
                            sustains)));
            List<String> files = List.of(order.toString(), answer.toString());
            int status = build.jvm().run(build.classPath(), ForkMain.class.getName(), files, err, err);
            if (status != 0) {
                throw LabException.failure(name + ": its JVM ended with status " + status);
            }
            ForkMain.Reply reply = json.fromJson(Files.readString(answer), ForkMain.Reply.class);
            if (reply.failure().startsWith(Reference.WrongAnswer.WORDS)) {
                throw new Reference.WrongAnswer(name + ": " + reply.failure());
            }
            if (reply.fork() == null) {
                throw LabException.failure(name + ": " + reply.failure());
            }
            if (trial.variant().crew() > 0 && reply.fork().metrics().getOrDefault(Metric.UNKNOWN, 0.0) > 0) {
                throw LabException.failure(
                        name + ": the heap is too small for this work; raise it, as in JAVA_OPTS=-Xmx8g");
            }
            return reply;
        } catch (IOException failure) {
            throw LabException.failure(folder.toString() + ": cannot write: " + failure.getMessage());
        }
    }

    private ForkMain.Stored store(Workload workload, Variant variant) throws IOException {
        ForkMain.Stored files = stored.get(workload);
        if (files == null) {
            Reference reference = Reference.of(workload, variant.settings().limits());
            checksums.put(workload, reference.checksum());
            files = new ForkMain.Stored(
                    Files.write(folder.resolve(stored.size() + ".txt"), workload.text())
                            .toString(),
                    Files.write(folder.resolve(stored.size() + ".verdicts"), reference.verdicts())
                            .toString());
            stored.put(workload, files);
        }
        return files;
    }

    @Override
    public void close() {
        removeFolder();
        try {
            Runtime.getRuntime().removeShutdownHook(sweeper);
        } catch (IllegalStateException endingOnASignal) {
            // The hook is running already.
        }
    }

    private synchronized void removeFolder() {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
            Files.delete(folder);
        } catch (IOException failure) {
            err.println("tempter: cannot remove " + folder);
        }
    }
}
