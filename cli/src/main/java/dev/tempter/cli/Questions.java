package dev.tempter.cli;

import dev.tempter.common.Streams;
import dev.tempter.internal.work.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The commands that answer cases. Each is a {@link QuestionCommand} with its own help, and without the options of the others. */
enum Questions {
    SOLVE(Question.SOLVE, "--retry --time --engine --split-depth --schedule --trace --path", """
            Print YES or NO for each case: is there a walk of exactly T steps?

              tempter solve cases.txt
              tempter solve --path --timeout 5s --undecided hard.txt cases.txt
              tempter solve -o answers.jsonl.zst part-*.zst
              tempter solve --engine split --rules parity,manhattan --stats hard.txt"""),
    LENGTHS(Question.LENGTHS, "--retry --time --engine --split-depth --schedule --trace", """
            Print every T that has a walk, or - if none has.

              tempter lengths cases.txt"""),
    LONGEST(Question.LONGEST, "--retry --time --engine --split-depth --schedule --trace --path", """
            Print the greatest T that has a walk, or - if none has.
            Past a limit: UNKNOWN FOUND..BOUND, the longest walk found and a proved upper bound.

              tempter longest --path --timeout 1m --start 0,0 --door 31,31 room.map"""),
    COUNT(Question.COUNT, "--retry --time --by-length --total", """
            Print the exact number of walks of T steps.

              tempter count --by-length cases.txt"""),
    WALKS(Question.WALKS, "--limit --sample --seed", """
            Print every walk of T steps as CASE:MOVES, in an order that threads do not change.
            Past a limit on time or nodes, a list ends in CASE:UNKNOWN.

              tempter walks cases.txt
              tempter walks --limit 2 cases.txt
              tempter walks --sample 1000 --seed 7 cases.txt""");

    /** The help lists these after the options that any batch needs. Picocli's own groups cannot span mixins. */
    private static final List<Map.Entry<String, String>> GROUPS = List.of(
            Map.entry("Large batches", "--keep-going --progress --shard --retry --undecided --output-dir --resume"),
            Map.entry("Other inputs", "--input-format --steps --start --door --legend --concatenated --strict"),
            Map.entry("Research", "--stats --time --rules --engine --split-depth --schedule --trace"));

    final Question question;

    /** Those that not every question takes. */
    private final String ownOptions;

    /** A description, an empty line, and examples. */
    private final String help;

    Questions(Question question, String ownOptions, String help) {
        this.question = question;
        this.ownOptions = ownOptions;
        this.help = help;
    }

    static @Nullable Questions named(String name) {
        for (Questions each : values()) {
            if (each.name().toLowerCase(Locale.ROOT).equals(name)) {
                return each;
            }
        }
        return null;
    }

    CommandSpec model(Streams streams) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(new QuestionCommand(question, streams));
        for (Questions other : values()) {
            List<OptionSpec> foreign = new ArrayList<>(optionsOf(spec, other.ownOptions));
            foreign.removeAll(optionsOf(spec, ownOptions));
            foreign.forEach(spec::remove);
        }
        String[] parts = help.split("\n\n", 2);
        spec.usageMessage().description(parts[0].split("\n")).footer(("%nExamples:\n" + parts[1]).split("\n"));
        spec.usageMessage().sectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, new GroupedOptions());
        return spec;
    }

    /** Not a lambda: one that implements an interface of picocli keeps it out of the class-data archive. */
    private static final class GroupedOptions implements IHelpSectionRenderer {
        @Override
        public String render(Help page) {
            List<OptionSpec> usual = new ArrayList<>(page.commandSpec().options());
            String groups = "";
            for (Map.Entry<String, String> group : GROUPS) {
                List<OptionSpec> options = optionsOf(page.commandSpec(), group.getValue());
                usual.removeAll(options);
                groups += page.createHeading("%n" + group.getKey() + ":%n") + page.optionListExcludingGroups(options);
            }
            return page.optionListExcludingGroups(usual) + groups;
        }
    }

    private static List<OptionSpec> optionsOf(CommandSpec spec, String names) {
        return Stream.of(names.split(" "))
                .map(spec::findOption)
                .filter(Objects::nonNull)
                .toList();
    }
}
