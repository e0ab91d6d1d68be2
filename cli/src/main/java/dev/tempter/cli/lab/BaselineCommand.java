package dev.tempter.cli.lab;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Study;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.bench.workload.Workload;
import dev.tempter.parallel.internal.pool.Pool;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tempter bench baseline}. */
@Command(
        name = "baseline",
        description = "Measure Tempter beside the textbook contest solution.",
        footer = {"%nExample:", "  tempter bench baseline -o baseline.json"})
final class BaselineCommand extends LabCommand {
    private static final int SUITE_VERSION = 1;

    @Mixin
    final StudyOptions options = new StudyOptions();

    @Mixin
    final CaseOptions cases = new CaseOptions(options);

    BaselineCommand(Console console) {
        super(console);
    }

    @Override
    void run() {
        options.carryOut(this::study, cases.inputs(), Rival.NONE, null, console);
    }

    private Study study() {
        List<Workload> workloads = cases.own(console)
                .map(own -> List.of(inJudgesLayout(own)))
                .orElseGet(() -> List.of(cases.standard(Preset.JUDGE, 400_000), cases.standard(Preset.LIVE6, 16_000)));
        Variant tempter = new Variant(Variant.Mode.BATCH, "auto", "default", 1, 0, 0);
        List<Trial> trials = new ArrayList<>();
        for (Workload workload : workloads) {
            trials.add(new Trial(
                    workload, "textbook", new Variant(Variant.Mode.TEXTBOOK, "search", SplitPuzzles.RULES, 1, 0, 0)));
            IntStream.of(1, Pool.defaultThreads())
                    .distinct()
                    .forEach(threads ->
                            trials.add(new Trial(workload, "tempter -j " + threads, tempter.withThreads(threads, 0))));
        }
        return new Study(
                Results.Kind.BASELINE,
                cases.suite(SUITE_VERSION),
                options.quick ? new Effort(1, 0.6, 0.3) : new Effort(3, 1.2, 0.6),
                trials);
    }

    /** The textbook solution reads nothing else. */
    private static Workload inJudgesLayout(Workload workload) {
        String text = IntStream.range(0, workload.size())
                .mapToObj(index -> workload.cases().maze(index).toText(workload.steps(index)))
                .collect(Collectors.joining());
        return Workload.of(workload.name(), text.getBytes(US_ASCII));
    }
}
