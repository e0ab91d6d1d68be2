package dev.tempter.cli.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.cli.TempterCommand;
import dev.tempter.common.Streams;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

class ManPageTest {
    private final CommandSpec tempter = TempterCommand.model(Streams.standard()).getCommandSpec();
    private final String page = ManPage.of(tempter).replace("\\-", "-");

    @Test
    void namesEveryCommandAndOption() {
        tempter.subcommands().forEach((name, command) -> {
            assertThat(page).contains(".SS tempter " + name + "\n");
            for (OptionSpec option : command.getCommandSpec().options()) {
                assertThat(option.hidden() || page.contains(option.longestName()))
                        .as("%s %s", name, option.longestName())
                        .isTrue();
            }
        });
    }

    @Test
    void leavesNoPlaceholderOfPicocli() {
        assertThat(page).contains("auto, search, split, sweep").doesNotContain("${", "%n", "@|");
    }
}
