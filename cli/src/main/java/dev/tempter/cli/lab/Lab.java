package dev.tempter.cli.lab;

import dev.tempter.bench.workload.Range;
import dev.tempter.common.Streams;
import dev.tempter.common.Values;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The way in from the command line. */
public final class Lab {
    private Lab() {}

    /** The command called {@code gen} or {@code bench}. */
    public static CommandLine command(String name, Streams streams) {
        return (name.equals("gen") ? line(new GenCommand(), streams) : bench(streams))
                .registerConverter(Double.class, new Values.Converter<>(GateOptions::percentage))
                .registerConverter(Range.class, new Values.Converter<>(GenCommand::range));
    }

    private static CommandLine line(LabCommand command, Streams streams) {
        command.streams = streams;
        return new CommandLine(command).setUnmatchedOptionsArePositionalParams(command instanceof JmhCommand);
    }

    private static CommandLine bench(Streams streams) {
        CommandLine bench = new CommandLine(new Bench());
        Stream.of(
                        new ScoreCommand(),
                        new RunCommand(),
                        new ScaleCommand(),
                        new AblateCommand(),
                        new BaselineCommand(),
                        new CompareCommand(),
                        new ReportCommand(),
                        new JmhCommand(),
                        new SignatureCommand(),
                        new HuntCommand())
                .forEach(command -> bench.addSubcommand(line(command, streams)));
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
