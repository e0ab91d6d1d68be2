package dev.tempter.cli.lab;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.measure.Build;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Laboratory;
import dev.tempter.bench.measure.PairedCases;
import dev.tempter.bench.measure.Study;
import dev.tempter.bench.report.Entrant;
import dev.tempter.bench.report.Gate;
import dev.tempter.bench.report.Report;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that all studies share, and the way from a study to its files and tables. */
abstract class StudyCommand extends LabCommand {
    /** A single JVM a side has no spread, and two leave the interval too wide to say anything. */
    private static final int LEAST_FORKS_TO_COMPARE = 3;

    /** Nodes need no warm-up, and one pass counts them. */
    private static final Effort COUNTING = new Effort(1, 0, 0);

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the results as JSON.")
    private @Nullable Output output;

    @Option(names = "--csv", paramLabel = "FILE", description = "Save the samples and metrics as CSV.")
    private @Nullable Output csv;

    @Option(names = "--json", description = "Print JSON in place of tables.")
    boolean json;

    @Option(names = "--name", paramLabel = "TEXT", description = "What reports call this machine. Default: its CPU.")
    private @Nullable String name;

    @Option(names = "--quick", description = "Smaller workloads and shorter runs, for a first look.")
    boolean quick;

    @Option(names = "--forks", paramLabel = "N", description = "JVMs for each variant.")
    private @Nullable Integer forks;

    @Option(names = "--warm-up", paramLabel = "TIME", description = "How long each JVM warms up.")
    private @Nullable Duration warmUp;

    @Option(names = "--time", paramLabel = "TIME", description = "How long each JVM measures.")
    private @Nullable Duration time;

    @Spec
    private @Nullable CommandSpec command;

    // Only some studies offer options for these.
    final Rival rival = new Rival();
    final List<Path> inputs = new ArrayList<>();

    @Nullable
    Output casesCsv;

    /** Asked only once the outputs are known to be writable. */
    abstract Study study();

    @Override
    final void run() {
        Stream<@Nullable Output> outputs = Stream.of(output, csv, rival.output, casesCsv);
        check(outputs.filter(Objects::nonNull).toList(), inputs);
        Gate gate = rival.gate();
        statusOfWrongAnswer = gate == null ? Exit.FAILURE : Gate.Verdict.DIFFERENT_ANSWERS.status;
        List<Build> builds = rival.builds();
        Study study = study();
        Effort effort =
                effort(rival.countsNodes() ? COUNTING : study.effort(), builds.size() > 1 && !rival.countsNodes());
        noteIgnoredExperiments(study);

        String version = String.join(" ", requireNonNull(command).root().version());
        Map<String, String> known =
                name == null ? Map.of("version", version) : Map.of("version", version, "name", name);
        List<Laboratory.Findings> findings;
        try {
            findings = new Laboratory(study, effort, streams.err()).run(builds, known);
        } catch (IOException failure) {
            throw Failure.writing(System.getProperty("java.io.tmpdir"), failure);
        }

        // The files come before any table, so that a closed pipe cannot lose them.
        Results own = findings.get(findings.size() - 1).results();
        Results other = findings.get(0).results();
        save(output, ResultsFile.json(own));
        save(csv, ResultsFile.csv(own));
        save(rival.output, ResultsFile.json(other));
        if (casesCsv != null) {
            casesCsv.write(streams, PairedCases.csv(findings.get(0).cases()));
        }
        if (builds.size() > 1) {
            compare(List.of(new Entrant(builds.get(0).name(), other), new Entrant(Build.THIS.name(), own)), gate, json);
        } else {
            streams.print(json ? ResultsFile.json(own) : Report.text(own));
        }
    }

    private void save(@Nullable Output file, String text) {
        if (file != null) {
            file.write(streams, text);
        }
    }

    private Effort effort(Effort usual, boolean comparesTimes) {
        int usualForks = Math.max(usual.forks(), comparesTimes ? LEAST_FORKS_TO_COMPARE : 1);
        int count = within(1, Effort.MAX_FORKS, requireNonNullElse(forks, usualForks), "--forks");
        if (comparesTimes && count == 1) {
            note("tempter: note: one JVM a side gives no verdict on time; that takes --forks 2 or more");
        }
        return new Effort(
                count, Values.seconds(warmUp, usual.warmUpSeconds()), Values.seconds(time, usual.measureSeconds()));
    }

    private void noteIgnoredExperiments(Study study) {
        study.trials().stream()
                .flatMap(trial -> trial.variant().settings().experimentNames().stream()
                        .filter(experiment -> trial.workload().hasWideBoard()))
                .distinct()
                .forEach(experiment -> note("tempter: note: " + experiment
                        + " works on boards of at most 64 cells; larger ones ignore it"));
    }
}
