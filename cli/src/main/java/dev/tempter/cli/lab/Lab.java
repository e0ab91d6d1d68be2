package dev.tempter.cli.lab;

import dev.tempter.common.Output;
import dev.tempter.common.Streams;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The way in from the command line. */
public final class Lab {
    private Lab() {}

    /** The command called {@code gen} or {@code bench}. */
    public static CommandLine command(String name, Streams streams) {
        Console console = new Console(streams);
        CommandLine command = name.equals("gen") ? new CommandLine(new GenCommand(console)) : bench(console);
        return command.registerConverter(Output.class, new Output.Converter());
    }

    private static CommandLine bench(Console console) {
        CommandLine bench = new CommandLine(new Bench())
                .addSubcommand(new ScoreCommand(console))
                .addSubcommand(new RunCommand(console))
                .addSubcommand(new ScaleCommand(console))
                .addSubcommand(new AblateCommand(console))
                .addSubcommand(new BaselineCommand(console))
                .addSubcommand(new CompareCommand(console))
                .addSubcommand(new ReportCommand(console))
                .addSubcommand(
                        "jmh", new CommandLine(new JmhCommand(console)).setUnmatchedOptionsArePositionalParams(true))
                .addSubcommand(new SignatureCommand(console))
                .addSubcommand(new HuntCommand(console));
        // Unlike hiding them, this keeps them in the man page and in completion.
        bench.getHelpSectionMap()
                .put(
                        UsageMessageSpec.SECTION_KEY_COMMAND_LIST,
                        help -> help.commandList()
                                .replaceFirst("(?m)^(?=  jmh )", "\nFor those who change Tempter:\n"));
        return bench;
    }

    @Command(
            name = "bench",
            description = "Measure a machine, or an idea.",
            footer = {
                "%nExamples:",
                "  tempter bench score -o a.json                score this machine, in about a minute",
                "  tempter bench run -o before.json             the standard suite, about a minute",
                "  tempter bench compare before.json after.json",
                "  tempter bench scale -o scale.json            speed-up over threads and split depths",
                "  tempter bench ablate cases.txt               what each technique is worth on your cases",
                "  tempter bench report a.json b.json -o report.html"
            })
    private static final class Bench {}
}
