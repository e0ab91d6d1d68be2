package dev.tempter.cli;

import static dev.tempter.cli.Ran.piped;
import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.BARE;
import static dev.tempter.cli.Samples.FAULTY;
import static dev.tempter.cli.Samples.HARD;
import static dev.tempter.cli.Samples.NO;
import static dev.tempter.cli.Samples.YES;
import static dev.tempter.cli.Samples.namesIn;
import static dev.tempter.cli.Samples.read;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputsTest {
    @TempDir
    Path folder;

    private Path cases;
    private Path result;

    @BeforeEach
    void writeCases() throws IOException {
        cases = write(folder.resolve("cases.txt"), YES + NO + Samples.END);
        result = folder.resolve("result");
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.txt", "out.gz", "out.zst"})
    void aFinishedResultIsCompressedByItsNameAndLeavesNothingElse(String name) throws IOException {
        Path out = folder.resolve(name);

        assertThat(tempter("solve -o % % %", out, cases, cases)).isEqualTo(Ran.ok(""));
        assertThat(read(out)).isEqualTo("YES\nNO\nYES\nNO\n");
        assertThat(namesIn(folder)).containsExactlyInAnyOrder("cases.txt", name);

        assertThat(piped("0 0 0", "solve -o %", out)).isEqualTo(Ran.ok(""));
        assertThat(read(out)).isEmpty();

        tempter("solve --format csv -o % % %", out, cases, cases);
        assertThat(read(out)).startsWith("file,case,").hasLineCount(5);
    }

    @Test
    void anUnfinishedRunKeepsItsAnswersAndTheEarlierResult() throws IOException {
        write(result, "earlier");

        piped(YES + FAULTY, "solve -o %", result).ended(2, "", "<stdin>:7: ", "result.partial");

        assertThat(result).hasContent("earlier");
        assertThat(folder.resolve("result.partial")).hasContent("YES\n");
    }

    @Test
    void withKeepGoingAResultAppearsOnlyIfEveryCaseHasItsLine() {
        piped(YES + "S.D\n", "solve --keep-going -o %", result).ended(2, "", "result.partial");
        assertThat(result).doesNotExist();

        piped(YES + FAULTY, "solve --keep-going -o %", result).ended(2, "", "(case 2)");
        assertThat(result).hasContent("YES\nERROR\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void anOutputFolderGetsAResultForEachInput(int threads) throws IOException {
        Path packed = write(folder.resolve("more.txt.zst"), NO + Samples.END);

        assertThat(tempter("solve -j % --output-dir % % %", threads, result, cases, packed))
                .isEqualTo(Ran.ok(""));

        assertThat(namesIn(result)).hasSize(2);
        assertThat(result.resolve("cases.txt.out")).hasContent("YES\nNO\n");
        assertThat(result.resolve("more.txt.out")).hasContent("NO\n");
    }

    @Test
    void aFailureOnALaterInputIsReportedThoughItCancelsAnEarlierOne() throws IOException {
        Path endless = write(folder.resolve("endless"), HARD);
        Path noRoomForSideFiles = write(folder.resolve("n".repeat(237)), YES);

        tempter("solve -j 2 " + BARE + " --output-dir % % %", result, endless, noRoomForSideFiles)
                .ended(4, "", "n.out: cannot write");
    }

    @Test
    void twoInputsMayNotShareAResult() throws IOException {
        Path twin = write(folder.resolve("cases.txt.gz"), NO);

        tempter("solve --output-dir % % %", result, cases, twin).ended(2, "", "would both be answered");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve -o", "solve --undecided", "show -o"})
    @DisabledOnOs(OS.WINDOWS)
    void noOutputMayOverwriteAnInputByAnyOfItsNames(String command) throws IOException {
        Path soft = Files.createSymbolicLink(folder.resolve("soft"), cases);
        Path hard = Files.createLink(folder.resolve("hard"), cases);

        for (Path name : List.of(cases, soft, hard)) {
            tempter(command + " % %", name, cases).ended(2, "", "would overwrite the input");
        }
        assertThat(cases).hasContent(YES + NO + Samples.END);
    }

    @Test
    void aShardMayNotOverwriteAnInputOfAnotherShard() throws IOException {
        Path second = write(folder.resolve("second"), YES + NO + Samples.END);

        tempter("solve --shard 1/2 % % -o %", cases, second, second).ended(2, "", "would overwrite the input");
        assertThat(second).hasContent(YES + NO + Samples.END);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lengths -o", "lengths --undecided", "show --steps 1 -o"})
    void noOutputMayOverwriteTheMapOfAPipedScenario(String command) throws IOException {
        String text = "type octile\nheight 1\nwidth 2\nmap\n..\n";
        Path map = write(folder.resolve("m.map"), text);

        piped("version 1\n0\t" + map + "\t2\t1\t0\t0\t1\t0\t1\n", command + " %", map)
                .ended(2, "", "would overwrite the input");
        assertThat(map).hasContent(text);
        assertThat(namesIn(folder)).containsExactlyInAnyOrder("cases.txt", "m.map");
    }

    @ParameterizedTest
    @CsvSource({"csv, empty", "jsonl, empty", "jsonl, empty.gz"})
    void recordsWithNoBytesReplaceNoResult(String format, String name) throws IOException {
        Path empty = write(folder.resolve(name), "");
        assertThat(tempter("solve --input-format % % -o %", format, empty, result))
                .isEqualTo(Ran.ok(""));
        assertThat(result).isEmptyFile();
        write(result, "earlier");

        tempter("solve --input-format % % -o %", format, empty, result).ended(2, "", "the input is empty");
        assertThat(result).hasContent("earlier");
        assertThat(namesIn(folder)).containsExactlyInAnyOrder("cases.txt", name, "result");
    }

    @Test
    void anInputThatHasThePartialFilesNameIsLeftAlone() throws IOException {
        Path input = write(folder.resolve("result.partial"), YES + Samples.END);

        assertThat(tempter("solve -o % %", result, input)).isEqualTo(Ran.ok(""));
        assertThat(input).hasContent(YES + Samples.END);
    }

    @Test
    void anUnusableOutputIsRefusedBeforeAnyWork() {
        tempter("solve -o % %", folder, cases).ended(2, "", "it is a folder");
        tempter("solve -o % %", result.resolve("out"), cases).ended(2, "", "cannot write");
        tempter("solve -o % --undecided % %", result, result, cases).ended(2, "", "is named twice");
    }

    @Test
    void undecidedCasesAreGatheredFromAllResults() throws IOException {
        Path first = write(folder.resolve("first"), HARD + YES);
        Path second = write(folder.resolve("second"), HARD);
        Path undecided = folder.resolve("undecided");

        tempter("solve --max-nodes 999 " + BARE + " --output-dir % --undecided % % %", result, undecided, first, second)
                .ended(3, "", "2 cases are UNKNOWN");

        assertThat(undecided).hasContent(HARD + HARD + "0 0 0\n");
        assertThat(namesIn(result)).containsExactlyInAnyOrder("first.out", "second.out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "show", "--help", "--version", "solve --help", "bench run --help"})
    void aClosedPipeEndsQuietlyButAFullDiskDoesNot(String command) {
        assertThat(Ran.unwritable("Broken pipe", YES, command)).isEqualTo(Ran.ok(""));
        Ran.unwritable("No space left on device", YES, command).ended(4, "", "<stdout>: cannot write: No space left");
    }

    @Test
    void aClosedPipeDoesNotReportTheCasesThatItCutShort() throws IOException {
        String longCases = Files.readString(Path.of("..", "examples", "large.txt"));

        assertThat(Ran.unwritable("Broken pipe", longCases, "longest -j 8")).isEqualTo(Ran.ok(""));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDeviceIsWrittenDirectly() {
        assertThat(tempter("solve -o /dev/null %", cases)).isEqualTo(Ran.ok(""));
        tempter("solve -o /dev/full %", cases).ended(4, "", "/dev/full: cannot write");
    }
}
