package dev.tempter.cli.lab;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.bench.workload.CaseSource;
import dev.tempter.bench.workload.Generator;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.Range;
import dev.tempter.bench.workload.Recipe;
import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.ThreadChoice;
import dev.tempter.common.Values;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tempter gen}. */
@Command(
        name = "gen",
        description = "Write a case file. A seed gives the same bytes on any machine.",
        footer = {
            "%nExamples:",
            "  tempter gen --count 1000 --seed 7                   cases like the judge's",
            "  tempter gen --preset live8 --size 100MB -o big.txt",
            "  tempter gen --count 50 --side 20-40 --walls 10 --steps live"
        })
final class GenCommand extends LabCommand {
    @Option(
            names = {"-n", "--count"},
            paramLabel = "N",
            description = "How many cases, such as 500 or 20M.")
    private @Nullable Long count;

    @Option(names = "--size", paramLabel = "BYTES", description = "As many cases as fit, such as 100MB or 4GiB.")
    private @Nullable Long size;

    @Option(names = "--seed", paramLabel = "S", description = "Default: 1.")
    long seed = 1;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "One of: ${COMPLETION-CANDIDATES}. Default: judge. The options below amend it.")
    Preset preset = Preset.JUDGE;

    @Option(names = "--side", paramLabel = "A[-B]", description = "Rows and columns.")
    private @Nullable Range side;

    @Option(names = "--rows", paramLabel = "A[-B]", description = "Rows alone.")
    private @Nullable Range rows;

    @Option(names = "--columns", paramLabel = "A[-B]", description = "Columns alone.")
    private @Nullable Range columns;

    @Option(names = "--walls", paramLabel = "A[-B]", description = "Percent of the cells.")
    private @Nullable Range walls;

    @Option(
            names = "--steps",
            paramLabel = "KIND",
            description = "How T is chosen: uniform, live (it passes the trivial tests) or edge (of YES and NO).")
    Recipe.@Nullable Steps steps;

    @Mixin
    final ThreadChoice threads = new ThreadChoice();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output. A name ending in .gz or .zst compresses.")
    Output output = Output.STANDARD;

    @Override
    void run() {
        refuseIf((count == null) == (size == null), "gen needs either --count or --size");
        long maxCases = count == null ? Long.MAX_VALUE : count;
        long maxBytes = size == null ? Long.MAX_VALUE : size;
        refuseIf(maxBytes < Generator.TERMINATOR.length(), "--size must leave room for the closing 0 0 0");
        Generator generator = new Generator(source(), seed, output.compression());
        Output.check(List.of(output), List.of());
        try (Draft draft = output.open(streams)) {
            draft.discardOnSignal();
            generator.write(maxCases, maxBytes, threads.threads(), draft);
            draft.publish();
        } catch (IOException failure) {
            throw Failure.writing(output.name(), failure);
        }
    }

    private CaseSource source() {
        CaseSource source = preset.source();
        if (source instanceof Recipe recipe) {
            return new Recipe(
                    Objects.requireNonNullElse(rows, Objects.requireNonNullElse(side, recipe.rows())),
                    Objects.requireNonNullElse(columns, Objects.requireNonNullElse(side, recipe.columns())),
                    Objects.requireNonNullElse(walls, recipe.walls()),
                    Objects.requireNonNullElse(steps, recipe.steps()));
        }
        boolean shaped = side != null || rows != null || columns != null || walls != null || steps != null;
        refuseIf(shaped, "--preset " + preset + " is a fixed set of puzzles, so their shape cannot be chosen");
        return source;
    }

    /** {@code 6} or {@code 2-6}. */
    static Range range(String text) {
        Matcher form = Values.match(text, "(\\d{1,9})(?:-(\\d{1,9}))?", "a number or a range such as 2-6");
        int least = Integer.parseInt(form.group(1));
        int most = form.group(2) == null ? least : Integer.parseInt(form.group(2));
        Values.require(least <= most, text, "ends before it begins");
        return new Range(least, most);
    }
}
