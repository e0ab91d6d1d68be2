package dev.tempter.bench.measure;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import dev.tempter.bench.LabException;
import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Fork;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Runs a study. Each trial has JVMs of its own, so that no variant runs on code that was compiled for another. */
public final class Laboratory {
    private final Gson json = new Gson();
    private final Map<Workload, ForkMain.Stored> stored = new HashMap<>();
    private final Map<Workload, @Nullable String> checksums = new HashMap<>();
    private final Map<String, String> method = new HashMap<>();
    private final Study study;
    private final Effort effort;
    private final PrintStream err;
    private final Path folder;

    /** What one build did in the study, with the cases of the first round that were timed one by one. */
    public record Findings(Results results, List<PairedCases> cases) {}

    public Laboratory(Study study, Effort effort, PrintStream err) throws IOException {
        this.study = study;
        this.effort = effort;
        this.err = err;
        folder = Files.createTempDirectory("tempter-bench");
        folder.toFile().deleteOnExit();
    }

    /**
     * Gives the findings of each build. The trials take turns, so that a slow spell of the machine widens every spread
     * instead of shifting one result.
     *
     * @param known this build's version, and the machine's name if it has one
     */
    public List<Findings> run(List<Build> builds, Map<String, String> known) throws IOException {
        List<Side> sides = new ArrayList<>();
        for (Build build : builds) {
            sides.add(new Side(build, build.describe(known, scratch("machine.json"))));
        }
        int jvms = study.trials().size() * sides.size();
        List<Side> turns = new ArrayList<>(sides);
        for (int round = 1; round <= effort.forks(); round++) {
            err.println("round " + round + " of " + effort.forks() + ": " + jvms + " JVMs");
            for (Trial trial : study.trials()) {
                for (Side side : turns) {
                    side.measure(trial);
                }
            }
            // Neither build always goes first.
            Collections.reverse(turns);
        }
        Study.Sustained load = study.sustained();
        if (load != null) {
            err.println("sustained load, for " + Figures.time(load.seconds()));
            Effort lasting = new Effort(1, 2 * effort.warmUpSeconds(), load.seconds());
            Side own = sides.get(sides.size() - 1);
            own.readings = fork(own.build, load.trial(), lasting, true).readings();
        }
        method.putAll(study.suite());
        method.put("forks", Integer.toString(effort.forks()));
        method.put("warmUpSeconds", Double.toString(effort.warmUpSeconds()));
        method.put("measureSeconds", Double.toString(effort.measureSeconds()));
        if (sides.size() > 1) {
            method.put(Results.TURN_ABOUT, UUID.randomUUID().toString());
        }
        return sides.stream().map(Side::findings).toList();
    }

    /** One build's part in the study. */
    private final class Side {
        private final Build build;
        private final Map<String, String> environment;
        private final Map<Trial, List<Fork>> forks = new HashMap<>();
        private final List<PairedCases> cases = new ArrayList<>();
        private final Map<Workload, Trial> firstTrials = new HashMap<>();
        private List<CaseCost> baseCosts = List.of();
        private List<Reading> readings = List.of();

        Side(Build build, Map<String, String> environment) {
            this.build = build;
            this.environment = environment;
        }

        /** The trials of one workload follow each other. */
        void measure(Trial trial) throws IOException {
            ForkMain.Reply reply = fork(build, trial, effort, false);
            if (firstTrials.computeIfAbsent(trial.workload(), first -> trial).equals(trial)) {
                baseCosts = reply.costs();
            }
            PairedCases paired = new PairedCases(trial.workload().name(), trial.label(), reply.costs(), baseCosts);
            Fork fork = requireNonNull(reply.fork());
            Map<String, Double> metrics = new HashMap<>(fork.metrics());
            metrics.putAll(reply.costs().isEmpty() ? Map.of() : paired.metrics());
            if (study.keepsCases() && !forks.containsKey(trial)) {
                cases.add(paired);
            }
            forks.computeIfAbsent(trial, first -> new ArrayList<>()).add(new Fork(fork.seconds(), metrics));
        }

        Findings findings() {
            String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
            List<Measurement> rows =
                    study.trials().stream().map(this::measurement).toList();
            List<Prediction> predictions = study.predictions().get();
            return new Findings(
                    new Results(
                            Results.FORMAT,
                            Results.VERSION,
                            study.kind(),
                            now,
                            environment,
                            method,
                            build.signature(),
                            rows,
                            predictions,
                            readings,
                            null),
                    cases);
        }

        private Measurement measurement(Trial trial) {
            Workload work = trial.workload();
            Measurement.Cases identity =
                    new Measurement.Cases(work.name(), work.size(), work.text().length, work.sha256());
            return new Measurement(
                    identity, trial.label(), trial.variant(), requireNonNull(forks.get(trial)), checksums.get(work));
        }
    }

    private ForkMain.Reply fork(Build build, Trial trial, Effort spent, boolean sustains) throws IOException {
        String name = (build.equals(Build.THIS) ? "" : build.name() + ", ")
                + trial.workload().name() + ", " + trial.label();
        Variant variant = trial.variant();
        boolean wantCosts = study.keepsCases() || variant.timeoutSeconds() > 0 || variant.maxNodes() > 0;
        ForkMain.Order order = new ForkMain.Order(
                store(trial.workload(), variant), store(trial.warmUp(), variant), variant, spent, wantCosts, sustains);
        Path question = Files.writeString(scratch("order.json"), json.toJson(order));
        Path answer = scratch("reply.json");
        int status = build.run(ForkMain.class, List.of(question.toString(), answer.toString()), err, true);
        if (status != 0) {
            throw LabException.failure(name + ": its JVM ended with status " + status);
        }
        ForkMain.Reply reply = json.fromJson(Files.readString(answer), ForkMain.Reply.class);
        if (reply.fork() == null) {
            boolean wrong = reply.failure().startsWith(Reference.WRONG_ANSWER);
            throw new LabException(
                    wrong ? LabException.Kind.WRONG_ANSWER : LabException.Kind.FAILURE, name + ": " + reply.failure());
        }
        if (variant.crew() > 0 && reply.fork().metrics().getOrDefault(Metric.UNKNOWN, 0.0) > 0) {
            throw LabException.failure(name + ": the heap is too small; raise it, as in JAVA_OPTS=-Xmx8g");
        }
        return reply;
    }

    private ForkMain.Stored store(Workload workload, Variant variant) throws IOException {
        ForkMain.Stored files = stored.get(workload);
        if (files == null) {
            Reference reference = Reference.of(workload, variant.settings().limits());
            checksums.put(workload, reference.checksum());
            Path text = Files.write(scratch(stored.size() + ".txt"), workload.text());
            Path verdicts = Files.write(scratch(stored.size() + ".verdicts"), reference.verdicts());
            files = new ForkMain.Stored(text.toString(), verdicts.toString());
            stored.put(workload, files);
        }
        return files;
    }

    /** A file that goes when this JVM ends, even on a signal. */
    private Path scratch(String name) {
        Path file = folder.resolve(name);
        file.toFile().deleteOnExit();
        return file;
    }
}
