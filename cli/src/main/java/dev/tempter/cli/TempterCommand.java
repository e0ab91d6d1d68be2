package dev.tempter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.cli.lab.Lab;
import dev.tempter.cli.output.Shard;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Streams;
import dev.tempter.common.Values;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** The top of the command line, which gathers the subcommands and turns every error into one clear line. */
@Command(
        name = "tempter",
        description = "Decides whether a walk through a grid maze can get from S to D in exactly T steps, never waiting"
                + " and never entering a cell twice.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = TempterCommand.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footer = {
            "%nExamples:",
            "  tempter solve cases.txt                     a line for each case: YES or NO",
            "  tempter solve --path cases.txt -o out.txt   with a walk for each YES",
            "  tempter verify cases.txt out.txt            replay those walks",
            "  tempter show --case 2 cases.txt             draw a case",
            "  tempter gen --count 1000 | tempter solve    make cases, and solve them",
            "  tempter bench score                         rate this machine",
            "%nExit status: 0 all answered, 1 verify found a fault, 2 bad usage or input, 3 some UNKNOWN",
            "or a list cut short, 4 an I/O or internal failure."
        })
public final class TempterCommand {
    private static final List<String> COMMANDS =
            List.of("solve", "lengths", "longest", "count", "walks", "verify", "show", "gen", "bench");

    private TempterCommand() {}

    /** The whole command line, for tools that write its manual and completion. */
    public static CommandLine model(Streams streams) {
        return build(streams, COMMANDS);
    }

    static int execute(String[] arguments, Streams streams) {
        // Each subcommand's model costs start-up time, so only the one that is named is built.
        boolean named = arguments.length > 0 && COMMANDS.contains(arguments[0]);
        CommandLine line = build(streams, named ? List.of(arguments[0]) : COMMANDS);
        if (arguments.length == 0) {
            line.usage(line.getErr());
            return Exit.BAD_INPUT;
        }
        // A PrintWriter would swallow a failure to write the help or the version.
        StringWriter help = new StringWriter();
        int status = line.setOut(new PrintWriter(help)).execute(arguments);
        if (!help.getBuffer().isEmpty()) {
            streams.print(help.toString());
        }
        return status;
    }

    private static Object command(String name, Streams streams) {
        return switch (name) {
            case "verify" -> new VerifyCommand(streams);
            case "show" -> new ShowCommand(streams);
            case "gen", "bench" -> Lab.command(name, streams);
            default -> requireNonNull(Questions.named(name)).model(streams);
        };
    }

    private static CommandLine build(Streams streams, List<String> commands) {
        CommandLine line = new CommandLine(new TempterCommand());
        commands.forEach(name -> line.addSubcommand(name, command(name, streams)));
        Errors errors = new Errors(streams);
        return Values.readBy(line)
                .setErr(new PrintWriter(streams.err(), true, Charset.defaultCharset()))
                .registerConverter(Shard.class, new Values.Converter<>(Shard::parse))
                .setParameterExceptionHandler(errors)
                .setExecutionExceptionHandler(errors);
    }

    /** Not lambdas: one that implements an interface of picocli keeps it out of the class-data archive. */
    private record Errors(Streams streams)
            implements CommandLine.IParameterExceptionHandler, CommandLine.IExecutionExceptionHandler {
        @Override
        public int handleExecutionException(Exception thrown, CommandLine command, CommandLine.ParseResult parsed) {
            return Failure.of(thrown).report(streams.err());
        }

        @Override
        public int handleParseException(ParameterException fault, String[] arguments) {
            CommandLine command = fault.getCommandLine();
            command.getErr().println("tempter: " + fault.getMessage());
            if (command.getParent() == null && new File(arguments[0]).isFile()) {
                command.getErr().println("Did you mean: tempter solve " + arguments[0] + "?");
            } else {
                CommandLine.UnmatchedArgumentException.printSuggestions(fault, command.getErr());
            }
            command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
            return Exit.BAD_INPUT;
        }
    }

    /** Reads the version that the build wrote. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream in = requireNonNull(TempterCommand.class.getResourceAsStream("version.txt"))) {
                return new String[] {"tempter " + new String(in.readAllBytes(), UTF_8).strip()};
            }
        }
    }
}
