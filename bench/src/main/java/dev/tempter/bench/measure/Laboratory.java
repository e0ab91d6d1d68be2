package dev.tempter.bench.measure;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.tempter.bench.io.Console;
import dev.tempter.bench.io.Figures;
import dev.tempter.bench.result.Fork;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.common.Failure;
import java.io.IOException;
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
    private final Console console;
    private final Effort effort;
    private final Path folder;

    /** A measurement, with the cases of its last pass if they were asked for. */
    public record Finding(Measurement measurement, List<CaseCost> costs) {}

    public Laboratory(Effort effort, Console console) {
        this.effort = effort;
        this.console = console;
        try {
            folder = Files.createTempDirectory("tempter-bench");
        } catch (IOException failure) {
            throw Failure.writing(System.getProperty("java.io.tmpdir"), failure);
        }
        Runtime.getRuntime().addShutdownHook(sweeper);
    }

    /** The trials take turns, so that a slow spell of the machine widens every spread instead of shifting one result. */
    public Map<Build, List<Finding>> measure(List<Trial> trials, List<Build> builds, boolean wantCosts) {
        Map<Map.Entry<Build, Trial>, List<ForkMain.Reply>> replies = new HashMap<>();
        List<Build> turns = new ArrayList<>(builds);
        for (int round = 1; round <= effort.forks(); round++) {
            console.note("round " + round + " of " + effort.forks() + ": " + trials.size() * builds.size() + " JVMs");
            for (Trial trial : trials) {
                for (Build build : turns) {
                    ForkMain.Reply reply = fork(build, trial, effort, wantCosts && round == 1, false);
                    replies.computeIfAbsent(Map.entry(build, trial), first -> new ArrayList<>())
                            .add(reply);
                }
            }
            // Neither build always goes first.
            Collections.reverse(turns);
        }
        Map<Build, List<Finding>> findings = new HashMap<>();
        for (Build build : builds) {
            findings.put(
                    build,
                    trials.stream()
                            .map(trial -> finding(trial, requireNonNull(replies.get(Map.entry(build, trial)))))
                            .toList());
        }
        return findings;
    }

    /** Keeps one JVM at the trial for so long, and reads its throughput and the sensors each second. */
    public List<Reading> sustain(Trial trial, double seconds) {
        console.note("sustained load, for " + Figures.time(seconds));
        return fork(Build.THIS, trial, new Effort(1, 2 * effort.warmUpSeconds(), seconds), false, true)
                .readings();
    }

    private Finding finding(Trial trial, List<ForkMain.Reply> replies) {
        Workload workload = trial.workload();
        Measurement.Cases cases =
                new Measurement.Cases(workload.name(), workload.size(), workload.text().length, workload.sha256());
        List<Fork> forks =
                replies.stream().map(reply -> requireNonNull(reply.fork())).toList();
        return new Finding(
                new Measurement(cases, trial.label(), trial.variant(), forks, checksums.get(workload)),
                replies.get(0).costs());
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
            int status = Jvm.run(
                    List.of(), build.classPath(), ForkMain.class.getName(), files, console.err(), console.err());
            if (status != 0) {
                throw Failure.internal(name + ": its JVM ended with status " + status);
            }
            ForkMain.Reply reply = json.fromJson(Files.readString(answer), ForkMain.Reply.class);
            if (reply.failure().startsWith(Reference.WrongAnswer.WORDS)) {
                throw new Reference.WrongAnswer(name + ": " + reply.failure());
            }
            if (reply.fork() == null) {
                throw Failure.internal(name + ": " + reply.failure());
            }
            if (trial.variant().crew() > 0 && reply.fork().metrics().getOrDefault(Metric.UNKNOWN, 0.0) > 0) {
                throw Failure.internal(
                        name + ": the heap is too small for this work; raise it, as in JAVA_OPTS=-Xmx8g");
            }
            return reply;
        } catch (IOException failure) {
            throw Failure.writing(folder.toString(), failure);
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
            console.note("tempter: cannot remove " + folder);
        }
    }
}
