package dev.tempter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.cli.lab.Lab;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Streams;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
    private TempterCommand() {}

    /** The whole command line, for tools that write its manual and completion. */
    public static CommandLine model(Streams streams) {
        return build(streams, name -> true);
    }

    static int execute(String[] arguments, Streams streams) {
        // Each subcommand's model costs start-up time, so only the one that is named is built.
        CommandLine line = build(streams, name -> arguments.length > 0 && arguments[0].equals(name));
        if (line.getSubcommands().isEmpty()) {
            line = model(streams);
        }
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

    private static CommandLine build(Streams streams, Predicate<String> wanted) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        for (Questions each : Questions.values()) {
            commands.put(each.command(), () -> each.model(new QuestionCommand(each.question, streams)));
        }
        commands.put("verify", () -> new VerifyCommand(streams));
        commands.put("show", () -> new ShowCommand(streams));
        commands.put("gen", () -> Lab.command("gen", streams));
        commands.put("bench", () -> Lab.command("bench", streams));

        CommandLine line = new CommandLine(new TempterCommand());
        commands.forEach((name, command) -> {
            if (wanted.test(name)) {
                line.addSubcommand(name, command.get());
            }
        });
        Errors errors = new Errors(streams);
        return line.setErr(new PrintWriter(streams.err(), true, Charset.defaultCharset()))
                .registerConverter(Output.class, new Output.Converter())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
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
