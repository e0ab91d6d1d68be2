package dev.tempter.cli;

import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.HARD;
import static dev.tempter.cli.Samples.NO;
import static dev.tempter.cli.Samples.YES;
import static dev.tempter.cli.Samples.namesIn;
import static dev.tempter.cli.Samples.read;
import static dev.tempter.cli.Samples.resource;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Resuming from a checkpoint that version 1 wrote when a run was stopped in the hard case. It must keep opening. */
class ResumeTest {
    private static final int EASY_CASES = 70_000;
    private static final String EASY_LINES = "YES\n".repeat(EASY_CASES);

    @TempDir
    Path folder;

    private Path cases;
    private Path result;
    private Path partial;
    private Path checkpoint;

    @BeforeEach
    void restoreTheStoppedRun() throws IOException {
        cases = folder.resolve("cases");
        writeCases((EASY_CASES + 2) + "\n" + "1 2 1\nSD\n".repeat(EASY_CASES) + HARD + YES);
        result = folder.resolve("result");
        partial = write(folder.resolve("result.partial"), EASY_LINES + "half a li");
        checkpoint = Files.copy(resource("version-1.checkpoint"), folder.resolve("result.checkpoint"));
    }

    @Test
    void answersOnlyWhatIsLeftOnAnyNumberOfThreads() {
        Ran ran = resume("-j 3 --stats");

        assertThat(ran.err()).containsPattern("cases +2  ");
        assertThat(ran.status()).isZero();
        assertThat(result).hasContent(EASY_LINES + "NO\nYES\n");
        assertThat(namesIn(folder)).containsExactlyInAnyOrder("cases", "result");
    }

    @Test
    void recallsTheFaultsOfTheEarlierRun() throws IOException {
        write(
                checkpoint,
                read(checkpoint).replace("faults=0", "faults=2").replace("solve text", "solve text keep-going"));

        resume("--keep-going").ended(2, "", "before this run resumed: 2");
    }

    @Test
    void startsAfreshWithNoCheckpoint() throws IOException {
        Files.delete(checkpoint);

        assertThat(resume("")).isEqualTo(Ran.ok(""));
        assertThat(result).hasContent(EASY_LINES + "NO\nYES\n");
    }

    @Test
    void goesOnWithoutTheOptionAndSaysSo() throws IOException {
        write(partial, EASY_LINES.replaceFirst("YES", "yes"));

        tempter("solve -o % %", result, cases).ended(0, "", "going on from " + checkpoint);

        assertThat(result).content().startsWith("yes\n").endsWith("YES\nNO\nYES\n");
    }

    @Test
    void anotherRunLeavesThisOneResumableUntilItHasFinished() throws IOException {
        Path other = write(folder.resolve("other"), NO + Samples.FAULTY);
        tempter("solve -o % %", result, other).ended(2, "", "result.partial-2");

        resume("").ended(0, "", "after the " + EASY_CASES + " cases");

        assertThat(result).hasContent(EASY_LINES + "NO\nYES\n");
        assertThat(namesIn(folder)).containsExactlyInAnyOrder("cases", "other", "result");
    }

    @Test
    void startsAfreshWithoutTheOptionWhereTheCheckpointDoesNotMatch() throws IOException {
        writeCases(NO + "0 0 0\n");

        assertThat(tempter("solve -o % %", result, cases))
                .isEqualTo(
                        new Ran(0, "", checkpoint + ": cannot resume: the input has changed since the checkpoint\n"));

        assertThat(result).hasContent("NO\n");
        assertThat(namesIn(folder)).containsExactlyInAnyOrder("cases", "result");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--path", "--format csv", "--keep-going", "--strict", "--concatenated"})
    void refusesOptionsThatChangeTheOutput(String option) {
        isRefused(option, "the options have changed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--timeout 1m", "--max-nodes 1G"})
    void theLimitsMayChange(String limit) throws IOException {
        write(checkpoint, read(checkpoint).replace("solve text", "solve text timeout\\=5000000000ns max-nodes\\=9"));

        resume(limit).ended(0, "", "after the " + EASY_CASES + " cases");
        assertThat(result).hasContent(EASY_LINES + "NO\nYES\n");
    }

    @Test
    void saysWhyItStartsAfreshOnAPipeOrWithOtherOptions() throws IOException {
        Ran.piped(Samples.FAULTY, "solve -o %", result).ended(2, "", "cannot resume: a pipe cannot be read again");
        tempter("solve --keep-going -o % %", result, cases)
                .ended(0, "", "from [solve text] to [solve text keep-going]");
    }

    @Test
    void refusesAnInputThatChangedThoughItsSizeAndTimeDidNot() throws IOException {
        writeCases(read(cases).replace(YES, NO));

        isRefused("", "the input has changed");
    }

    @Test
    void refusesAPartialFileThatLostLines() throws IOException {
        write(partial, "YES\n");

        isRefused("", "shorter than the checkpoint");
    }

    @ParameterizedTest
    @CsvSource({
        "version=1, version=2, newer Tempter",
        "phase=CASES, phase=, damaged",
        "offset=, offset=-, damaged",
        "input=0, input=5, damaged"
    })
    void refusesACheckpointThatItCannotUnderstand(String sound, String changed, String cause) throws IOException {
        write(checkpoint, read(checkpoint).replace(sound, changed));

        isRefused("", cause);
    }

    private void isRefused(String options, String cause) {
        long before = partial.toFile().length();

        resume(options).ended(2, "", "result.checkpoint: ", cause);

        assertThat(partial).hasSize(before);
        assertThat(checkpoint).exists();
        assertThat(result).doesNotExist();
    }

    private Ran resume(String options) {
        return tempter("solve --resume " + options + " -o % %", result, cases);
    }

    private void writeCases(String text) throws IOException {
        Files.setLastModifiedTime(write(cases, text), FileTime.from(Instant.parse("2026-01-01T00:00:00Z")));
    }
}
