package dev.tempter.bench;

import static java.util.Objects.requireNonNull;

import dev.tempter.bench.io.Console;
import dev.tempter.bench.measure.Build;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Laboratory;
import dev.tempter.bench.measure.Machine;
import dev.tempter.bench.measure.Signature;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.report.Comparison;
import dev.tempter.bench.report.PairedCases;
import dev.tempter.bench.report.Tables;
import dev.tempter.bench.result.Prediction;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.common.Output;
import dev.tempter.common.TimeConverter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What all studies share: their options, and the way from a list of trials to tables and files. */
abstract class StudyCommand extends LabCommand {

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the results as JSON.")
    @Nullable
    Output output;

    @Option(names = "--csv", paramLabel = "FILE", description = "Save the samples and metrics as CSV.")
    @Nullable
    Output csv;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "What reports call this machine. Default: its processor.")
    @Nullable
    String name;

    @Option(names = "--quick", description = "Smaller workloads and shorter runs, for a first look.")
    boolean quick;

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

    /** What identifies the work. */
    abstract Map<String, String> suite();

    /** The files that the study reads. */
    List<Path> inputs() {
        return List.of();
    }

    /** The readings of a sustained load after the trials, if the study has one. */
    List<Reading> sustain(Laboratory laboratory, List<Trial> trials) {
        return List.of();
    }

    /** What the study works out besides measuring. It is asked last, so as to disturb no measurement. */
    List<Prediction> predictions() {
        return List.of();
    }

    /** The file for the cost of each case, if the study has one. */
    @Nullable
    Output casesCsv() {
        return null;
    }

    @Override
    void run() {
        report(measure(List.of(Build.THIS), null).get(0));
    }

    /** Measures the builds turn about, this one last, and saves its results; returns those of each. */
    final List<Results> measure(List<Build> builds, @Nullable Output otherBuilds) {
        Effort effort = effort();
        Output casesFile = casesCsv();
        Map<Output, Output.Kind> outputs = new LinkedHashMap<>();
        Stream.of(output, otherBuilds).filter(Objects::nonNull).forEach(json -> outputs.put(json, Output.Kind.JSON));
        Stream.of(csv, casesFile).filter(Objects::nonNull).forEach(table -> outputs.put(table, Output.Kind.CSV));
        console.check(outputs, inputs());
        List<Trial> trials = trials();
        noteIgnoredExperiments(trials);
        Map<Build, List<Laboratory.Finding>> findings;
        List<Reading> sustained;
        try (Laboratory laboratory = new Laboratory(effort, console)) {
            findings = laboratory.measure(trials, builds, casesFile != null);
            sustained = sustain(laboratory, trials);
        }
        Map<String, String> method = method(effort, builds.size() > 1);
        String created = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        List<Results> results = builds.stream()
                .map(build -> new Results(
                        Results.FORMAT,
                        Results.VERSION,
                        study,
                        created,
                        environment(build),
                        method,
                        build.equals(Build.THIS) ? Signature.compute() : build.ask("bench", "signature"),
                        requireNonNull(findings.get(build)).stream()
                                .map(Laboratory.Finding::measurement)
                                .toList(),
                        predictions(),
                        sustained))
                .toList();

        // The files come before any table, so that a closed pipe cannot lose them.
        Results own = results.get(results.size() - 1);
        if (output != null) {
            output.write(console.streams(), ResultsFile.json(own));
        }
        if (csv != null) {
            csv.write(console.streams(), ResultsFile.csv(own));
        }
        if (casesFile != null) {
            casesFile.write(
                    console.streams(), stream -> PairedCases.write(requireNonNull(findings.get(Build.THIS)), stream));
        }
        return results;
    }

    void report(Results results) {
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
        ignored.forEach(experiment -> console.note(
                "tempter: note: " + experiment + " works on boards of at most 64 cells; larger ones ignore it"));
    }

    private Effort effort() {
        Effort usual = usualEffort();
        return new Effort(
                forks == null ? usual.forks() : within(1, Effort.MAX_FORKS, forks, "--forks"),
                warmUp == null ? usual.warmUpSeconds() : TimeConverter.seconds(warmUp),
                time == null ? usual.measureSeconds() : TimeConverter.seconds(time));
    }

    private Map<String, String> environment(Build build) {
        Map<String, String> environment = Machine.describe();
        environment.put(
                "version",
                build.equals(Build.THIS)
                        ? String.join(" ", requireNonNull(spec).root().version())
                        : build.ask("--version"));
        environment.put("build", build.fingerprint());
        if (name != null) {
            environment.put("name", name);
        }
        return environment;
    }

    private Map<String, String> method(Effort effort, boolean turnAbout) {
        Map<String, String> method = new HashMap<>(suite());
        method.put("forks", Integer.toString(effort.forks()));
        method.put("warmUpSeconds", Double.toString(effort.warmUpSeconds()));
        method.put("measureSeconds", Double.toString(effort.measureSeconds()));
        if (turnAbout) {
            method.put(Comparison.TURN_ABOUT, UUID.randomUUID().toString());
        }
        return method;
    }
}
