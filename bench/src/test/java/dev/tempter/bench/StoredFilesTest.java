package dev.tempter.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.bench.result.ResultsFile;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Studies that earlier releases saved. They must open, whole, for ever, so they are never written again. */
class StoredFilesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1/run.json",
                "1/scale.json",
                "1/ablate.json",
                "1/baseline.json",
                "2/run.json",
                "2/scale.json",
                "2/ablate.json",
                "2/score.json"
            })
    void aStudyLosesNothingWhenReadAndCanBeComparedAndDrawn(String name) throws Exception {
        Path file = stored(name);

        assertThat(ResultsFile.json(ResultsFile.read(file)).lines().map(StoredFilesTest::field))
                .containsSubsequence(Files.readAllLines(file).stream()
                        .map(StoredFilesTest::field)
                        .toList());
        assertThat(Ran.command("bench", "compare", file, file).output()).contains("1.00");
        assertThat(Ran.command("bench", "report", file).output()).contains("data-chart");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aStudyStillGivesItsCsv(int release) throws Exception {
        String csv = ResultsFile.csv(ResultsFile.read(stored(release + "/run.json")));

        // Version 2 adds a last column.
        assertThat(stored(release + "/run.csv"))
                .hasContent(csv.replaceAll("(?m)^2,", "1,").replaceAll("(?m),[^,\n]*$", ""));
    }

    @Test
    void aTraceIsDrawn() throws Exception {
        assertThat(Ran.command("bench", "report", stored("2/trace.json")).output())
                .contains("data-chart");
    }

    @Test
    void aComparisonKeepsItsFields() throws Exception {
        Path run = stored("2/run.json");

        assertThat(Ran.command("bench", "compare", "--json", run, run)
                        .output()
                        .lines()
                        .map(StoredFilesTest::field))
                .containsSubsequence(Files.readAllLines(stored("2/comparison.json")).stream()
                        .map(StoredFilesTest::field)
                        .toList());
    }

    private static String field(String line) {
        return line.strip().replaceFirst(",$", "");
    }

    private static Path stored(String name) throws URISyntaxException {
        return Path.of(StoredFilesTest.class.getResource("release-" + name).toURI());
    }
}
