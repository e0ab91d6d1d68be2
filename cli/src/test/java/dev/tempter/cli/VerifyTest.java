package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.FAULTY;
import static dev.tempter.cli.Samples.NO;
import static dev.tempter.cli.Samples.RING;
import static dev.tempter.cli.Samples.YES;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Puzzle;
import dev.tempter.Solver;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.CaseFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
            {"case":2,"verdict":"NO","v":1} | the line is the result of case 2
            {"case":1,"verdict":"NO"} | the record lacks its version
            {"case":1,"verdict":"NO","v":1  | the JSON object is cut short
            {"case":1,"verdict":"YES","walk":null,"v":1} | the walk is missing
            UNKNOWN 8..6 DDDRRUUU | UNKNOWN does not go with a longest walk of 8 and a bound of 6
            """)
    void namesWhatIsWrongWithALine(String line, String cause) throws IOException {
        Ran ran = verify("", YES, line + "\n");

        assertThat(ran.out()).contains("<stdin>:1: case 1: " + cause, " 1  faults");
        assertThat(ran.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void resultsMustMatchTheCasesInNumber(int results) throws IOException {
        Ran ran = verify("", NO + NO, "NO\n".repeat(results));

        assertThat(ran.out()).contains(results + " results for 2 cases");
        assertThat(ran.status()).isEqualTo(1);
    }

    @Test
    void theSummarySaysWhatWasNotChecked() throws IOException {
        Ran ran = verify("", YES + YES + NO + NO + FAULTY, "YES DDDRRUUU\r\nYES\r\nNO\r\nUNKNOWN\r\nERROR\r\n");

        assertThat(ran.out())
                .contains("1  proved", "1  not checked: YES", "1  not checked: NO", "1  left open", "1  no answer");
        assertThat(ran.status()).isEqualTo(3);
    }

    @Test
    void recheckConfirmsRightVerdictsThatCameWithNoEvidence() throws IOException {
        Ran ran = verify("--recheck", YES + NO + RING.padded(40, 0).text(4), "YES\nNO\nNO\n");

        assertThat(ran.out()).contains("1  proved: YES", "2  confirmed: NO").doesNotContain("not checked");
        assertThat(ran.status()).isZero();
    }

    @Test
    void recheckCatchesWrongVerdicts() throws IOException {
        Ran ran = verify("--recheck", YES + NO + YES, "NO\nYES\nNO\n");

        assertThat(ran.out()).contains("case 1: the result is NO", "but there is none", " 3  faults");
        assertThat(ran.status()).isEqualTo(1);
    }

    @Test
    void recheckCatchesALongestThatFindsNoWalk() throws IOException {
        assertThat(verify("--recheck", YES, "-\n").out()).contains("case 1: the result is NO", " 1  faults");
    }

    @Test
    void oneFileAnswersOneQuestion() throws IOException {
        assertThat(verify("", YES + YES + YES, "UNKNOWN\nYES DDDRRUUU\n8 DDDRRUUU\n")
                        .out())
                .contains("<stdin>:3: case 3: the line is no result of solve", " 1  faults");
    }

    @ParameterizedTest
    @ValueSource(strings = {"count", "count --total", "count --by-length", "lengths"})
    void countsAndLengthsAreRefusedInOneLine(String question) throws IOException {
        String cases = YES + NO + "1 3 2\nSXD\n" + Samples.END;
        for (String format : List.of("text", "jsonl", "csv")) {
            Ran ran = verify(
                    "--recheck",
                    cases,
                    piped(cases, question + " --format " + format).out());

            ran.ended(2, "", "another question");
            assertThat(ran.err()).hasLineCount(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UNKNOWN", "UNKNOWN 2..8 RR", "1:UNKNOWN"})
    void aCaseThatIsLeftOpenDoesNotPass(String line) throws IOException {
        Ran ran = verify("--recheck", YES, line + "\n");

        assertThat(ran.out()).contains("1  left open", " 0  faults");
        assertThat(ran.status()).isEqualTo(3);
    }

    @Test
    void aShardIsHeldToItsOwnCasesAndShowsItsProgress() throws IOException {
        String cases = YES.repeat(9) + Samples.END;
        Path file = write(folder.resolve("cases"), cases);
        String second = tempter("solve --path --format csv --shard 2/3 %", file).out();

        Ran own = verify("--shard 2/3 --progress 0.000001ms", cases, second);

        assertThat(own.status()).isZero();
        assertThat(own.err()).containsPattern("tempter: \\d+%  3 cases");
        assertThat(verify("--shard 1/3", cases, second).out()).contains("case 1: the line is the result of case 5");
    }

    @Test
    void aResultMayBeSavedAsOnWindows() throws IOException {
        String table = piped(YES, "solve --path --format csv").out();

        assertThat(verify("", YES, "\uFEFF" + table.replace("\n", "\r\n\r\n")).out())
                .contains("1  proved", " 0  faults");
    }

    @Test
    void anOptionMayStandBetweenTheFilesButTwoAreNeeded() throws IOException {
        Path cases = write(folder.resolve("cases"), NO);

        assertThat(piped("NO\n", "verify % --recheck -", cases).out()).contains("1  confirmed");
        tempter("verify %", cases).ended(2, "", "and then the results");
    }

    @Test
    void aLaterVersionIsRefused() throws IOException {
        verify("", NO, "{\"case\":1,\"verdict\":\"NO\",\"v\":2}\n").ended(2, "", "<stdin>:1: ", "version 2");
    }

    @Test
    void csvIsReadWhateverTheFileIsCalled() throws IOException {
        Path cases = write(folder.resolve("a\nb,\"c\";=d"), YES + NO);
        String results = tempter("solve --path --format csv %", cases).out();

        assertThat(results).contains(";=d\",1,YES");
        assertThat(piped(results, "verify % -", cases).out()).contains("1  proved", " 0  faults");
    }

    @ParameterizedTest
    @CsvSource({"solve, text", "solve, jsonl", "solve, csv", "longest, text", "longest, jsonl", "longest, csv"})
    void noMutationOfASoundResultPasses(String question, String format) throws IOException {
        String cases = YES + "1 3 2\nSXD\n" + YES;
        String sound = piped(cases, question + " --path --format " + format).out();
        List<String> mutants = new ArrayList<>();
        for (int length = 0; length < sound.length() - 1; length += length < sound.length() - 30 ? 17 : 1) {
            mutants.add(sound.substring(0, length));
        }
        for (String change : List.of(
                "YES>NO",
                "YES>ERROR",
                "NO>YES",
                "RRUUU>RRUU",
                "DDDRR>DDRDR",
                "UUU>UUUD",
                "8 D>6 D",
                "t\":8>t\":6",
                "d\":8>d\":10",
                ",8,8,>,8,6,",
                "-\n>NO\n",
                "NO\n>-\n",
                "1}>0}",
                ",1\n>,\n")) {
            mutants.add(sound.replaceFirst(Pattern.quote(change.split(">")[0]), change.split(">")[1]));
        }
        mutants.add(sound + sound.lines().reduce("", (earlier, last) -> last));
        mutants.removeIf(sound::equals);

        assertThat(verify("", cases, sound).status()).isZero();
        assertThat(mutants)
                .allSatisfy(
                        mutant -> assertThat(verify("--recheck", cases, mutant).status())
                                .as(mutant)
                                .isIn(1, 2));
    }

    @Test
    void manyChunksOnManyThreadsReportTheirFaultsInOrder() throws IOException {
        String results = "YES DDDRRUUU\n".repeat(29_999) + "YES RR\n";

        assertThat(verify("-j 32", YES.repeat(90_000), results.repeat(3)).out())
                .containsSubsequence(
                        ":30000: case 30000",
                        ":60000: case 60000",
                        ":90000: case 90000",
                        "89,997  proved",
                        " 3  faults");
    }

    @Test
    void aRecheckThatMeetsALimitConfirmsNothing() throws IOException {
        Ran ran = verify("--recheck --max-nodes 1", Samples.SWEPT, "NO\n");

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

    @ParameterizedTest
    @CsvSource({"YES DDDRRUUU/NO/, 0", "YES RR/NO/, 1", "YES DDDRRUUU/, 1", "1:DDDRRUUU/, 0", "1:RR/, 1"})
    void aClosedPipeDoesNotChangeTheVerdict(String results, int status) throws IOException {
        String command = "verify " + write(folder.resolve("cases"), YES + NO + "0 0 0\n") + " -";

        assertThat(Ran.unwritable("Broken pipe", results.replace('/', '\n'), command))
                .isEqualTo(new Ran(status, "", ""));
    }

    @Test
    void anEmptyResultIsRightOnlyAsAListOfNoWalks() throws IOException {
        assertThat(verify("", NO + NO, "").status()).isZero();
        assertThat(verify("", NO + YES, "").out()).contains("case 2: no walk is listed", " 1  faults");
    }

    @Test
    void recheckCatchesALongestThatIsTooShortAndABoundThatIsTooLow() throws IOException {
        assertThat(verify("--recheck", YES + YES + YES, "2 RR\nUNKNOWN 2..6 RR\n8 DDDRRUUU\n")
                        .out())
                .contains(
                        "case 1: there is a walk of more than 2",
                        "case 2: there is a walk of more than 6",
                        " 2  faults");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve --path", "longest --format csv", "walks --format jsonl"})
    void takesTheInputsThatTheQuestionTook(String question) throws IOException {
        Path one = write(folder.resolve("one.gz"), YES + NO);
        Path other = write(folder.resolve("other"), NO + NO + YES);
        String results = tempter(question + " % %", one, other).out();

        assertThat(piped(results, "verify --recheck % % -", one, other).out()).contains(" 5  cases", " 0  faults");
        assertThat(piped(results, "verify --recheck % % -", other, one).status())
                .isOne();
    }

    @Test
    void aResultIsHeldToItsRecordsId() throws IOException {
        String table = "id,steps,maze\n=a,2,S./.D\nb,2,S./.D\n";
        String results = piped(table, "solve --input-format csv --format csv").out();

        assertThat(verify("--input-format csv", table, results).status()).isZero();
        assertThat(verify("--input-format csv", table, results.replace(",b,", ",c,"))
                        .out())
                .contains("the id c, its case b");
    }

    @Test
    void aMazeTooWideForThePlainMethodGoesToTheSolver() throws IOException {
        String open = Board.empty(20, 20).text(40);
        String ringed =
                "20 20 7\nSD" + ".".repeat(18) + "\n.XXX" + ".".repeat(16) + "\n" + (".".repeat(20) + "\n").repeat(18);

        assertThat(verify("--recheck", open + ringed, "NO\nNO\n").out())
                .contains("case 1: the result is NO", "1  confirmed: the same", " 1  faults");
    }

    @Test
    void theSolverAlsoRechecksTheLongestWalkOfSuchAMaze() throws IOException {
        String open = Board.empty(20, 20).text(1);
        String shortest = "38 " + "R".repeat(19) + "D".repeat(19) + "\n";
        String longest = piped(open + "0 0 0", "longest --path").out();

        assertThat(verify("--recheck", open + open, shortest + longest).out()).contains("case 1: ", " 1  faults");
    }

    @Test
    void recheckCatchesEveryWrongAnswerOfASolverWithAnUnsoundRule() throws IOException {
        ExperimentalRule unsound = new ExperimentalRule() {
            @Override
            public String name() {
                return "unsound";
            }

            @Override
            public boolean refutes(Grid grid, long free, long head, long door, int steps) {
                return steps == 5;
            }
        };
        Technique technique = new Technique(Stage.FIRST_EXPERIMENT, unsound.name());
        Techniques techniques = new Techniques(
                Technique.PARITY.bit() | technique.bit(), List.of(new ExperimentalRule.Registered(technique, unsound)));
        Solver faulty = Solver.create(Settings.DEFAULT.withTechniques(techniques));
        String cases = String.join("", CaseFiles.easyCases(new Random(5), 1500)) + YES;
        List<Puzzle> puzzles = Puzzle.parseAll(cases);
        long wrong = puzzles.stream()
                .filter(puzzle -> faulty.solve(puzzle).verdict()
                        != Solver.create().solve(puzzle).verdict())
                .count();
        String results = puzzles.stream()
                .map(puzzle -> faulty.solve(puzzle).verdict() + "\n")
                .collect(Collectors.joining());

        assertThat(wrong).isPositive();
        assertThat(verify("--recheck", cases, results).out()).contains(" " + wrong + "  faults");
    }
}
