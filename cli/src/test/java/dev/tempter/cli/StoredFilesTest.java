package dev.tempter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that earlier releases wrote. They must open, whole, for ever, so they are never written again. */
class StoredFilesTest {
    private static final FileTime STOPPED_AT = FileTime.from(Instant.parse("2026-01-01T00:00:00Z"));

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyWalkOfAResultIsReplayedAndEveryLineIsKept(int release) throws IOException {
        Path cases = stored(release, "cases.txt");
        for (String question : List.of("solve", "longest")) {
            for (String format : List.of("text", "jsonl", "csv")) {
                Path results = stored(release, question + "." + format);
                Ran ran = Ran.tempter("verify % %", cases, results);
                Ran retried = Ran.tempter(question + " --path --keep-going --retry % %", results, cases);

                int walks = question.equals("solve") ? 3 : 4;
                assertThat(ran.out()).contains(" 6  cases", " " + walks + "  proved: walks replayed", " 0  faults");
                assertThat(ran.status()).isZero();
                assertThat(decidedLines(retried.out()))
                        .isEqualTo(decidedLines(Samples.read(results)))
                        .isNotEmpty();
            }
        }
    }

    private static List<String> decidedLines(String result) {
        return result.replace("\"reason\":null,", "")
                .lines()
                .filter(line -> !line.contains("ERROR"))
                .toList();
    }

    @Test
    void aRetryGivesEveryJsonLineItsReason() {
        Ran ran = Ran.tempter(
                "solve --path --keep-going --retry % %", stored(3, "limited.jsonl"), stored(3, "cases.txt"));

        assertThat(ran.out().lines()).hasSize(6).allMatch(line -> line.endsWith(",\"reason\":null,\"v\":1}"));
    }

    @Test
    void aStoppedShardGoesOn(@TempDir Path folder) throws IOException {
        for (String name : List.of("stopped.txt", "listed.txt", "shard.txt.partial", "shard.txt.checkpoint")) {
            Files.copy(stored(3, name), folder.resolve(name));
        }
        Path cases = Files.setLastModifiedTime(folder.resolve("stopped.txt"), STOPPED_AT);

        Ran.tempter(
                        "solve --resume --shard 1/2 % % -o %",
                        cases, folder.resolve("listed.txt"), folder.resolve("shard.txt"))
                .ended(0, "", "after the 2 cases");
        assertThat(folder.resolve("shard.txt")).hasContent("YES\nNO\nNO\n");
    }

    @Test
    void recordsWithTimesAndLimitsAreRead() {
        Ran ran = Ran.tempter("verify --recheck % %", stored(1, "cases.txt"), stored(1, "limited.jsonl"));

        assertThat(ran.out()).contains(" 1  proved", " 2  confirmed", " 2  left open", " 1  no answer", " 0  faults");
        assertThat(ran.status()).isEqualTo(3);
    }

    /** The checkpoint holds the input's name as it was typed, so this needs a process in the same folder. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aStoppedRunGoesOnAfterItsPartialFile(int release, @TempDir Path folder)
            throws IOException, InterruptedException {
        for (String name : List.of("stopped.txt", "stopped.csv.partial", "stopped.csv.checkpoint")) {
            Files.copy(stored(release, name), folder.resolve(name));
        }
        Files.setLastModifiedTime(folder.resolve("stopped.txt"), STOPPED_AT);

        Process resumed = Ran.process("solve --resume --path --format csv stopped.txt -o stopped.csv")
                .directory(folder.toFile())
                .start();

        assertThat(resumed.waitFor()).isZero();
        String result = Samples.read(folder.resolve("stopped.csv"));
        assertThat(result).startsWith(Samples.read(stored(release, "stopped.csv.partial")));
        assertThat(result.lines().skip(3))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("stopped.txt,3,NO,"),
                        line -> assertThat(line).startsWith("stopped.txt,4,YES,R,"));
    }

    @ParameterizedTest
    @CsvSource({"2, walks.text", "2, walks.jsonl", "2, walks.csv", "3, walks.text", "3, walks.jsonl", "3, walks.csv"})
    void aListOfWalksIsComplete(int release, String name) {
        Ran ran = Ran.tempter("verify --complete % %", stored(release, "listed.txt"), stored(release, name));

        assertThat(ran.out()).contains(" 6  proved", " 0  faults");
        assertThat(ran.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"2, identified.jsonl", "2, identified.csv", "3, identified.jsonl", "3, identified.csv"})
    void resultsWithIdsAreRead(int release, String name) {
        Ran ran =
                Ran.tempter("verify --input-format jsonl % %", stored(release, "records.jsonl"), stored(release, name));

        assertThat(ran.out()).contains(" 2  cases", " 1  proved", " 0  faults");
    }

    private static Path stored(int release, String name) {
        return Samples.resource("release-" + release + "/" + name);
    }
}
