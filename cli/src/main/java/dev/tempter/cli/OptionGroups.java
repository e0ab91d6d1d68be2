package dev.tempter.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Lists a question's options by who needs them. Picocli's own groups would do so only for the options of one class, and
 * these come from mixins that other commands share.
 */
final class OptionGroups implements IHelpSectionRenderer {
    private record Group(String heading, String names) {}

    private static final List<Group> GROUPS = List.of(
            new Group("Large batches", "--keep-going --progress --shard --retry --undecided --output-dir --resume"),
            new Group("Other forms of input", "--input-format --steps --start --door --legend --concatenated --strict"),
            new Group("Research", "--stats --time --rules --engine --split-depth --schedule --trace"));

    /** The options of no group come first. */
    @Override
    public String render(Help help) {
        List<OptionSpec> usual = new ArrayList<>(help.commandSpec().options());
        StringBuilder groups = new StringBuilder();
        for (Group group : GROUPS) {
            List<OptionSpec> options = Stream.of(group.names.split(" "))
                    .map(help.commandSpec()::findOption)
                    .filter(Objects::nonNull)
                    .toList();
            usual.removeAll(options);
            groups.append(help.createHeading("%n" + group.heading + ":%n"))
                    .append(help.optionListExcludingGroups(options));
        }
        return help.optionListExcludingGroups(usual) + groups;
    }
}
