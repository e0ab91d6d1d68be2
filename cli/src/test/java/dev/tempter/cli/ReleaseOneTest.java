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

/** Files that release 1 wrote. They must open, whole, for ever, so they are never written again. */
class ReleaseOneTest {
    @ParameterizedTest
    @CsvSource({
        "solve.text, 3", "solve.jsonl, 3", "solve.csv, 3",
        "longest.text, 4", "longest.jsonl, 4", "longest.csv, 4"
    })
    void everyWalkOfAResultIsReplayed(String name, int walks) {
        Ran ran = Ran.tempter("verify % %", stored("cases.txt"), stored(name));

        assertThat(ran.out()).contains(" 6  cases", " " + walks + "  proved: walks replayed", " 0  faults");
        assertThat(ran.status()).isZero();
    }

    @Test
    void recordsWithTimesAndLimitsAreRead() {
        Ran ran = Ran.tempter("verify --recheck % %", stored("cases.txt"), stored("limited.jsonl"));

        assertThat(ran.out())
                .contains(" 1  proved", " 2  confirmed", " 3  not checked: UNKNOWN or ERROR", " 0  faults");
        assertThat(ran.status()).isZero();
    }

    /** The checkpoint holds the input's name as it was typed, so this needs a process in the same folder. */
    @Test
    void aStoppedRunGoesOnAfterItsPartialFile(@TempDir Path folder) throws IOException, InterruptedException {
        for (String name : List.of("stopped.txt", "stopped.csv.partial", "stopped.csv.checkpoint")) {
            Files.copy(stored(name), folder.resolve(name));
        }
        Files.setLastModifiedTime(folder.resolve("stopped.txt"), FileTime.from(Instant.parse("2026-01-01T00:00:00Z")));

        Process resumed = Ran.process("solve --resume --path --format csv stopped.txt -o stopped.csv")
                .directory(folder.toFile())
                .start();

        assertThat(resumed.waitFor()).isZero();
        String result = Samples.read(folder.resolve("stopped.csv"));
        assertThat(result).startsWith(Samples.read(stored("stopped.csv.partial")));
        assertThat(result.lines().skip(3))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("stopped.txt,3,NO,"),
                        line -> assertThat(line).startsWith("stopped.txt,4,YES,R,"));
    }

    private static Path stored(String name) {
        return Samples.resource("release-1/" + name);
    }
}
