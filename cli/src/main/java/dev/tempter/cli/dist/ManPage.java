package dev.tempter.cli.dist;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * All commands on one man page, in roff. Picocli's own generator writes AsciiDoc, and turning that into roff would bring
 * a Ruby interpreter into the build.
 */
final class ManPage {
    private static final List<List<String>> ENVIRONMENT = List.of(
            List.of("JAVA_HOME", "The Java to use, 17 or later. Default: the java on the PATH."),
            List.of("JAVA_OPTS", "Options for the JVM, such as -Xmx8g, separated by spaces."),
            List.of("XDG_CACHE_HOME", "Where an archive that shortens start-up is kept. Default: ~/.cache."));

    private final StringBuilder roff = new StringBuilder();

    private ManPage() {}

    static String of(CommandSpec tempter) {
        ManPage page = new ManPage();
        page.introduce(tempter);
        page.request(".SH COMMANDS");
        page.describeCommandsOf(tempter);
        page.request(".SH ENVIRONMENT");
        ENVIRONMENT.forEach(variable -> page.item(variable.get(0), variable.get(1)));
        return page.roff.toString();
    }

    private void introduce(CommandSpec tempter) {
        request(".TH " + tempter.name().toUpperCase(Locale.ROOT) + " 1 \"\" \"" + tempter.version()[0] + "\"");
        request(".nh");
        request(".ad l");
        request(".SH NAME");
        text(tempter.name() + " - find walks of an exact length through grid mazes");
        request(".SH SYNOPSIS");
        text(tempter.name() + " COMMAND [OPTIONS] [FILE...]");
        request(".SH DESCRIPTION");
        text(expand(tempter.usageMessage().description()));
        verbatim(tempter.usageMessage().footer());
        request(".SH OPTIONS");
        tempter.options().forEach(this::describe);
    }

    private void describeCommandsOf(CommandSpec parent) {
        // An alias is listed as a command too.
        for (CommandLine line : new LinkedHashSet<>(parent.subcommands().values())) {
            CommandSpec command = line.getCommandSpec();
            if (command.usageMessage().hidden()) {
                continue;
            }
            request(".SS " + escape(command.qualifiedName()));
            text(expand(command.usageMessage().description()));
            command.positionalParameters().forEach(this::describe);
            command.options().stream()
                    .filter(option -> !option.usageHelp() && !option.versionHelp())
                    .forEach(this::describe);
            if (!expand(command.usageMessage().footer())
                    .equals(expand(parent.usageMessage().footer()))) {
                verbatim(command.usageMessage().footer());
            }
            describeCommandsOf(command);
        }
    }

    private void describe(ArgSpec argument) {
        if (argument.hidden()) {
            return;
        }
        String value = argument.arity().max() > 0 ? " " + argument.paramLabel() : "";
        String tag = argument instanceof OptionSpec option
                ? String.join(", ", option.names()) + value
                : argument.paramLabel();
        item(tag, String.join("\n", argument.description()));
    }

    private void item(String tag, String description) {
        request(".TP");
        request("\\fB" + escape(tag) + "\\fR");
        text(description);
    }

    private void verbatim(String[] lines) {
        request(".PP");
        request(".nf");
        text(expand(lines));
        request(".fi");
    }

    private void text(String text) {
        // The empty character keeps a leading dot or apostrophe from making a request.
        text.strip().lines().forEach(line -> request(line.isEmpty() ? ".sp" : "\\&" + escape(line)));
    }

    private void request(String line) {
        roff.append(line).append('\n');
    }

    /** Picocli's texts are format strings. */
    private static String expand(String[] lines) {
        return String.join("\n", lines).replace("%n", "\n").replace("%%", "%");
    }

    private static String escape(String text) {
        return text.replace("\\", "\\e").replace("-", "\\-");
    }
}
