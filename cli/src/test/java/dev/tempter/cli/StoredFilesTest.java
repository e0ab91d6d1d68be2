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
    @ParameterizedTest
    @CsvSource({
        "1, solve.text, 3", "2, solve.text, 3", "1, solve.jsonl, 3", "2, solve.jsonl, 3", "1, solve.csv, 3",
                "2, solve.csv, 3",
        "1, longest.text, 4", "2, longest.text, 4", "1, longest.jsonl, 4", "2, longest.jsonl, 4", "1, longest.csv, 4",
                "2, longest.csv, 4"
    })
    void everyWalkOfAResultIsReplayed(int release, String name, int walks) {
        Ran ran = Ran.tempter("verify % %", stored(release, "cases.txt"), stored(release, name));

        assertThat(ran.out()).contains(" 6  cases", " " + walks + "  proved: walks replayed", " 0  faults");
        assertThat(ran.status()).isZero();
    }

    @Test
    void recordsWithTimesAndLimitsAreRead() {
        Ran ran = Ran.tempter("verify --recheck % %", stored(1, "cases.txt"), stored(1, "limited.jsonl"));

        assertThat(ran.out()).contains(" 1  proved", " 2  confirmed", " 2  left open", " 1  no answer", " 0  faults");
        assertThat(ran.status()).isEqualTo(3);
    }

    /** The checkpoint holds the input's name as it was typed, so this needs a process in the same folder. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aStoppedRunGoesOnAfterItsPartialFile(int release, @TempDir Path folder)
            throws IOException, InterruptedException {
        for (String name : List.of("stopped.txt", "stopped.csv.partial", "stopped.csv.checkpoint")) {
            Files.copy(stored(release, name), folder.resolve(name));
        }
        Files.setLastModifiedTime(folder.resolve("stopped.txt"), FileTime.from(Instant.parse("2026-01-01T00:00:00Z")));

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
    @ValueSource(strings = {"walks.text", "walks.jsonl", "walks.csv"})
    void aListOfWalksIsComplete(String name) {
        Ran ran = Ran.tempter("verify --complete % %", stored(2, "listed.txt"), stored(2, name));

        assertThat(ran.out()).contains(" 6  proved", " 0  faults");
        assertThat(ran.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"identified.jsonl", "identified.csv"})
    void resultsWithIdsAreRead(String name) {
        Ran ran = Ran.tempter("verify --input-format jsonl % %", stored(2, "records.jsonl"), stored(2, name));

        assertThat(ran.out()).contains(" 2  cases", " 1  proved", " 0  faults");
    }

    private static Path stored(int release, String name) {
        return Samples.resource("release-" + release + "/" + name);
    }
}
