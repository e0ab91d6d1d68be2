package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.read;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Moving AI scenarios, and the maps that they name. */
class ScenarioTest {
    @TempDir
    Path folder;

    @Test
    void mapsAndScenariosMayHaveTitlesAndAMapClosingText() throws IOException {
        String open = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";
        write(folder.resolve("a.map"), "A room\n" + open + "\n# the end\nThank you.\n");
        Path scenario = write(folder.resolve("a.scen"), "Its walks\nversion 1\n0 a.map 3 2 0 0 2 0 2\n");

        assertThat(tempter("longest %", scenario)).isEqualTo(Ran.ok("4\n"));
        for (String more : List.of("TTT\n", open, "T.?\n", "S?.D\n")) {
            piped(open + more, "longest --start 0,0 --door 0,2").ended(2, "", "the map has more rows");
        }
    }

    @Test
    void aScenarioIsABatchOverItsMapAndXIsTheColumn() throws IOException {
        write(folder.resolve("a.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
        Path scenario = write(folder.resolve("a.scen"), """
                version 1
                0\tmaps/a.map\t3\t2\t0\t0\t2\t0\t2
                0\ta.map\t3\t2\t0\t0\t0\t2\t2
                0\tb.map\t3\t2\t0\t0\t2\t1\t2.41
                0\ta.map\t3\t2\t0\t0\t2\t1\t2.41
                """);

        tempter("longest --keep-going %", scenario)
                .ended(2, "4\nERROR\nERROR\n5\n", "a.scen:3: the goal", "no map b.map");
    }

    @Test
    void aScenariosMapIsAnInputToo() throws IOException {
        String open = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";
        Path map = write(Files.createDirectory(folder.resolve("maps")).resolve("a.map"), open);
        Path scenario = write(folder.resolve("a.scen"), "version 1\n0\t" + map + "\t3\t2\t0\t0\t2\t0\t2\nfaulty\n");
        Path result = folder.resolve("result");

        tempter("longest % -o %", scenario, map).ended(2, "", "would overwrite the input");
        tempter("show --steps 2 % -o %", scenario, map).ended(2, "", "would overwrite the input");
        assertThat(read(map)).isEqualTo(open);

        tempter("longest % -o %", scenario, result).ended(2, "", "a.scen:3: ");
        assertThat(read(folder.resolve("result.partial"))).isEqualTo("4\n");
        write(map, open.replaceFirst("\\.\\.\\.", ".@."));
        tempter("longest --resume % -o %", scenario, result).ended(2, "", "the input has changed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve --path --steps 0 | YES/NO/NO
            lengths                | 0/2/2
            longest --path         | 0/2 RR/2 RR
            count --steps 0        | 1/0/0
            count --by-length      | 0:1/2:1/2:1
            count --total          | 1/1/1
            walks --steps 0        | 1:
            walks --steps 2        | 2:RR/3:RR
            """)
    void aScenariosCaseMayStartOnItsGoalOrOnWater(String command, String lines) throws IOException {
        write(folder.resolve("a.map"), "type octile\nheight 2\nwidth 3\nmap\nWWW\n...\n");
        Path scenario = write(
                folder.resolve("a.scen"),
                "version 1\n0 a.map 3 2 1 1 1 1 0\n0 a.map 3 2 0 0 2 0 2\n0 a.map 3 2 0 1 2 1 2\n");

        assertThat(tempter(command + " %", scenario)).isEqualTo(Ran.ok(lines.replace('/', '\n') + "\n"));
    }
}
