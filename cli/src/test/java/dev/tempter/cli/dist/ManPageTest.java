package dev.tempter.cli.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.cli.TempterCommand;
import dev.tempter.common.Streams;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class ManPageTest {
    /** An option where it is listed, and not where a description or an example names it. */
    private static final Pattern LISTED = Pattern.compile("(?m)^\\\\&  (?:-\\w, |    )(--[a-z-]+)");

    private final CommandLine tempter = TempterCommand.model(Streams.standard());
    private final String page = ManPage.of(tempter).replace("\\-", "-").replaceAll("\\\\f[BR]", "");

    @Test
    void eachCommandHasJustItsOwnOptions() {
        assertDescribed(tempter);
        assertThat(optionsUnder("tempter walks")).contains("--sample").doesNotContain("--retry", "--time", "--path");
    }

    @Test
    void leavesNoPlaceholderOfPicocli() {
        assertThat(page).contains("auto, search, split").doesNotContain("${", "%n", "@|");
    }

    private void assertDescribed(CommandLine command) {
        String name = command.getCommandSpec().qualifiedName();
        assertThat(optionsUnder(name))
                .as(name)
                .containsExactlyInAnyOrderElementsOf(command.getCommandSpec().options().stream()
                        .filter(option -> !option.hidden())
                        .map(OptionSpec::longestName)
                        .toList());
        command.getSubcommands().values().stream()
                .filter(next -> !next.getCommandSpec().usageMessage().hidden())
                .forEach(this::assertDescribed);
    }

    private List<String> optionsUnder(String command) {
        assertThat(page).contains(".SS " + command + "\n");
        String section = page.split(".SS " + command + "\n", 2)[1].split("\n.SS ", 2)[0];
        return LISTED.matcher(section).results().map(found -> found.group(1)).toList();
    }
}
