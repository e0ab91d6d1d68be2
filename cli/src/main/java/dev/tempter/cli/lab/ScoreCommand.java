package dev.tempter.cli.lab;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.bench.measure.Study;
import dev.tempter.bench.study.Studies;
import dev.tempter.common.ThreadChoice;
import dev.tempter.common.Values;
import java.time.Duration;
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
final class ScoreCommand extends StudyCommand {
    @Mixin
    final ThreadChoice threads = new ThreadChoice();

    @Mixin
    final Rival rivalOptions = rival;

    @Option(
            names = "--sustain",
            paramLabel = "TIME",
            description = "Then keep all cores loaded for this long, such as 10m, and give the drop in throughput.")
    private @Nullable Duration sustain;

    @Override
    Study study() {
        refuseIf(sustain != null && sustain.toSeconds() < 2, "--sustain must be at least 2s");
        refuseIf(rival.countsNodes(), "a score counts no nodes; use --on nodes with bench run");
        return Studies.score(threads.threads(), Values.seconds(sustain, 0), quick);
    }
}
