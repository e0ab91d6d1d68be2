package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Samples.FAULTY;
import static dev.tempter.cli.Samples.RING;
import static dev.tempter.cli.Samples.YES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class ShowTest {
    @Test
    void drawsTheWalk() {
        assertThat(piped(YES, "show")).isEqualTo(Ran.ok("""
                case 1: 4x3, T = 8: YES
                S · D
                │ █ │
                │ █ │
                ╰───╯
                """));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3  | T is odd, but every walk here has even length
            0  | the shortest walk has 2 steps
            10 | the longest walk has 8 steps
            4  | there are walks of 2 and 8 steps, but none between
            """)
    void givesTheReasonForANo(int steps, String reason) {
        assertThat(piped(RING.text(steps), "show").out()).contains(": NO: " + reason + "\n");
    }

    @Test
    void saysWhenTheDoorIsCutOff() {
        assertThat(piped("1 3 2\nSXD\n", "show").out()).contains("walls cut the door off");
    }

    @Test
    void drawsTheChosenCasesOrElseTheFirstTen() {
        Ran chosen = piped(YES.repeat(12), "show --case 12,2-3");
        Ran first = piped(YES.repeat(12), "show");

        assertThat(chosen.out())
                .containsSubsequence("case 2:", "case 3:", "case 12:")
                .doesNotContain("case 1:");
        assertThat(first.out()).contains("case 10:").doesNotContain("case 11:");
        assertThat(first.err()).contains("--case");
        piped(YES, "show --case 2").ended(2, "", "there is no case 2");
        piped(YES + FAULTY, "show --case 2").ended(2, "", "<stdin>:7: ");
    }

    @Test
    void coloursOnATerminalUnlessTheEnvironmentForbids() {
        boolean wanted = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();

        assertThat(Ran.onTerminal(YES, "show").out().contains("\033[")).isEqualTo(wanted);
    }

    @Test
    void svgJoinsEachRunOfWalls() {
        assertThat(piped("3 7 1\nXXX.XX.\nSD.....\n.X..XXX\n", "show --svg").out())
                .contains("<path d=\"M0 0.5m0 0h3m1 0h2\"/>\n<path d=\"M0 2.5m1 0h1m2 0h3\"/>\n");
    }

    @Test
    void svgDrawsALongWalkAsLinesThatMeet() {
        int side = 501;
        StringBuilder snake = new StringBuilder();
        for (int row = 0; row < side; row++) {
            String wall = "X".repeat(side - 1);
            snake.append(row % 2 == 0 ? ".".repeat(side) : row % 4 == 1 ? wall + "." : "." + wall)
                    .append('\n');
        }
        snake.setCharAt(0, 'S');
        snake.setCharAt(snake.length() - 2, 'D');
        int steps = 251 * side + 250 - 1;

        List<String[]> lines = Pattern.compile("points=\"([^\"]*)")
                .matcher(piped(side + " " + side + " " + steps + "\n" + snake, "show --svg")
                        .out())
                .results()
                .map(points -> points.group(1).split(" "))
                .toList();

        assertThat(lines).extracting(points -> points.length - 1).containsExactly(100_000, steps - 100_000);
        assertThat(lines.get(1)[0]).isEqualTo(lines.get(0)[100_000]);
    }

    @Test
    void svgIsWellFormedAndTracesTheWalk(@TempDir Path folder) throws Exception {
        String cases = RING.text(2) + RING.text(Long.MAX_VALUE);
        Path picture = folder.resolve("walk.svg");
        assertThat(piped(cases, "show -o %", picture)).isEqualTo(Ran.ok(""));

        Document svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(picture.toFile());

        assertThat(svg.getElementsByTagName("polyline")
                        .item(0)
                        .getAttributes()
                        .getNamedItem("points")
                        .getNodeValue())
                .isEqualTo("0.5,0.5 1.5,0.5 2.5,0.5");
        assertThat(picture).hasContent(piped(cases, "show --svg -o -").out());
    }
}
