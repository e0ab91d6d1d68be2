package dev.tempter.cli.dist;

import java.util.LinkedHashSet;
import picocli.CommandLine;

/**
 * The help of all commands as one man page, in roff. Picocli's own generator writes AsciiDoc, and turning that into roff
 * would bring a Ruby interpreter into the build.
 */
final class ManPage {
    /** What fits a terminal of 80 columns, beside the page's margins. */
    private static final int WIDTH = 72;

    private static final String PAGE = """
            .TH TEMPTER 1 "" "%s"
            .SH NAME
            tempter \\- find walks of an exact length through grid mazes
            .SH ENVIRONMENT
            JAVA_HOME names the Java to use, 17 or later, and JAVA_OPTS has options for it, such as \\-Xmx8g.
            An archive that shortens start\\-up is kept under XDG_CACHE_HOME, or else ~/.cache.
            .SH COMMANDS
            .nf
            %s""";

    private ManPage() {}

    static String of(CommandLine tempter) {
        return PAGE.formatted(tempter.getCommandSpec().version()[0], describe(tempter));
    }

    private static String describe(CommandLine command) {
        StringBuilder roff = new StringBuilder(".SS " + command.getCommandSpec().qualifiedName() + "\n");
        String help = command.setUsageHelpWidth(WIDTH).getUsageMessage(CommandLine.Help.Ansi.OFF);
        String escaped = help.replace("\\", "\\e")
                .replaceAll("--[a-z-]+", "\\\\fB$0\\\\fR")
                .replace("-", "\\-");
        // The empty character keeps a leading dot or apostrophe from making a request.
        escaped.lines().forEach(line -> roff.append("\\&").append(line).append('\n'));
        // An alias is listed as a command too.
        for (CommandLine next : new LinkedHashSet<>(command.getSubcommands().values())) {
            roff.append(next.getCommandSpec().usageMessage().hidden() ? "" : describe(next));
        }
        return roff.toString();
    }
}
