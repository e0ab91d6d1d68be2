package dev.tempter.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import dev.tempter.bench.report.Gate.Verdict;
import dev.tempter.bench.result.Fork;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Reading;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.bench.result.Score;
import dev.tempter.bench.result.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The gate and the score, on made-up times. */
class GateTest {
    private static final double[] STEADY = {1.00, 1.01, 0.99, 1.00};

    /** A study with one measurement for each label, which a test can vary as JSON. */
    private static Results study(Results.Kind kind, List<String> labels, double... forkSeconds) {
        List<Fork> forks = Arrays.stream(forkSeconds)
                .mapToObj(seconds -> new Fork(List.of(seconds), Map.of(Metric.NODES, 700.0, Metric.UNKNOWN, 0.0)))
                .toList();
        Variant variant = Variant.USUAL;
        List<Measurement> rows = labels.stream()
                .map(label -> new Measurement(
                        new Measurement.Cases("judge", 10, 100, "sha"), label, variant, forks, "c0ffee"))
                .toList();
        return new Results(
                Results.FORMAT,
                Results.VERSION,
                kind,
                "today",
                Map.of("build", "b1"),
                Map.of("suite", "s1"),
                "9 nodes, answers abc",
                rows,
                List.of(),
                List.of(),
                null);
    }

    private static Results run(double... forkSeconds) {
        return study(Results.Kind.RUN, List.of("batch"), forkSeconds);
    }

    private static Results score(double... forkSeconds) {
        return study(Results.Kind.SCORE, Score.KINDS, forkSeconds);
    }

    private static Results changed(Results results, String from, String to) {
        assertThat(ResultsFile.json(results)).contains(from);
        return new Gson().fromJson(ResultsFile.json(results).replace(from, to), Results.class);
    }

    private static Comparison gate(Results before, Results after) {
        return Fixtures.compared(before, after, new Gate(Gate.Basis.TIME, 0.05));
    }

    private static Comparison gateOnNodes(Results before, Results after) {
        return Fixtures.compared(before, after, new Gate(Gate.Basis.NODES, 0.05));
    }

    @Test
    void aGateOnNodesDecidesWithOneJvmWhateverTheTimes() {
        Results none = changed(run(1), "700", "0");

        assertThat(gateOnNodes(run(1), changed(run(9), "700", "730")).verdict()).isEqualTo(Verdict.PASS);
        assertThat(gateOnNodes(run(9), changed(run(1), "700", "740")).verdict()).isEqualTo(Verdict.REGRESSION);
        assertThat(gateOnNodes(none, none).verdict()).isEqualTo(Verdict.PASS);
        assertThat(gateOnNodes(none, run(1)).verdict()).isEqualTo(Verdict.REGRESSION);
        assertThat(gateOnNodes(run(1), changed(run(1), "c0ffee", "decaf")).verdict())
                .isEqualTo(Verdict.DIFFERENT_ANSWERS);
        assertThat(gateOnNodes(run(1), run(9)).text())
                .contains("5.0% more nodes", "700")
                .doesNotContain("Time");
        assertThat(gateOnNodes(run(1), run(9)).json()).contains("\"on\": \"nodes\"", "\"verdict\": \"pass\"");
    }

