package dev.tempter.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.bench.result.ResultsFile;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Studies that release 1 saved. They must open, whole, for ever, so they are never written again. */
class ReleaseOneTest {
    @ParameterizedTest
    @ValueSource(strings = {"run.json", "scale.json", "ablate.json", "baseline.json"})
    void aStudyLosesNothingWhenReadAndCanBeComparedAndDrawn(String name) throws Exception {
        Path file = stored(name);

        assertThat(ResultsFile.json(ResultsFile.read(file)).lines().map(ReleaseOneTest::field))
                .containsSubsequence(Files.readAllLines(file).stream()
                        .map(ReleaseOneTest::field)
                        .toList());
        assertThat(Ran.command("bench", "compare", file, file).output()).contains("1.00");
        assertThat(Ran.command("bench", "report", file).output()).contains("data-chart");
    }

    @Test
    void aStudyStillGivesItsCsv() throws Exception {
        assertThat(stored("run.csv")).hasContent(ResultsFile.csv(ResultsFile.read(stored("run.json"))));
    }

    private static String field(String line) {
        return line.strip().replaceFirst(",$", "");
    }

    private static Path stored(String name) throws URISyntaxException {
        return Path.of(ReleaseOneTest.class.getResource("release-1/" + name).toURI());
    }
}
