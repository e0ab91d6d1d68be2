package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.FAULTY;
import static dev.tempter.cli.Samples.NO;
import static dev.tempter.cli.Samples.YES;
import static dev.tempter.cli.Samples.resource;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvFileSource(resources = "ordinary/expected.tsv", delimiter = '\t')
    void readsFilesAsPeopleSaveThem(String name, String answers) {
        assertThat(tempter("solve %", resource("ordinary/" + name)).apartFromNoteOnEnd())
                .isEqualTo(Ran.ok(answers.replace(' ', '\n') + "\n"));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "broken/expected.tsv", delimiter = '\t')
    void aFaultIsPlacedAfterTheAnswersBeforeIt(String name, String answer, String possibleLines) {
        Ran ran = tempter("solve %", resource("broken/" + name));

        ran.ended(2, answer + "\n", name);
        assertThat(ran.err()).hasLineCount(1).containsPattern(name + ":(" + possibleLines.replace(' ', '|') + "): ");
    }

    @Test
    void keepGoingKeepsEachLineWithItsCase() {
        piped(YES + FAULTY + NO, "solve --keep-going").ended(2, "YES\nERROR\nNO\n", "<stdin>:7: ", "(case 2)");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void onlyKeepGoingReadsTheFilesAfterAFault(int threads) throws IOException {
        Path lost = write(folder.resolve("lost"), YES + "S.D\n" + YES);
        Path sound = write(folder.resolve("sound"), NO);

        tempter("solve -j % % %", threads, lost, sound).ended(2, "YES\n", "lost:6: ");
        tempter("solve --keep-going -j % % %", threads, lost, sound).ended(2, "YES\nNO\n", "this file stops");
    }

    @Test
    void strictNoticesAFileThatIsCutBetweenCases() {
        assertThat(piped(YES + "0 0 0\n", "solve --strict")).isEqualTo(Ran.ok("YES\n"));
        piped(YES, "solve --strict").ended(2, "YES\n", "without 0 0 0");
        piped(YES.replace('X', '#') + "0 0 0\n", "solve --strict").ended(2, "", "<stdin>:3: ");
    }

    @Test
    void joinedFilesNeedConcatenatedExceptThatATerminalStops() {
        String joined = YES + "0 0 0\n" + NO + "0 0 0\n";

        piped(joined, "solve").ended(2, "YES\n", "<stdin>:7: ", "--concatenated");
        assertThat(piped(joined, "solve --concatenated")).isEqualTo(Ran.ok("YES\nNO\n"));
        assertThat(Ran.onTerminal(joined, "solve")).isEqualTo(Ran.ok("YES\n"));
    }

    @Test
    void anEmptyInputIsAFaultButABatchOfNoCasesIsNot() throws IOException {
        tempter("solve %", write(folder.resolve("empty"), "")).ended(2, "", "empty:1: the input is empty");
        assertThat(piped("0 0 0", "solve")).isEqualTo(Ran.ok(""));
        assertThat(piped("", "solve --input-format jsonl")).isEqualTo(Ran.ok(""));
        assertThat(piped("", "solve --input-format csv")).isEqualTo(Ran.ok(""));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 9})
    void manyPartsAreAnsweredInTheOrderGiven(int threads) throws IOException {
        List<Object> words = new ArrayList<>(List.of(threads));
        StringBuilder expected = new StringBuilder();
        for (int part = 0; part < 12; part++) {
            int size = (12 - part) * 500;
            words.add(write(
                    folder.resolve(part + List.of(".txt", ".gz", ".zst").get(part % 3)),
                    YES.repeat(size) + NO + Samples.END));
            expected.append("YES\n".repeat(size)).append("NO\n");
        }

        assertThat(tempter("solve -j %" + " %".repeat(12), words.toArray())).isEqualTo(Ran.ok(expected.toString()));
    }

    @Test
    void allInputsAreCheckedBeforeAnyIsAnswered() throws IOException {
        Path sound = write(folder.resolve("sound"), YES);

        tempter("solve % %", sound, folder.resolve("absent")).ended(2, "", "absent: no such file");
        tempter("solve % %", sound, folder).ended(2, "", "is a folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cases.gz", "cases.zst"})
    void aCorruptMemberIsReportedAfterTheAnswersBeforeIt(String name) throws IOException {
        Path archive = write(folder.resolve(name), YES + NO);
        Files.write(archive, Arrays.copyOf(Files.readAllBytes(archive), 10), StandardOpenOption.APPEND);

        tempter("solve %", archive).ended(2, "YES\nNO\n", name + ": ", "corrupt");
    }

    @ParameterizedTest
    @CsvSource({
        "fd377a585a00, xz data",
        "425a68393141, bzip2 data",
        "504b03040a00, zip data",
        "28b52ffd00a8010000, --long=31"
    })
    void anArchiveThatCannotBeReadIsNamed(String hex, String said) throws IOException {
        Path archive = Files.write(folder.resolve("cases"), HexFormat.of().parseHex(hex));

        tempter("solve %", archive).ended(2, "", "cases: ", said);
    }

    @Test
    void aCommentInsideACaseIsExplained() {
        piped("1 2 1 // first\nSD\n", "solve").ended(2, "", "<stdin>:1: ", "only between cases");
    }

    @Test
    void aFileWithNoCommandSuggestsSolve() throws IOException {
        tempter("%", write(folder.resolve("cases"), YES)).ended(2, "", "Did you mean: tempter solve ");
    }

    @ParameterizedTest
    @CsvSource({"1 2 1 SD, 1", "1 2 1 SD 0 0 0, 0", "1 1 2 1 SD, 0", "1 1 2 1 SD 0 0 0 1 2 1 SD, 1"})
    void anInputWithNeitherTerminatorNorCountMayBeCutShort(String text, int notes) throws IOException {
        Ran ran = tempter("solve --concatenated % -o %", write(folder.resolve("cases"), text), folder.resolve("out"));

        assertThat(ran.err().lines()).hasSize(notes).allMatch(line -> line.contains("without 0 0 0"));
        assertThat(ran.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1f8b0800000000000003", "504b03040a00", "0001020304"})
    void withKeepGoingAnUnreadableInputStopsOnlyItself(String hex) throws IOException {
        Path damaged = Files.write(folder.resolve("damaged"), HexFormat.of().parseHex(hex));
        Path sound = write(folder.resolve("sound"), NO + Samples.END);
        Path results = folder.resolve("results");

        tempter("solve % % %", sound, damaged, sound).ended(2, "NO\n", "damaged: ");
        tempter("solve --keep-going % % %", sound, damaged, sound).ended(2, "NO\nNO\n", "damaged: ");
        tempter("solve --keep-going --shard 1/9 % %", damaged, sound).ended(2, "", "damaged: ");
        tempter("solve --keep-going % % --output-dir %", damaged, sound, results)
                .ended(2, "", "damaged: ");
        assertThat(results.resolve("sound.out")).hasContent("NO\n");
        assertThat(results.resolve("damaged.out")).doesNotExist();
    }
}
