package dev.tempter.cli.lab;

import static java.util.Objects.requireNonNull;

import dev.tempter.bench.measure.Build;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Laboratory;
import dev.tempter.bench.measure.PairedCases;
import dev.tempter.bench.measure.Study;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.report.Comparison;
import dev.tempter.bench.report.Tables;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.common.Exit;
import dev.tempter.common.Output;
import dev.tempter.common.TimeConverter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that all studies share, and the way from a study to its files and tables. */
final class StudyOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the results as JSON.")
    @Nullable
    Output output;

    @Option(names = "--csv", paramLabel = "FILE", description = "Save the samples and metrics as CSV.")
    @Nullable
    Output csv;

    @Option(names = "--json", description = "Print JSON in place of tables.")
    boolean json;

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

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    /**
     * Measures a study, saves it and prints it; returns the exit status.
     *
     * @param casesCsv the file for the cost of each case, if one is wanted
     */
    int carryOut(Supplier<Study> plan, List<Path> inputs, Rival rival, @Nullable Output casesCsv, Console console) {
        console.check(
                Stream.of(output, rival.output, csv, casesCsv)
                        .filter(Objects::nonNull)
                        .toList(),
                inputs);
        List<Build> builds = rival.builds();
        Study study = plan.get();
        Effort effort = effort(study.effort());
        noteIgnoredExperiments(study.trials(), console);
        List<Map<String, String>> environments =
                builds.stream().map(this::environment).toList();
        List<Laboratory.Findings> findings;
        List<Reading> sustained;
        try (Laboratory laboratory = new Laboratory(effort, console.err())) {
            findings = laboratory.measure(study.trials(), builds, casesCsv != null);
            sustained = study.sustained() == null ? List.of() : laboratory.sustain(study.sustained());
        }
        Map<String, String> method = method(study, effort, builds.size() > 1);
        String created = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        int last = builds.size() - 1;
        List<Results> results = IntStream.rangeClosed(0, last)
                .mapToObj(side -> new Results(
                        Results.FORMAT,
                        Results.VERSION,
                        study.kind(),
                        created,
                        environments.get(side),
                        method,
                        builds.get(side).signature(),
                        findings.get(side).measurements(),
                        study.predictions().get(),
                        side == last ? sustained : List.of(),
                        null))
                .toList();
        // The files come before any table, so that a closed pipe cannot lose them.
        Results own = results.get(last);
        save(output, ResultsFile.json(own), console);
        save(csv, ResultsFile.csv(own), console);
        save(rival.output, ResultsFile.json(results.get(0)), console);
        if (casesCsv != null) {
            casesCsv.write(
                    console.streams(),
                    stream -> PairedCases.write(findings.get(last).cases(), stream));
        }
        if (last > 0) {
            return rival.gate.judge(results.get(0), own, json, console);
        }
        console.print(json ? ResultsFile.json(own) : Tables.text(own));
        return Exit.OK;
    }

    private static void save(@Nullable Output file, String text, Console console) {
        if (file != null) {
            file.write(console.streams(), text);
        }
    }

    /** Also fails on an unknown rule, before any JVM is started. */
    private static void noteIgnoredExperiments(List<Trial> trials, Console console) {
        trials.stream()
                .flatMap(trial -> trial.variant().settings().experimentNames().stream()
                        .filter(experiment -> trial.workload().hasWideBoard()))
                .distinct()
                .toList()
                .forEach(experiment -> console.note("tempter: note: " + experiment
                        + " works on boards of at most 64 cells; larger ones ignore it"));
    }

    private Effort effort(Effort usual) {
        return new Effort(
                forks == null ? usual.forks() : LabCommand.within(1, Effort.MAX_FORKS, forks, "--forks"),
                warmUp == null ? usual.warmUpSeconds() : TimeConverter.seconds(warmUp),
                time == null ? usual.measureSeconds() : TimeConverter.seconds(time));
    }

    private Map<String, String> environment(Build build) {
        Map<String, String> environment =
                build.describe(String.join(" ", requireNonNull(command).root().version()));
        if (name != null) {
            environment.put("name", name);
        }
        return environment;
    }

    private static Map<String, String> method(Study study, Effort effort, boolean turnAbout) {
        Map<String, String> method = new HashMap<>(study.suite());
        method.put("forks", Integer.toString(effort.forks()));
        method.put("warmUpSeconds", Double.toString(effort.warmUpSeconds()));
        method.put("measureSeconds", Double.toString(effort.measureSeconds()));
        if (turnAbout) {
            method.put(Comparison.TURN_ABOUT, UUID.randomUUID().toString());
        }
        return method;
    }
}
