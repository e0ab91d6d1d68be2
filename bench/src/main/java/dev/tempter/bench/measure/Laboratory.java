package dev.tempter.bench.measure;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.tempter.bench.io.Console;
import dev.tempter.bench.result.Fork;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.frontend.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Measures trials, each in JVMs of its own, so that no variant runs on code that was compiled for another. */
public final class Laboratory implements AutoCloseable {
    private final Gson json = new Gson();
    private final Map<Workload, ForkMain.Stored> stored = new HashMap<>();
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
    public List<Finding> measure(List<Trial> trials, boolean wantCosts) {
        Map<Trial, List<ForkMain.Reply>> replies = new HashMap<>();
        for (int round = 1; round <= effort.forks(); round++) {
            console.note("round " + round + " of " + effort.forks() + ": " + trials.size() + " JVMs");
            for (Trial trial : trials) {
                ForkMain.Reply reply = fork(trial, wantCosts && round == 1);
                replies.computeIfAbsent(trial, first -> new ArrayList<>()).add(reply);
            }
        }
        return trials.stream()
                .map(trial -> finding(trial, requireNonNull(replies.get(trial))))
                .toList();
    }

    private static Finding finding(Trial trial, List<ForkMain.Reply> replies) {
        Workload workload = trial.workload();
        Measurement.Cases cases =
                new Measurement.Cases(workload.name(), workload.size(), workload.text().length, workload.sha256());
        List<Fork> forks =
                replies.stream().map(reply -> requireNonNull(reply.fork())).toList();
        return new Finding(
                new Measurement(cases, trial.label(), trial.variant(), forks),
                replies.get(0).costs());
    }

    private ForkMain.Reply fork(Trial trial, boolean wantCosts) {
        String name = trial.workload().name() + ", " + trial.label();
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
                            effort,
                            wantCosts)));
            List<String> files = List.of(order.toString(), answer.toString());
            int status = Jvm.run(List.of(), ForkMain.class, files, console.err(), console.err());
            if (status != 0) {
                throw Failure.internal(name + ": its JVM ended with status " + status);
            }
            ForkMain.Reply reply = json.fromJson(Files.readString(answer), ForkMain.Reply.class);
            if (reply.fork() == null) {
                throw Failure.internal(name + ": " + reply.failure());
            }
            return reply;
        } catch (IOException failure) {
            throw Failure.writing(folder.toString(), failure);
        }
    }

    private ForkMain.Stored store(Workload workload, Variant variant) throws IOException {
        ForkMain.Stored files = stored.get(workload);
        if (files == null) {
            byte[] verdicts =
                    Reference.of(workload, variant.settings().limits()).verdicts();
            files = new ForkMain.Stored(
                    Files.write(folder.resolve(stored.size() + ".txt"), workload.text())
                            .toString(),
                    Files.write(folder.resolve(stored.size() + ".verdicts"), verdicts)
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