    @Test
    void nodesThatThreadsOrALimitMayHaveMovedDecideNothing() {
        Results cut = changed(run(1), "\"unknown\": 0", "\"unknown\": 1");

        assertThat(gateOnNodes(run(1), changed(run(1), "\"threads\": 1", "\"threads\": 2"))
                        .text())
                .contains("undecided", "-j 1");
        assertThat(gateOnNodes(run(1), changed(run(1, 1), "\"threads\": 1", "\"threads\": 2"))
                        .verdict())
                .isEqualTo(Verdict.PASS);
        assertThat(gateOnNodes(run(1), cut).text()).contains("undecided", "no limits");
        assertThat(gateOnNodes(run(1), changed(cut, "700", "900")).verdict()).isEqualTo(Verdict.REGRESSION);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Debian OpenJDK 64-Bit Server VM 17.0.2+8 | Acme OpenJDK 64-Bit Server VM 25+36 | Java 17.0.2 | Java 25
            -Xss8m | -Xss8m -XX:+UseParallelGC | without -XX:+UseParallelGC | -XX:+UseParallelGC
            "default" | "default,-stretch" | --rules default | --rules default,-stretch
            b1 | b2 | a.json | b.json
            Zen | M1 | Zen | M1
            today | tomorrow | a.json | b.json
            """)
    void theSidesAreNamedByWhatDiffers(String from, String to, String nameA, String nameB) {
        String facts =
                "\"cpu\": \"Zen\", \"jvm\": \"Debian OpenJDK 64-Bit Server VM 17.0.2+8\", \"jvmFlags\": \"-Xss8m\", ";
        Results before = changed(run(STEADY), "\"build\"", facts + "\"build\"");
        Results after = changed(before, from, to);
        String sides = "B (" + nameB + ") against A (" + nameA + ")";

        assertThat(gate(before, after).text())
                .contains("Time per case: " + sides, "nodes of A (" + nameA + ")", "Gate: B (" + nameB + ")");
        assertThat(Fixtures.page(before, after).files().get("run-cases-a-second.svg"))
                .contains(">" + nameA + "<", ">" + nameB + "<");
    }

    @Test
    void aRegressionIsProvedRuledOutOrLeftOpen() {
        assertThat(gate(run(STEADY), run(1.20, 1.21, 1.19)).verdict().status).isEqualTo(1);
        assertThat(gate(run(STEADY), run(1.02, 1.01, 1.02)).verdict().status).isEqualTo(0);
        assertThat(gate(run(STEADY), run(0.90, 1.10, 1.02)).verdict().status).isEqualTo(3);
        assertThat(gate(run(STEADY), run(9)).text()).contains("undecided", "about 5 forks");
    }

    @Test
    void theForksThatItAsksForWouldDecide() {
        // With a deviation of 0.1 on both sides and a gap of ln 1.05, t * 0.1 * sqrt(2 / n) is less from n = 34 on.
        double[] noisy = {Math.exp(-0.1), 1, Math.exp(0.1)};

        assertThat(gate(run(noisy), run(noisy)).text()).contains("about 34 forks");
    }

    @Test
    void jvmsThatTookTurnsAreComparedInPairs() {
        Results before = run(1.0, 2.0, 1.5, 3.0);
        Results after = run(1.1, 2.2, 1.66, 3.29);

        assertThat(gate(before, after).verdict()).isEqualTo(Verdict.UNDECIDED);
        assertThat(gate(changed(before, "suite", Results.TURN_ABOUT), changed(after, "suite", Results.TURN_ABOUT))
                        .verdict())
                .isEqualTo(Verdict.REGRESSION);
    }

    @Test
    void speedExcusesNeitherOtherAnswersNorOtherWork() {
        Results base = run(STEADY);
        Results quick = run(0.5, 0.5);

        assertThat(gate(base, changed(quick, "c0ffee", "decaf")).verdict()).isEqualTo(Verdict.DIFFERENT_ANSWERS);
        assertThat(gate(base, changed(quick, "answers abc", "answers abd")).verdict())
                .isEqualTo(Verdict.DIFFERENT_ANSWERS);
        assertThat(gate(base, changed(quick, "9 nodes", "8 nodes")).verdict()).isEqualTo(Verdict.PASS);
        assertThat(gate(base, changed(quick, "\"sha\"", "\"other\"")).text()).contains("undecided", "the same cases");
        assertThat(gate(base, changed(quick, "\"unknown\": 0", "\"unknown\": 1"))
                        .text())
                .contains("undecided", "no limits");
        assertThat(gate(study(Results.Kind.RUN, List.of("batch", "more"), STEADY), quick)
                        .verdict())
                .isEqualTo(Verdict.UNDECIDED);
    }

    @Test
    void theJsonHasVerdictsAndExactNodes() {
        assertThat(gate(run(STEADY), changed(run(2, 2), "700", "701")).json())
                .contains(
                        "\"verdict\": \"regression\"", "\"nodesA\": 700", "\"nodesB\": 701", "\"finding\": \"slower\"");
    }

    @Test
    void aRatioThatALimitHasMovedIsGivenOnlyAsABound() {
        Comparison comparison = gate(run(STEADY), changed(run(2, 2), "\"unknown\": 0", "\"unknown\": 1"));

        assertThat(comparison.json()).contains("\"ratio\": null", "\"high\": null", "\"low\": 1.9");
        assertThat(comparison.text()).containsPattern("95% low +B is\\n.* 1.9").doesNotContain("2.00");
    }

    @Test
    void otherWorkIsNamedEvenWhereTheRoundsAgree() {
        Results busy =
                changed(score(STEADY), "\"unknown\":", "\"otherLoad\": 0.9, \"processorsUsed\": 0.55, \"unknown\":");

        assertThat(Report.text(busy)).contains("other work took 0.90 processors", "got 0.55 of 1");
        assertThat(Report.text(changed(busy, "0.9,", "0.02,"))).doesNotContain("Warning");
    }

    @Test
    void bothFilesHoldTheScoreAndTheMachine() {
        Results named = changed(score(0.5, 0.5), "\"build\"", "\"name\"");

        assertThat(ResultsFile.json(named))
                .contains("\"machine\": \"b1\"", "\"singleCore\": 200.0", "\"multiCoreUncertainty\": 0.0");
        assertThat(ResultsFile.csv(named))
                .contains("2,score,,,Multi-core,,,1,,,score,200.0,b1\n", ",uncertainty,0.0,b1\n");
    }

    @Test
    void aScoreSaysWhenItsRoundsDisagree() {
        Score score = score(0.1 / Math.E, 0.1, 0.1 * Math.E).score();

        assertThat(score.multiCore()).isCloseTo(1000, within(1e-6));
        // Student's t for 2 degrees of freedom is 4.3027.
        assertThat(Math.log1p(score.multiCoreUncertainty())).isCloseTo(4.3027 / Math.sqrt(3), within(1e-3));
        assertThat(Report.text(score(STEADY)))
                .startsWith("Single-core  100 +/- 1.3%")
                .doesNotContain("Warning");
        assertThat(Report.text(score(1, 1.04, 1.02))).contains("did not agree within 3%");
    }

    @ParameterizedTest
    @CsvSource({"s1, s2, suites", "b1, b2, builds", "9 nodes, 8 nodes, builds"})
    void scoresOfDifferentSuitesOrBuildsDrawAWarning(String from, String to, String what) {
        Results base = score(STEADY);
        Results other = changed(base, from, to);

        assertThat(Fixtures.compared(base, other, null).text()).contains("come from different " + what);
        assertThat(Fixtures.page(base, other).html()).contains("come from different " + what);
        assertThat(Fixtures.compared(base, base, null).text()).doesNotContain("Warning");
    }

    @Test
    void theBaselineIsChosenByName() {
        List<Entrant> studies = List.of(
                new Entrant("a.json", score(1, 1)),
                new Entrant("b.json", changed(score(2, 2), "\"build\"", "\"name\"")));

        assertThat(Report.page(studies, Map.of(), "b1", warning -> {}).files().get("score-score.csv"))
                .contains("1,b1,Single-core,50,0,1,\n", "1,unknown,Single-core,100,0,2,\n");
        assertThat(Fixtures.page(score(1, 1)).html())
                .contains("Single-core  100")
                .doesNotContain("x baseline<");
        assertThatThrownBy(() -> Report.page(studies, Map.of(), "c", warning -> {}))
                .hasMessageContaining("no machine or file is called 'c'");
    }

    @Test
    void theDropIsFromTheFirstMinuteToTheLast() {
        List<Reading> readings = IntStream.rangeClosed(1, 600)
                .mapToObj(second -> new Reading(second + 0.01, second <= 60 ? 100 : second <= 540 ? 1 : 88, null, null))
                .toList();

        assertThat(ScoreViews.change(readings)).contains("first minute", "a drop of 12.0%");
        assertThat(ScoreViews.change(List.of(new Reading(1, 100, null, null), new Reading(2, 121, null, null))))
                .contains("a rise of 21.0%");
    }
}
