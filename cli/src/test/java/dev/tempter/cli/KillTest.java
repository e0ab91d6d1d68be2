package dev.tempter.cli;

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
import static org.assertj.core.api.Assertions.fail;

import dev.tempter.testing.CaseFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kills real processes. Their last case is endless with the options that they get, so none can finish first. */
@DisabledOnOs(OS.WINDOWS)
class KillTest {
    private static final int KILLS = 3;

    @TempDir
    Path folder;

    private Process process;

    @AfterEach
    void leaveNoProcess() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    @ParameterizedTest
    @ValueSource(strings = {"result.txt", "result.zst"})
    void aRunThatIsKilledAtRandomPointsEndsAsAnUnbrokenOne(String name) throws Exception {
        Random random = new Random(name.hashCode());
        String block = String.join("", CaseFiles.easyCases(random, 2000)) + FAULTY;
        Path first = write(folder.resolve("first.gz"), block.repeat(60));
        Path second = write(folder.resolve("second.txt"), block.repeat(90) + HARD);
        Path unbroken = folder.resolve("unbroken-" + name);
        Path result = folder.resolve(name);
        File partial = folder.resolve(name + ".partial").toFile();
        String command = "solve --keep-going --resume -j % -o % % %";
        tempter(command, 2, unbroken, first, second);

        for (int kill = 0; kill < KILLS; kill++) {
            long nearlyAll = Files.size(unbroken) * 3 / 4;
            long target = partial.length() + (long) (random.nextDouble(0.1, 0.6) * (nearlyAll - partial.length()));
            start(command + " " + BARE, random.nextInt(1, 4), result, first, second);
            awaitUntil(() -> partial.length() >= target);
            process.destroyForcibly().waitFor();
            assertThat(result).doesNotExist();
        }
        Ran last = tempter(command, 2, result, first, second);

        assertThat(last.status()).isEqualTo(2);
        assertThat(last.err())
                .as("the first fault is not met again")
                .doesNotContain("first.gz:" + block.lines().count() + ":");
        assertThat(read(result).equals(read(unbroken))).as("the same lines").isTrue();
    }

    @Test
    void aSignalWritesTheFinishedAnswersAndSaysHowFarItGot() throws Exception {
        Path done = write(folder.resolve("done"), NO);
        Path stuck = write(folder.resolve("stuck"), YES + NO + HARD + YES);
        Path results = folder.resolve("results");
        Path partial = results.resolve("stuck.out.partial");
        start("solve -j 1 --output-dir % % % " + BARE, results, done, stuck);
        awaitUntil(() -> partial.toFile().length() == "YES\nNO\n".length());

        process.destroy();

        assertThat(process.waitFor()).as("128 + SIGTERM").isEqualTo(143);
        assertThat(read(folder.resolve("log")))
                .contains("interrupted after case 2 of " + stuck, partial.toString(), "goes on from there");
        Ran resumed = tempter("solve --resume --stats --output-dir % % %", results, done, stuck);
        assertThat(resumed.err()).containsPattern("cases +2  ").contains("only the part after this run resumed");
        assertThat(namesIn(results)).containsExactlyInAnyOrder("done.out", "stuck.out");
        assertThat(results.resolve("stuck.out")).hasContent("YES\nNO\nNO\nYES\n");
    }

    @Test
    void aSignalLeavesNothingOfAGeneratedFile() throws Exception {
        start("gen --preset edge8 --count 1000M -o %", folder.resolve("cases"));
        awaitUntil(() -> folder.resolve("cases.partial").toFile().length() > 0);

        process.destroy();

        assertThat(process.waitFor()).as("128 + SIGTERM").isEqualTo(143);
        assertThat(namesIn(folder)).containsExactly("log");
    }

    @Test
    void aSecondRunOnTheSameResultIsRefusedAndTouchesNothing() throws Exception {
        Path cases = write(folder.resolve("cases"), YES + HARD);
        Path result = folder.resolve("result");
        Path undecided = folder.resolve("undecided");
        String command = "solve --resume --undecided % -o % %";
        start(command + " " + BARE, undecided, result, cases);
        awaitUntil(() -> Files.exists(folder.resolve("result.checkpoint")));
        write(undecided, "kept");

        tempter(command, undecided, result, cases).ended(2, "", "another run is writing");

        assertThat(undecided).hasContent("kept");
        assertThat(result).doesNotExist();
    }

    /** The shard first counts the cases before its own, and has written nothing by then. */
    @Test
    void aResultIsLockedBeforeAnythingIsWritten() throws Exception {
        Path cases = write(folder.resolve("cases.gz"), YES.repeat(50_000));
        byte[] member = Files.readAllBytes(cases);
        for (int copy = 0; copy < 2000; copy++) {
            Files.write(cases, member, StandardOpenOption.APPEND);
        }
        Path result = folder.resolve("result");
        start("solve -j 1 --shard 2/2 % -o %", cases, result);
        awaitUntil(() -> isLocked(folder.resolve(".result.tempter-lock")));

        Ran.piped(NO, "longest -o %", result).ended(2, "", "another run is writing " + result);
        Ran.tempter("gen --count 1 -o %", result).ended(2, "", "another run is writing " + result);
        assertThat(namesIn(folder)).containsExactlyInAnyOrder("cases.gz", "log", ".result.tempter-lock");

        process.destroyForcibly().waitFor();
        assertThat(Ran.piped(NO + Samples.END, "solve -o %", result)).isEqualTo(Ran.ok(""));
        assertThat(namesIn(folder)).containsExactlyInAnyOrder("cases.gz", "log", "result");
    }

    /** The run makes the file a moment before it locks it, and trying the lock here could get in between. */
    private static boolean isLocked(Path lock) {
        return lock.toFile().exists()
                && System.currentTimeMillis() - lock.toFile().lastModified() > 300;
    }

    private void start(String words, Object... files) throws IOException {
        ProcessBuilder builder = Ran.process(words, files);
        builder.command().addAll(1, List.of("-Djava.io.tmpdir=" + folder, "-Dtempter.checkpointMillis=0"));
        process = builder.redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private void awaitUntil(BooleanSupplier condition) throws InterruptedException, IOException {
        while (!condition.getAsBoolean()) {
            if (process.waitFor(1, TimeUnit.MILLISECONDS)) {
                fail("the run ended early: " + read(folder.resolve("log")));
            }
        }
    }
}
