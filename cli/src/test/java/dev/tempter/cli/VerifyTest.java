package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.FAULTY;
import static dev.tempter.cli.Samples.NO;
import static dev.tempter.cli.Samples.RING;
import static dev.tempter.cli.Samples.YES;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.testing.Board;
import dev.tempter.testing.CaseFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "solve, text, out",
        "solve, jsonl, out.gz",
        "solve, csv, out.zst",
        "longest, text, out",
        "longest, csv, out",
        "longest, jsonl, out"
    })
    void acceptsWhatTheSolverPrintsInAnyFormat(String question, String format, String name) throws IOException {
        Path cases = write(folder.resolve("a,b.txt"), String.join("", CaseFiles.easyCases(new Random(1), 400)));
        Path results = folder.resolve(name);
        tempter(question + " --path --format % -o % %", format, results, cases);

        Ran ran = tempter("verify % %", cases, results);

        assertThat(ran.out()).contains("400  cases", "walks replayed", "not checked: NO", " 0  faults");
        assertThat(ran.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            YES RR         | the walk has 2 steps, not 8
            YES RRDDDLLU   | the walk goes on after reaching the door at step 2
            YES DR         | step 2 enters a wall
            YES DU         | step 2 enters a cell again
            YES DL         | step 2 leaves the maze
            YES DDDRRUU    | the walk does not end at the door
            YES DDx        | step 3 is not one of
            NO DDDRRUUU    | a walk follows NO
            6 DDDRRUUU     | the walk has 8 steps, not 6
            ERROR          | the case is sound
            perhaps        | the line is no result
            {"case":2,"verdict":"NO"} | the line is the result of case 2
            """)
    void namesWhatIsWrongWithALine(String line, String cause) throws IOException {
        Ran ran = verify("", YES, line + "\n");

        assertThat(ran.out()).contains("<stdin>:1: case 1: " + cause, " 1  faults");
        assertThat(ran.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void resultsMustMatchTheCasesInNumber(int results) throws IOException {
        Ran ran = verify("", NO + NO, "NO\n".repeat(results));

        assertThat(ran.out()).contains(results + " results for 2 cases");
        assertThat(ran.status()).isEqualTo(1);
    }

    @Test
    void theSummarySaysWhatWasNotChecked() throws IOException {
        Ran ran = verify("", YES + YES + NO + NO + FAULTY, "YES DDDRRUUU\r\nYES\r\nNO\r\nUNKNOWN\r\nERROR\r\n");

        assertThat(ran.out())
                .contains("1  proved", "1  not checked: YES", "1  not checked: NO", "2  not checked: UNKNOWN");
        assertThat(ran.status()).isZero();
    }

    @Test
    void recheckConfirmsRightVerdictsThatCameWithNoEvidence() throws IOException {
        Ran ran = verify("--recheck", YES + NO + RING.padded(40, 0).text(4), "YES\nNO\nNO\n");

        assertThat(ran.out()).contains("1  proved: YES", "2  confirmed: NO").doesNotContain("not checked");
        assertThat(ran.status()).isZero();
    }

    @Test
    void recheckCatchesWrongVerdicts() throws IOException {
        Ran ran = verify("--recheck", YES + NO + YES, "NO\nYES\n-\n");

        assertThat(ran.out()).contains("case 1: the result is NO", "but there is none", " 3  faults");
        assertThat(ran.status()).isEqualTo(1);
    }

    @Test
    void aRecheckThatMeetsALimitConfirmsNothing() throws IOException {
        Ran ran = verify("--recheck --max-nodes 5", Board.empty(9, 9).text(60), "NO\n");

        assertThat(ran.out()).contains("met a limit").doesNotContain("confirmed");
        assertThat(ran.status()).isEqualTo(3);
    }

    @Test
    void aFaultThatEndsTheCaseFileIsBadInput() throws IOException {
        verify("", YES + "S.D\n", "YES\n").ended(2, "", "cases:6: ");
    }

    private Ran verify(String options, String cases, String results) throws IOException {
        return piped(results, "verify " + options + " % -", write(folder.resolve("cases"), cases));
    }
}
