package dev.tempter.cli.lab;

import dev.tempter.bench.measure.Study;
import dev.tempter.bench.study.Studies;
import picocli.CommandLine.Command;

/** {@code tempter bench baseline}. */
@Command(
        name = "baseline",
        description = "Measure Tempter beside the textbook contest solution.",
        footer = {"%nExample:", "  tempter bench baseline -o baseline.json"})
final class BaselineCommand extends SuiteCommand {
    @Override
    Study study() {
        return Studies.baseline(suite());
    }
}
