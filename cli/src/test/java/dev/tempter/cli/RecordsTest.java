package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.read;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.read.Quoting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records with ids, as JSON Lines and CSV. In the tables, a slash stands for a line end. */
class RecordsTest {
    @TempDir
    Path folder;

    @Test
    void aCommentInATableMayHaveCommasButAFaultyRecordIsNone() {
        String command = "longest --keep-going --input-format csv";

        assertThat(piped("id,steps,maze\n# by hand, 2024-01-01, v2\na,1,SD\n// one, two, three\n", command))
                .isEqualTo(Ran.ok("1\n"));
        piped("id,steps,maze\n#1,1,\n# 2,1,S?.D\n# 3,1,SD\n", command).ended(2, "ERROR\nERROR\n1\n", ":2: ", ":3: ");
    }

    @Test
    void aRecordOnTwoLinesDoesNotShiftTheAnswers() {
        piped("{\"id\":1,\n \"maze\":\"SD\"}\n{\"maze\":\"S.D\"}\n", "longest --keep-going --input-format jsonl")
                .ended(2, "ERROR\n", "put each record on a line of its own", "this file stops here");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "-Infinity", "[1, NaN]"})
    void anIdThatIsNoJsonComesBackAsAString(String id) {
        assertThat(piped("{\"id\":" + id + ",\"maze\":\"SD\"}\n", "longest --input-format jsonl --format jsonl")
                        .out())
                .contains(",\"id\":\"" + id + "\",");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"a\\\"\u00E9\"",
                "1.50",
                "12345678901234567890123",
                "null",
                "\"\"",
                "-0",
                "\"\uFEFFa\\ud800\"",
                "\"\uD83D\uDC15\"",
                "[1,{\"a\":2}]"
            })
    void anIdComesBackAsItWasGiven(String id) {
        String record = "{\"Maze\":[\"S.\",\".D\"],\"other\":{},\"id\":" + id + ",\"steps\":2}\n";

        assertThat(piped(record, "solve --input-format jsonl --format jsonl").out())
                .contains(",\"id\":" + id + ",\"verdict\":\"YES\"");
    }

    @Test
    void eachRowOfATableGetsOneRowWithItsIdAsSafeText() {
        String table = "A title\nMaze;ID;Steps\r\n\"S.\n.D\";\"x;1\";2\r\n;;\r\nS./..;=y;2\r\n['S.', '.D'];z;3.0\r\n";

        Ran ran = piped(table, "solve --keep-going --input-format csv --format csv");

        assertThat(ran.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("file,case,id,verdict,stage,nodes,reason,v"),
                        line -> assertThat(line).startsWith("<stdin>,1,\"x;1\",YES,"),
                        line -> assertThat(line).startsWith("<stdin>,2,'=y,ERROR,,,\"the maze has no door"),
                        line -> assertThat(line).startsWith("<stdin>,3,z,NO,"));
        assertThat(ran.err()).contains("<stdin>:6: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            jsonl | ``             | {"id":"é","steps":15,"maze":"S... .... .... ...D","x":1}/ | {"steps":1,"maze":"SD"}
            csv   | id,steps,maze/ | é,15,"S.../..../..../...D"/                               | ,1,SD
            """)
    void undecidedRecordsStayWhole(String format, String heading, String hard, String easy) throws IOException {
        Path cases = write(folder.resolve("cases"), (heading + hard + easy).replace('/', '\n'));
        Path left = folder.resolve("left");

        tempter(
                "solve --input-format % --engine search --rules none --max-nodes 50 --undecided % -o % %",
                format, left, folder.resolve("out"), cases);

        assertThat(read(left)).isEqualTo((heading + hard).replace('/', '\n'));
    }

    /** Parsers serve one record after another, so a faulty one must leave nothing behind. */
    @Test
    void aFaultyRecordDoesNotTouchTheNext() {
        String good = "{\"maze\":\"SD\"}\n";
        for (String bad :
                List.of("{\"maze\":\"S.D\"},{}", "{\"maze\":\"S.D\"}]", "{\"maze\":[", "{\"maze\":\"S", ",", "7")) {
            piped(good + bad + "\n" + good, "longest --keep-going --input-format jsonl")
                    .ended(2, "1\nERROR\n1\n", ":2: ");
        }
        for (String bad : List.of("\"a\"b,S.D", "a,S?D", "a")) {
            piped("id,maze\n1,SD\n" + bad + "\n3,SD\n", "longest --keep-going --input-format csv")
                    .ended(2, "1\nERROR\n1\n", ":3: ");
        }
    }

    /** A legend, even one that adds nothing, turns off the short way for plain mazes. */
    @Test
    void plainMazesInRecordsAreReadAsAllOthersAre() {
        Random random = new Random(2);
        StringBuilder records = new StringBuilder();
        for (int record = 0; record < 1000; record++) {
            String separator = List.of("/", " ", "\n").get(record % 3);
            StringBuilder maze = new StringBuilder(String.join(separator, "S.X", "...", "#.d"));
            for (int edits = random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(maze.length() + 1);
                maze.replace(
                        at,
                        at + random.nextInt(2),
                        List.of("", ".", "X", "S", "/", " ", "\n", "?").get(random.nextInt(8)));
            }
            records.append("{\"maze\":").append(Quoting.json(maze.toString())).append("}\n");
        }
        String command = "lengths --keep-going --input-format jsonl";
        Ran ran = piped(records.toString(), command);

        assertThat(ran.out()).contains("4\n", "ERROR\n");
        assertThat(ran).isEqualTo(piped(records.toString(), command + " --legend open=."));
    }
}
