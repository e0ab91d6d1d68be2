package dev.tempter.cli.lab;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Study;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.bench.workload.Workload;
import dev.tempter.common.Failure;
import dev.tempter.common.TimeConverter;
import dev.tempter.parallel.internal.pool.Pool;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tempter bench score}. */
@Command(
        name = "score",
        description = "Score this machine, on one core and on all, in about a minute.",
        footer = {
            "%nExamples:",
            "  tempter bench score --name laptop -o laptop.json",
            "  tempter bench score --quick",
            "  tempter bench score --sustain 10m"
        })
final class ScoreCommand extends LabCommand {
    /** Raised whenever a part changes, so that scores of different suites draw a warning. */
    private static final int SUITE_VERSION = 1;

    /** Threads that share one puzzle: enough to test how cores communicate, and few enough for a pass to keep them busy. */
    private static final int CREW = 16;

    private static final int SWEPT_SIDE = 13;

    @Mixin
    final StudyOptions options = new StudyOptions();

    @Mixin
    final Rival rival = new Rival();

    @Option(
            names = {"-j", "--threads"},
            paramLabel = "N",
            description = "Threads for the multi-core score. Default: all processors.")
    int threads = Pool.defaultThreads();

    @Option(
            names = "--sustain",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Then keep all cores loaded for this long, such as 10m, and give the drop in throughput.")
    @Nullable
    Duration sustain;

    ScoreCommand(Console console) {
        super(console);
    }

    @Override
    void run() {
        status = options.carryOut(this::study, List.of(), rival, null, console);
    }

    @Override
    int statusOfWrongAnswer() {
        return rival.statusOfWrongAnswer();
    }

    private Study study() {
        if (sustain != null && sustain.toSeconds() < 2) {
            throw Failure.usage("--sustain must be at least 2s");
        }
        Variant batch = new Variant(Variant.Mode.BATCH, "auto", "default", threads(threads), 0, 0).withCrew(1);
        Variant puzzle = batch.withMode(Variant.Mode.SINGLE).withCrew(CREW);
        List<Trial> search = part(
                "search",
                SplitPuzzles.Grade.MEDIUM.workload(),
                puzzle.withEngine("split").withRules(SplitPuzzles.RULES));
        List<Trial> trials = Stream.of(
                        part("reader", Preset.JUDGE.workload(400_000, 1), batch),
                        part("lanes", Preset.LIVE6.workload(100_000, 1), batch),
                        search,
                        part("sweep", emptyBoard(), puzzle.withEngine("sweep").withRules("none")))
                .flatMap(List::stream)
                .toList();
        return new Study(
                Results.Kind.SCORE,
                Map.of("suite", "score " + SUITE_VERSION + (options.quick ? ", quick" : "")),
                options.quick ? new Effort(1, 0.25, 0.3) : new Effort(3, 0.6, 0.8),
                trials,
                sustain == null ? null : new Study.Sustained(search.get(1), TimeConverter.seconds(sustain)),
                List::of);
    }

    private static List<Trial> part(String name, Workload workload, Variant variant) {
        Workload named = workload.named(name);
        return List.of(
                new Trial(named, Labels.SINGLE_CORE, variant.withThreads(1, 0)),
                new Trial(named, Labels.MULTI_CORE, variant));
    }

    /** A walk through every cell, from corner to corner. */
    private static Workload emptyBoard() {
        String cells = "S" + ".".repeat(SWEPT_SIDE * SWEPT_SIDE - 2) + "D";
        String rows = cells.replaceAll(".{" + SWEPT_SIDE + "}", "$0\n");
        return Workload.of(
                "sweep", (SWEPT_SIDE + " " + SWEPT_SIDE + " " + (cells.length() - 1) + "\n" + rows).getBytes(US_ASCII));
    }
}
