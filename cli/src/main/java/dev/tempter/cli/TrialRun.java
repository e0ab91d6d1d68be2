package dev.tempter.cli;

import dev.tempter.common.Exit;
import dev.tempter.common.Streams;
import java.util.Arrays;
import java.util.List;

/** The commonest commands in one JVM, which the launcher records to make its start-up archive. */
final class TrialRun {
    /** A word that begins with a slash is a file in the scratch folder. */
    private static final List<String> COMMANDS = List.of(
            "gen --preset judge --count 100k -o /judge",
            "gen --preset live6 --count 20k -o /live6",
            "gen --preset live8 --count 10k -o /live8",
            "gen --preset live12 --count 3k -o /live12",
            "gen --preset adversarial --count 2 -o /hard",
            "gen --rows 4-10 --columns 10-14 --walls 0-20 --steps edge --count 40 -o /wide",
            "gen --rows 4-6 --columns 120 --walls 15 --steps edge --count 20 -o /strips",
            "solve -j 2 /judge /live6 /live8",
            "solve -j 2 /judge",
            "solve /hard",
            "solve -j 1 /hard",
            "solve -j 2 /wide /live12",
            "lengths -j 2 /strips /wide",
            "count -j 2 /wide",
            "solve -j 2 --path --stats --timeout 9s --engine split --rules default /hard -o /walks",
            "verify /hard /walks");

    private TrialRun() {}

    /** Takes the scratch folder. */
    public static void main(String[] arguments) {
        Main.installLastResort();
        for (String command : COMMANDS) {
            String[] words = Arrays.stream(command.split(" "))
                    .map(word -> word.startsWith("/") ? arguments[0] + word : word)
                    .toArray(String[]::new);
            int status = Main.run(words, Streams.standard());
            if (status != Exit.OK && status != Exit.UNKNOWN) {
                System.exit(status);
            }
        }
        System.exit(Exit.OK);
    }
}
