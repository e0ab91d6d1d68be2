package dev.tempter.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.bench.Resources;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.bench.result.SavedJson;
import dev.tempter.bench.view.Page;
import dev.tempter.parallel.internal.split.TraceFile;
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
                "1/run",
                "1/scale",
                "1/ablate",
                "1/baseline",
                "2/run",
                "2/scale",
                "2/ablate",
                "2/score",
                "3/run",
                "3/scale",
                "3/ablate",
                "3/score"
            })
    void aStudyLosesNothingWhenReadAndCanBeComparedAndDrawn(String name) {
        Results study = study(name);

        assertThat(fields(ResultsFile.json(study))).containsSubsequence(fields(stored(name + ".json")));
        assertThat(Fixtures.compared(study, study, null).text()).contains("are the same");
        assertThat(Report.text(study))
                .contains(study.measurements().get(0).workload().name());
        for (Page page : List.of(Fixtures.page(study), Fixtures.page(study, study))) {
            assertThat(page.files().keySet())
                    .anyMatch(file -> file.endsWith(".svg"))
                    .anyMatch(file -> file.endsWith(".csv"));
            page.files().forEach((file, content) -> {
                if (file.endsWith(".svg")) {
                    assertThat(Fixtures.textsOf(content)).isNotEmpty();
                    assertThat(page.html()).contains(content);
                } else {
                    assertThat(content.lines()).hasSizeGreaterThan(1);
                }
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1/run", "2/run"})
    void aStudyStillGivesTheColumnsOfItsFirstCsv(String name) {
        // Version 2 adds a last column.
        assertThat(ResultsFile.csv(study(name)).replaceAll("(?m)^2,", "1,").replaceAll("(?m),[^,\n]*$", ""))
                .isEqualTo(stored(name + ".csv"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3/run", "3/score"})
    void aStudyStillGivesItsCsv(String name) {
        assertThat(ResultsFile.csv(study(name))).isEqualTo(stored(name + ".csv"));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aTraceIsDrawn(int release) {
        TraceFile trace = new SavedJson("trace", stored(release + "/trace.json")).asTrace();
        Page page = Report.page(List.of(), Map.of("trace", trace), null, warning -> {});

        assertThat(Fixtures.textsOf(page.files().get("trace-what-each-thread-did.svg")))
                .contains("thread 1", "task");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aComparisonKeepsItsFields(int release) {
        Results run = study(release + "/run");
        String json = Fixtures.compared(run, run, release == 2 ? null : new Gate(Gate.Basis.TIME, 0.05))
                .json();

        // Both have a wide interval, which those releases called noise.
        assertThat(fields(json))
                .containsSubsequence(fields(stored(release + "/comparison.json").replace("noise", "unclear")));
    }

    @Test
    void aLegendNamesTheScheduleAndTheDepth() {
        String svg = Fixtures.page(study("3/scale")).files().get("scale-speed-up-against-the-ideal-fixed-small.svg");

        assertThat(Fixtures.textsOf(svg)).contains("steal, k=auto", "steal, k=4", "ideal");
        assertThat(Report.text(study("3/scale"))).contains("-j 2 k=auto steal");
    }

    private static List<String> fields(String json) {
        return json.lines().map(line -> line.strip().replaceFirst(",$", "")).toList();
    }

    private static Results study(String name) {
        return new SavedJson(name, stored(name + ".json")).asResults();
    }

    private static String stored(String name) {
        return Resources.text(Resources.class, "release-" + name);
    }
}
