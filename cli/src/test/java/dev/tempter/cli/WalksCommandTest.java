package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.read;
import static dev.tempter.cli.Samples.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Puzzle;
import dev.tempter.Solver;
import dev.tempter.testing.Board;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalksCommandTest {
    private static final String NONE = "2 2 3 S. .D\n";
    private static final String TWO = "3 3 8 S.. ... ..D\n";
    private static final String MANY = Board.empty(6, 6).text(18);
    private static final String COUNTLESS = Board.empty(8, 8).text(40);

    @TempDir
    Path folder;

    @Test
    void printsEachWalkAfterItsCase() {
        assertThat(piped(NONE + TWO + Samples.END, "walks")).isEqualTo(Ran.ok("2:DDRUURDD\n2:RRDLLDRR\n"));
    }

    @Test
    void reportsALimitOnlyWhereItCutsAListShort() {
        assertThat(piped(TWO + Samples.END, "walks --limit 2")).isEqualTo(Ran.ok("1:DDRUURDD\n1:RRDLLDRR\n"));
        piped("1 2 1 SD\n" + TWO, "walks --limit 1")
                .ended(3, "1:R\n2:DDRUURDD\n", "case 2 has more than 1 walk", "cut short 1 list");
    }

    @Test
    void recordsCarryTheirIds() {
        String records = "{\"id\":\"a\",\"maze\":\"SD\",\"steps\":1}\n";

        assertThat(piped(records, "walks --input-format jsonl --format jsonl").out())
                .isEqualTo(
                        "{\"file\":\"<stdin>\",\"case\":1,\"id\":\"a\",\"verdict\":\"YES\",\"steps\":1,\"walk\":\"R\",\"reason\":null,\"v\":1}\n");
        assertThat(piped("1 2 1 SD", "walks --format csv").out())
                .isEqualTo("file,case,verdict,steps,walk,v\n<stdin>,1,YES,1,R,1\n");
    }

    @Test
    void marksFaultyAndUndecidedCases() {
        piped("1 2 1\nS?\n1 2 1\nSD\n", "walks --keep-going").ended(2, "1:ERROR\n2:R\n", "(case 1)");
        piped(Board.empty(60, 60).text(2000), "walks --sample 1").ended(3, "1:UNKNOWN\n", "too wide");
    }

    @Test
    void samplesDependOnSeedAndCaseButNotOnThreads() {
        String samples =
                piped(MANY + MANY, "walks --sample 15000 --seed 3 -j 32").out();
        List<String> moves = samples.lines().map(line -> line.substring(2)).toList();

        assertThat(piped(MANY + MANY, "walks --sample 15000 --seed 3 -j 1")
                        .out()
                        .equals(samples))
                .isTrue();
        assertThat(moves).hasSize(30_000);
        assertThat(moves.subList(0, 20))
                .isEqualTo(Solver.create().sample(Puzzle.parse(MANY), 20, 3))
                .isNotEqualTo(moves.subList(15_000, 15_020));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--limit 0", "--sample 0", "--seed 1", "--limit 1 --sample 1", "--time --format csv"})
    void refusesOptionsThatMakeNoSense(String options) {
        piped(TWO, "walks " + options).ended(2, "", options.split(" ", -1)[0]);
    }

    @Test
    void aClosedPipeEndsAnEndlessListQuietly() {
        assertThat(Ran.unwritable("Broken pipe", COUNTLESS, "walks")).isEqualTo(Ran.ok(""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"out", "out.gz", "out.zst"})
    void aFileGetsTheSameLinesWhereALimitCutsAPart(String name) throws IOException {
        Path cases = write(folder.resolve("cases"), TWO + MANY + TWO);
        String all = tempter("walks --limit 20000 %", cases).out();

        tempter("walks --limit 20000 -j 5 % -o %", cases, folder.resolve(name)).ended(3, "", "case 2 has more");

        assertThat(all).hasLineCount(20_004);
        assertThat(read(folder.resolve(name)).equals(all)).isTrue();
    }

    @Test
    void resumesAtTheFirstCaseThatWasNotWhole() throws IOException, InterruptedException {
        Path cases = write(folder.resolve("cases"), TWO + COUNTLESS);
        Path out = folder.resolve("out");
        Path partial = folder.resolve("out.partial");
        Process run = Ran.process("walks % -o %", cases, out).start();
        try {
            while (run.isAlive() && partial.toFile().length() < 1 << 20) {
                Thread.sleep(5);
            }
            run.toHandle().destroy();
            assertThat(new String(run.getErrorStream().readAllBytes(), UTF_8)).contains("interrupted after case 1");
            run.waitFor();
        } finally {
            run.destroyForcibly();
        }

        assertThat(partial).hasContent("1:DDRUURDD\n1:RRDLLDRR\n");
        tempter("walks --resume --limit 1 % -o %", cases, out).ended(2, "", "the options have changed");

        Path checkpoint = folder.resolve("out.checkpoint");
        write(checkpoint, read(checkpoint).replace("walks text path", "walks text path most=1"));
        tempter("walks --resume --limit 1 % -o %", cases, out).ended(3, "", "case 2 has more");
        assertThat(read(out)).startsWith("1:DDRUURDD\n1:RRDLLDRR\n2:").hasLineCount(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "jsonl", "csv"})
    void verifyAcceptsWholeListsInEveryFormat(String format) throws IOException {
        String cases = NONE + Board.empty(5, 14).text(19) + NONE + TWO + NONE;
        Ran ran = verify(
                "--complete", cases, piped(cases, "walks --format " + format).out());

        assertThat(ran.out()).contains("2  confirmed: lists", "3  confirmed: NO", " 0  faults");
        assertThat(ran.status()).isZero();
        assertThat(verify(
                                "",
                                cases,
                                piped(cases, "walks --sample 5 --format " + format)
                                        .out())
                        .out())
                .contains("10  proved", "repeats", " 0  faults");
    }

    @Test
    void verifyFindsEachKindOfFault() throws IOException {
        assertRefuted("", "1:DDRUURDD\n1:DDRUURDR\n", "out:2: case 1: step 8 leaves the maze");
        assertRefuted("", "2:DDRUURDD\n1:DDRUURDD\n", "out:2: case 1: the line comes after");
        assertRefuted("", "1:DDRUURDD\n3:DDRUURDD\n", "out:2: case 3: there is no such case");
        assertRefuted("", "1:DDRUURDD\nYES\n", "out:2: the line is no result of walks");
        assertRefuted("", "1:ERROR\n", "the case is sound");
        assertRefuted("--recheck", "1:DDRUURDD\n", "case 2: no walk is listed");
        assertRefuted("--complete", "1:DDRUURDD\n", "case 1: 1 walks are listed, but there are 2");
        assertRefuted("--complete", "1:DDRUURDD\n1:RRDLLDRR\n1:DDRUURDD\n", "out:3: case 1: the walk is listed twice");
        assertRefuted("--complete", "1:UNKNOWN\n", "case 1: the list ends in UNKNOWN");
    }

    private void assertRefuted(String options, String lines, String fault) throws IOException {
        Ran ran = verify(options, TWO + TWO, lines);

        assertThat(ran.out()).contains(fault);
        assertThat(ran.status()).isOne();
    }

    private Ran verify(String options, String cases, String lines) throws IOException {
        return tempter(
                "verify " + options + " % %",
                write(folder.resolve("cases"), cases),
                write(folder.resolve("out"), lines));
    }
}
