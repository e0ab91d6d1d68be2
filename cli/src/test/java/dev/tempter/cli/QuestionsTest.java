package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.BARE;
import static dev.tempter.cli.Samples.FAULTY;
import static dev.tempter.cli.Samples.HARD;
import static dev.tempter.cli.Samples.NO;
import static dev.tempter.cli.Samples.RING;
import static dev.tempter.cli.Samples.YES;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.testing.Board;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionsTest {
    private static final String CUT_OFF = "1 3 2\nSXD\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve                                   | YES/NO/NO
            solve -j 3 -                            | YES/NO/NO
            solve -o -                              | YES/NO/NO
            solve --path --threads 1                | YES DDDRRUUU/NO/NO
            solve --engine split --split-depth 2    | YES/NO/NO
            solve --engine sweep --rules none       | YES/NO/NO
            solve --rules default,-blocks           | YES/NO/NO
            solve --timeout 1.5m --max-nodes 100000 | YES/NO/NO
            lengths                                 | 2 8/2 8/-
            longest                                 | 8/8/-
            count                                   | 1/0/0
            count --by-length                       | 2:1 8:1/2:1 8:1/-
            longest --path                          | 8 DDDRRUUU/8 DDDRRUUU/-
            """)
    void printsOneLineForEachCase(String command, String lines) {
        assertThat(piped(YES + NO + CUT_OFF + Samples.END, command)).isEqualTo(Ran.ok(lines.replace('/', '\n') + "\n"));
    }

    @Test
    void boardsOfAnySizeMixInOneFile() {
        String large = Board.empty(70, 90).text(5000);

        assertThat(piped(NO + large + YES + large.replace("5000", "6300") + Samples.END, "solve"))
                .isEqualTo(Ran.ok("NO\nYES\nYES\nNO\n"));
    }

    @Test
    void countsAreStringsInJsonSoThatNoReaderRoundsThem() {
        assertThat(piped(YES, "count --format jsonl").out()).contains("\"count\":\"1\",");
        assertThat(piped(YES, "count --by-length --format jsonl").out())
                .contains("\"counts\":{\"2\":\"1\",\"8\":\"1\"},");
    }

    @Test
    void jsonLinesHoldTheEvidence() {
        Ran ran = piped(YES + RING.text(3) + FAULTY, "solve --path --keep-going --format jsonl");

        assertThat(ran.out().replaceAll("\"stage\":\"[a-z-]+\",\"nodes\":\\d+", "WORK"))
                .isEqualTo("""
                {"file":"<stdin>","case":1,"verdict":"YES","walk":"DDDRRUUU",WORK,"reason":null,"v":1}
                {"file":"<stdin>","case":2,"verdict":"NO","walk":null,WORK,"reason":null,"v":1}
                {"file":"<stdin>","case":3,"verdict":"ERROR","walk":null,"stage":null,"nodes":null,"reason":null,"v":1}
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve          | stage,nodes                    | [a-z]+,\\d+
            solve --time   | stage,nodes,nanos              | [a-z]+,\\d+,\\d+
            lengths        | lengths,stage,nodes            | 2 8,[a-z]+,\\d+
            longest --path | longest,bound,walk,stage,nodes | 8,8,DDDRRUUU,[a-z]+,\\d+
            """)
    void csvHasAHeadingAndTheFieldsOfItsQuestion(String command, String fields, String values) {
        assertThat(piped(YES, command + " --format csv").out())
                .matches("file,case,verdict," + fields + ",v\n<stdin>,1,YES," + values + ",1\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void recordsQuoteAnAwkwardFileName(@TempDir Path folder) throws IOException {
        Path file = write(folder.resolve("a,\"b\\.txt"), YES);

        assertThat(tempter("solve --format csv %", file).out()).contains("\"" + folder + "/a,\"\"b\\.txt\",1,");
        assertThat(tempter("lengths --format jsonl %", file).out())
                .contains("/a,\\\"b\\\\.txt\",", "\"lengths\":[2,8]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--max-nodes 5000", "--timeout 200ms"})
    void aCasePastALimitIsUnknownAndCanBeRunAgain(String limit, @TempDir Path folder) {
        Path undecided = folder.resolve("hard.txt");

        piped(RING.text(99) + HARD + RING.text(99), "solve " + BARE + " " + limit + " --undecided %", undecided)
                .ended(3, "NO\nUNKNOWN\nNO\n", "1 case is UNKNOWN");

        assertThat(undecided).hasContent(HARD + "0 0 0\n");
        assertThat(tempter("solve --strict %", undecided)).isEqualTo(Ran.ok("NO\n"));
    }

    @Test
    void pastALimitLongestGivesARangeThatHoldsTheTruth() {
        String truth = piped(HARD, "longest").out().strip();
        Ran ran = piped(HARD, "longest --engine search --rules stretch --max-nodes 5000");

        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.out()).matches("UNKNOWN \\d+\\.\\.\\d+\n");
        String[] words = ran.out().split("[ .\n]+");
        assertThat(Integer.parseInt(truth)).isBetween(Integer.valueOf(words[1]), Integer.valueOf(words[2]));
    }

    @Test
    void aFaultIsGraverThanAnUnknown() {
        piped(HARD + FAULTY, "solve --max-nodes 10 " + BARE).ended(2, "UNKNOWN\n", "<stdin>:11: ");
    }

    @Test
    void statisticsGoToStandardError() {
        Ran ran = piped(YES + RING.text(3), "solve --stats --engine split --rules parity");

        ran.ended(0, "YES\nNO\n", "cases/s", "MB/s", "nodes");
        assertThat(ran.err()).containsPattern("cases split +1\n").containsPattern("parity +1 +50.0%");
    }

    @Test
    void statisticsShareTheProcessorTimeOutAmongTheStages() {
        String cases = Board.empty(4, 20).text(80).repeat(70);

        String times = piped(cases, "count --by-length --stats").err().split("processor time", -1)[1];

        assertThat(times).contains("  reading ", "  sweep ", "  writing ", "whole process");
        assertThat(Pattern.compile("([0-9.]+)%")
                        .matcher(times)
                        .results()
                        .mapToDouble(share -> Double.parseDouble(share.group(1)))
                        .sum())
                .isBetween(99.0, 101.0);
        assertThat(piped(cases, "longest --stats").err()).containsPattern("  lanes +[0-9.]+ s");
    }

    /** The second list is too long for one buffer, so other threads go on with it. */
    @Test
    void statisticsOfWalksCountThem() {
        Ran ran = piped(Board.empty(5, 5).text(24) + Board.empty(6, 6).text(22), "walks --stats -j 3");

        long walks = ran.out().lines().count();
        assertThat(walks).isGreaterThan(100_000);
        assertThat(ran.err()).containsPattern(String.format(Locale.ROOT, "walks +%,d ", walks));
    }

    @Test
    void progressLinesGoToStandardError(@TempDir Path folder) throws IOException {
        tempter("solve --progress 0.000001ms %", write(folder.resolve("cases"), YES))
                .ended(0, "YES\n", "100%  1 cases");
    }

    @Test
    void theHelpPutsWhatABatchNeedsFirstAndListsOnlyWhatIsTaken() {
        assertThat(Ran.tempter("solve --help").out())
                .containsSubsequence(
                        "--path", "--output=", "--timeout", "Large batches:", "--shard", "Research:", "--engine");
        assertThat(Ran.tempter("walks --help").out())
                .contains("--sample")
                .doesNotContain("--retry", "--time ", "--path", "--engine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "lengths", "longest", "count", "walks", "verify", "show"})
    void everyCommandHasHelpWithAnExample(String command) {
        assertThat(tempter("--help").out()).contains("  " + command + " ");
        assertThat(tempter(command + " --help").out()).contains("Usage: tempter " + command, "Example");
    }

    @Test
    void printsItsVersion() {
        assertThat(tempter("--version").out()).matches("tempter \\d+\\.\\d+\\.\\d+\\S*\\R");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                   | Usage
            slove                                | solve
            solve -j 0                           | from 1
            solve -j 1025                        | limit of 1024
            solve --engine luck                  | choose from
            solve --rules luck                   | choose from
            solve --split-depth 0                | at least 1
            solve --engine sweep --split-depth 3 | never splits
            solve --timeout soon                 | such as 500ms
            solve --max-nodes 0                  | positive
            solve --format xml                   | --format
            solve --time                         | needs --format
            solve --resume                       | regular files
            solve -o a --output-dir b            | exclude each other
            solve --output-dir b                 | standard input
            solve - -                            | only once
            lengths --path                       | --path
            count --engine search                | --engine
            show --case 3-1                      | ranges
            show --case 1-5000                   | at most 1000
            verify --timeout 1s a b              | only with --recheck
            """)
    void badUsageIsRefusedWithItsCause(String command, String cause) {
        piped(YES, command).ended(2, "", cause);
    }
}
