package dev.tempter.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.bench.report.Comparison;
import dev.tempter.bench.report.Lineup;
import dev.tempter.bench.report.Page;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.bench.result.SavedJson;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
        assertThat(new Comparison(ResultsFile.read(file), ResultsFile.read(file), null).text())
                .contains("1.00");
        assertThat(Page.html(Lineup.of(Map.of(name, ResultsFile.read(file)), null), Map.of()))
                .contains("data-chart");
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
        assertThat(Page.html(
                        List.of(),
                        Map.of("trace", SavedJson.read(stored("2/trace.json")).asTrace())))
                .contains("data-chart");
    }

    @Test
    void aComparisonKeepsItsFields() throws Exception {
        Path run = stored("2/run.json");

        assertThat(new Comparison(ResultsFile.read(run), ResultsFile.read(run), null)
                        .json()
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
