package dev.tempter.bench;

import static java.util.Objects.requireNonNull;

import dev.tempter.bench.io.Console;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Laboratory;
import dev.tempter.bench.measure.Machine;
import dev.tempter.bench.measure.Signature;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.report.PairedCases;
import dev.tempter.bench.report.Tables;
import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.Workload;
import dev.tempter.frontend.TimeConverter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What all studies share: their options, and the way from a list of trials to tables and files. */
abstract class StudyCommand extends LabCommand {
    /** Raised whenever a standard workload or variant changes, so that {@code compare} points it out. */
    private static final int SUITE_VERSION = 1;

    private static final int MAX_FORKS = 100;
    private static final int QUICK_DIVISOR = 8;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Measure these cases, not the standard ones.")
    @Nullable
    Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the results as JSON.")
    @Nullable
    Path output;

    @Option(names = "--csv", paramLabel = "FILE", description = "Save the samples and metrics as CSV.")
    @Nullable
    Path csv;

    @Option(names = "--quick", description = "Smaller workloads and shorter runs, for a first look.")
    boolean quick;

    @Option(names = "--seed", paramLabel = "S", description = "Of the standard workloads. Default: 1.")
    long seed = 1;

    @Option(names = "--forks", paramLabel = "N", description = "JVMs for each variant.")
    @Nullable
    Integer forks;

    @Option(
            names = "--warm-up",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "How long each JVM warms up.")
    @Nullable
    Duration warmUp;

    @Option(
            names = "--time",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "How long each JVM measures.")
    @Nullable
    Duration time;

    @Spec
    @Nullable
    CommandSpec spec;

    private final Results.Study study;

    StudyCommand(Console console, Results.Study study) {
        super(console);
        this.study = study;
    }

    /** The effort where no option sets it. */
    abstract Effort usualEffort();

    abstract List<Trial> trials();

    /** What the study works out besides measuring. It is asked last, so as to disturb no measurement. */
    List<Prediction> predictions() {
        return List.of();
    }

    /** The file for the cost of each case, if the study has one. */
    @Nullable
    Path casesCsv() {
        return null;
    }

    /** A standard workload, which {@code --quick} makes smaller. */
    final Workload standard(Preset preset, int cases) {
        return preset.workload(quick ? cases / QUICK_DIVISOR : cases, seed);
    }

    @Override
    final void run() {
        Effort effort = effort();
        Path casesFile = casesCsv();
        requireWritable(casesFile);
        List<Trial> trials = trials();
        noteIgnoredExperiments(trials);
        List<Laboratory.Finding> findings;
        try (Laboratory laboratory = new Laboratory(effort, console)) {
            findings = laboratory.measure(trials, casesFile != null);
        }
        Results results = results(findings, effort);
        // The files come first, so that a closed pipe cannot lose them.
        if (output != null) {
            console.write(output, ResultsFile.json(results));
        }
        if (csv != null) {
            console.write(csv, ResultsFile.csv(results));
        }
        if (casesFile != null) {
            console.write(casesFile, stream -> PairedCases.write(findings, stream));
        }
        Tables.of(results).forEach(table -> console.print(table.text()));
        console.print("Signature: " + results.signature() + "\n");
    }

    /** Also fails on an unknown rule, before any JVM is started. */
    private void noteIgnoredExperiments(List<Trial> trials) {
        Set<String> ignored = new TreeSet<>();
        for (Trial trial : trials) {
            List<String> names = trial.variant().settings().experimentNames();
            if (!names.isEmpty() && trial.workload().hasWideBoard()) {
                ignored.addAll(names);
            }
        }
        ignored.forEach(name ->
                console.note("tempter: note: " + name + " works on boards of at most 64 cells; larger ones ignore it"));
    }

    private Effort effort() {
        Effort usual = usualEffort();
        return new Effort(
                forks == null ? usual.forks() : within(1, MAX_FORKS, forks, "--forks"),
                warmUp == null ? usual.warmUpSeconds() : TimeConverter.seconds(warmUp),
                time == null ? usual.measureSeconds() : TimeConverter.seconds(time));
    }

    private void requireWritable(@Nullable Path casesFile) {
        List<Path> taken = new ArrayList<>(file == null ? List.of() : List.of(file));
        for (Path written : Arrays.asList(output, csv, casesFile)) {
            if (written != null) {
                Console.requireWritable(written, taken);
                taken.add(written);
            }
        }
    }

    private Results results(List<Laboratory.Finding> findings, Effort effort) {
        Map<String, String> environment = Machine.describe();
        environment.put("version", String.join(" ", requireNonNull(spec).root().version()));
        Map<String, String> method = Map.of(
                "suite", file != null ? "own file" : (quick ? "quick " : "standard ") + SUITE_VERSION,
                "seed", Long.toString(seed),
                "forks", Integer.toString(effort.forks()),
                "warmUpSeconds", Double.toString(effort.warmUpSeconds()),
                "measureSeconds", Double.toString(effort.measureSeconds()));
        return new Results(
                Results.FORMAT,
                Results.VERSION,
                study,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                environment,
                method,
                Signature.compute(),
                findings.stream().map(Laboratory.Finding::measurement).toList(),
                predictions());
    }
}
