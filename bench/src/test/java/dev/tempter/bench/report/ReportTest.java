package dev.tempter.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tempter.bench.result.Fork;
import dev.tempter.bench.result.Labels;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Ratio;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.bench.result.SavedJson;
import dev.tempter.bench.result.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static Results results(String workload, String rules, double timeouts, double... forkSeconds) {
        List<Fork> forks = Arrays.stream(forkSeconds)
                .mapToObj(seconds -> new Fork(List.of(seconds), Map.of(Metric.UNKNOWN, timeouts)))
                .toList();
        Measurement measurement = new Measurement(
                new Measurement.Cases(workload, 10, 100, "00"), "batch", Variant.USUAL.withRules(rules), forks, null);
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
        return Labels.of(Fixtures.compared(before, after, null)
                .times()
                .rows
                .get(0)
                .time()
                .finding());
    }

    @Test
    void theIntervalIsWelchsOnLogarithms() {
        // The logarithms have means 1 and 3 and variance 1; Student's t for 4 degrees of freedom is 2.7764.
        Ratio ratio = Ratio.of(
                DoubleStream.of(0, 1, 2).map(Math::exp).toArray(),
                DoubleStream.of(2, 3, 4).map(Math::exp).toArray(),
                false,
                0.05,
                0);
        assertThat(Math.log(ratio.value())).isCloseTo(2, within(1e-9));
        assertThat(Math.log(ratio.high())).isCloseTo(2 + 2.7764 * Math.sqrt(2.0 / 3), within(1e-3));
    }

    @Test
    void tellsChangesFromNoise() {
        Results base = timed(1.00, 1.04, 0.97);
        assertThat(finding(base, timed(1.10, 0.95, 1.20))).isEqualTo("unclear");
        assertThat(finding(base, timed(2.00, 2.10, 1.90))).isEqualTo("slower");
        assertThat(finding(base, timed(0.50, 0.52, 0.49))).isEqualTo("faster");
        assertThat(finding(timed(1, 1), timed(1.02, 1.02))).isEqualTo("noise");
        assertThat(finding(base, timed(5))).isEqualTo("untested");
    }

    @Test
    void anIntervalThatAllowsARealDifferenceIsNotCalledNoise() {
        assertThat(Fixtures.compared(timed(1, 2), timed(0.7, 2.1), null).text())
                .contains("cannot tell")
                .doesNotContain("noise");
        assertThat(Fixtures.compared(timed(1, 1), timed(1.01, 1.01), null).text())
                .contains("Every difference is noise.");
    }

    @Test
    void warnsWhenTheJvmsDisagree() {
        assertThat(Report.text(timed(1, 2))).contains("Warning: the JVMs disagree");
        assertThat(Report.text(timed(1, 1.05))).doesNotContain("Warning");
        assertThat(Fixtures.compared(timed(1, 1), timed(1, 2), null).text())
                .contains("for B (b.json), the JVMs disagree");
    }

    @Test
    void aTimeoutNeverPassesForSpeed() {
        assertThat(finding(timed(1, 1), results("judge", "default", 1, 0.5, 0.5)))
                .isEqualTo("untested");
        assertThat(finding(timed(1, 1), results("judge", "default", 1, 2, 2))).isEqualTo("slower");
    }

    @Test
    void aSpeedThatALimitHasRaisedIsMarked() {
        Results cut = results("judge", "default", 1, 2);

        assertThat(Report.text(cut)).contains("> 2.00 s", "< 5", "marks a lower bound");
        assertThat(Fixtures.page(cut).files()).containsEntry("run-throughput-from-memory.csv", """
                version,study,workload,cases,time,cases/s,nodes/s,MB/s,spread,bounds
                1,judge,judge,10,2,5,,0.00005,,"time, cases/s, MB/s"
                """);
    }

    @Test
    void listsWhatElseDiffers() {
        assertThat(Fixtures.compared(timed(1, 1), results("judge", "none", 0, 1, 1), null)
                        .text())
                .containsPattern("options: A has .*--rules default.*B has .*--rules none");
        assertThat(Fixtures.compared(timed(1), results("other", "none", 0, 1), null)
                        .isEmpty())
                .isTrue();
    }

    @Test
    void namesStayText() {
        String name = "=\"></script><img src=x>\033[2J\uFFFF\uD800/../%s";
        Results results = results(name, "default", 0, 1);

        assertThat(Fixtures.page(results).html())
                .doesNotContain("<img src=x")
                .contains("=\"&gt;&lt;/script&gt;&lt;img src=x&gt;");
        assertThat(Fixtures.textsOf(Fixtures.page(results).files().get("run-cases-a-second.svg")))
                .contains("=\"></script><img src=x>?[2J??/../%s");
        assertThat(Fixtures.page(results).files().keySet()).allMatch(file -> file.matches("[-a-z0-9]+\\.(svg|csv)"));
        assertThat(ResultsFile.csv(results)).contains("2,\"'=\"\"></script>");
        assertThat(Report.text(results)).doesNotContain("\033");
    }

    @Test
    void savedResultsComeBackUnlessDamagedOrNewer() {
        String file = "results.json";
        String json = ResultsFile.json(timed(1, 2));
        assertThat(new SavedJson(file, json).asResults()).isEqualTo(timed(1, 2));
        for (String damaged :
                List.of("", "[]", json.substring(0, 200), json.replace("forks", "spoons"), json.replace("2.0", "-2"))) {
            assertThatThrownBy(() -> new SavedJson(file, damaged).asResults())
                    .hasMessageContaining(file + ": ")
                    .hasMessageContaining("damaged: ");
        }
        Map.of(
                        json.substring(0, 200),
                        "cut short",
                        json.replace("forks", "spoons"),
                        "forks is missing at $.measurements[0]",
                        json.replace("\"count\": 10", "\"count\": \"many\""),
                        "does not fit at $.measurements[0].workload.count",
                        json.replace("RUN", "WALK"),
                        "study is missing or unknown",
                        json.replace("RUN", "SCORE"),
                        "measurements are missing",
                        json + json,
                        "not valid JSON at $",
                        "{\"name\": 1}",
                        "its format is not",
                        "{\"traceEvents\": []}",
                        "this is a trace")
                .forEach((text, cause) -> assertThatThrownBy(() -> new SavedJson(file, text).asResults())
                        .hasMessageContaining(cause));
        assertThatThrownBy(() -> new SavedJson(file, json.replace("\"version\": 3", "\"version\": 4")).asResults())
                .hasMessageContaining("format version 4");
    }

    @Test
    void amdahlsLawBoundsTheSpeedUp() {
        assertThat(ScalingViews.amdahl(0, 64)).isEqualTo(64);
        assertThat(ScalingViews.amdahl(0.5, 3)).isCloseTo(1.5, within(1e-9));
    }
}
