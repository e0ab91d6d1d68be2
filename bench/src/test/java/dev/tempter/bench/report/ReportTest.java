package dev.tempter.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tempter.bench.result.Fork;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Ratio;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.bench.result.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static Results results(String workload, String rules, double timeouts, double... forkSeconds) {
        List<Fork> forks = Arrays.stream(forkSeconds)
                .mapToObj(seconds -> new Fork(List.of(seconds), Map.of(Metric.UNKNOWN, timeouts)))
                .toList();
        Measurement measurement = new Measurement(
                new Measurement.Cases(workload, 10, 100, "00"),
                "batch",
                new Variant(Variant.Mode.BATCH, "auto", rules, 1, 0, 0),
                forks,
                null);
        return new Results(
                Results.FORMAT,
                Results.VERSION,
                Results.Kind.RUN,
                "today",
                Map.of("cpu", workload),
                Map.of(),
                "0",
                List.of(measurement),
                List.of(),
                List.of(),
                null);
    }

    private static Results timed(double... forkSeconds) {
        return results("judge", "default", 0, forkSeconds);
    }

    private static String finding(Results before, Results after) {
        return new Comparison(before, after, null).times().rows().get(0).get(5);
    }

    @Test
    void theIntervalIsWelchsOnLogarithms() {
        // The logarithms have means 1 and 3 and variance 1; Student's t for 4 degrees of freedom is 2.7764.
        Ratio ratio = Ratio.of(
                DoubleStream.of(0, 1, 2).map(Math::exp).toArray(),
                DoubleStream.of(2, 3, 4).map(Math::exp).toArray(),
                false,
                0.05);
        assertThat(Math.log(ratio.value())).isCloseTo(2, within(1e-9));
        assertThat(Math.log(ratio.high())).isCloseTo(2 + 2.7764 * Math.sqrt(2.0 / 3), within(1e-3));
    }

    @Test
    void tellsChangesFromNoise() {
        Results base = timed(1.00, 1.04, 0.97);
        assertThat(finding(base, timed(1.10, 0.95, 1.20))).isEqualTo("noise");
        assertThat(finding(base, timed(2.00, 2.10, 1.90))).isEqualTo("slower");
        assertThat(finding(base, timed(0.50, 0.52, 0.49))).isEqualTo("faster");
        assertThat(finding(timed(1, 1), timed(1.02, 1.02))).isEqualTo("noise");
        assertThat(finding(base, timed(5))).isEqualTo("untested");
    }

    @Test
    void warnsWhenTheJvmsDisagree() {
        assertThat(Tables.of(timed(1, 2)).get(0).notes()).contains(Tables.UNSTEADY);
        assertThat(Tables.of(timed(1, 1.05)).get(0).notes()).doesNotContain(Tables.UNSTEADY);
        assertThat(new Comparison(timed(1, 1), timed(1, 2), null).times().notes())
                .contains(Tables.UNSTEADY);
    }

    @Test
    void aTimeoutNeverPassesForSpeed() {
        assertThat(finding(timed(1, 1), results("judge", "default", 1, 0.5, 0.5)))
                .isEqualTo("untested");
        assertThat(finding(timed(1, 1), results("judge", "default", 1, 2, 2))).isEqualTo("slower");
    }

    @Test
    void aSpeedThatALimitHasRaisedIsMarked() {
        assertThat(Tables.of(results("judge", "default", 1, 2)).get(0).rows().get(0))
                .contains("> 2.00 s", "< 5");
    }

    @Test
    void listsWhatElseDiffers() {
        assertThat(new Comparison(timed(1, 1), results("judge", "none", 0, 1, 1), null).text())
                .containsPattern("options: A has .*--rules default.*B has .*--rules none");
        assertThatThrownBy(() -> new Comparison(timed(1), results("other", "none", 0, 1), null))
                .hasMessageContaining("in common");
    }

    @Test
    void namesStayText() {
        String name = "=\"></script><img src=x>\033[2J";
        Results results = results(name, "default", 0, 1);

        assertThat(Page.html(Lineup.of(Map.of(name, results), null), Map.of()))
                .doesNotContain("<img src=x")
                .contains("=&quot;&gt;&lt;/script&gt;&lt;img src=x&gt;");
        assertThat(ResultsFile.csv(results)).contains("2,\"'=\"\"></script>");
        assertThat(Tables.of(results).get(0).text()).doesNotContain("\033");
    }

    @Test
    void savedResultsComeBackUnlessDamagedOrNewer(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("results.json");
        String json = ResultsFile.json(timed(1, 2));
        assertThat(ResultsFile.read(Files.writeString(file, json))).isEqualTo(timed(1, 2));
        for (String damaged :
                List.of("", "[]", json.substring(0, 200), json.replace("forks", "spoons"), json.replace("2.0", "-2"))) {
            assertThatThrownBy(() -> ResultsFile.read(Files.writeString(file, damaged)))
                    .hasMessageContaining(file + ": ")
                    .hasMessageContaining("damaged: ");
        }
        Map.of(
                        json.substring(0, 200),
                        "cut short",
                        json.replace("forks", "spoons"),
                        "forks is missing",
                        json.replace("RUN", "WALK"),
                        "study is missing or unknown",
                        json.replace("RUN", "SCORE"),
                        "measurements are missing",
                        json + json,
                        "not valid JSON at line",
                        "{\"name\": 1}",
                        "its format is not",
                        "{\"traceEvents\": []}",
                        "this is a trace")
                .forEach((text, cause) -> assertThatThrownBy(() -> ResultsFile.read(Files.writeString(file, text)))
                        .hasMessageContaining(cause));
        assertThatThrownBy(() ->
                        ResultsFile.read(Files.writeString(file, json.replace("\"version\": 3", "\"version\": 4"))))
                .hasMessageContaining("format version 4");
    }

    @Test
    void amdahlsLawBoundsTheSpeedUp() {
        assertThat(Tables.amdahl(0, 64)).isEqualTo(64);
        assertThat(Tables.amdahl(0.5, 3)).isCloseTo(1.5, within(1e-9));
    }
}
