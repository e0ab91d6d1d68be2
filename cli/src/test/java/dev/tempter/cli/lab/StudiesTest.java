package dev.tempter.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Puzzle;
import dev.tempter.bench.result.Figures;
import dev.tempter.bench.result.Measurement;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.SavedJson;
import dev.tempter.bench.workload.Hunt;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.common.FormOptions;
import dev.tempter.common.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Runs each study in real JVMs, for as short a time as it allows, and looks only at what does not depend on time. */
class StudiesTest {
    @TempDir
    Path folder;

    private Path cases(String name, Preset preset, int count) throws IOException {
        return Files.write(folder.resolve(name), preset.workload(count, 3).text());
    }

    private Ran study(String name, Path cases, Object... options) {
        Stream<Object> brief = Stream.of(name, cases, "-o", saved(), "--forks", 1, "--warm-up", "1ms", "--time", "1ms");
        return Ran.command("bench", Stream.concat(brief, Arrays.stream(options)).toArray());
    }

    private static Results read(Path file) throws IOException {
        return new SavedJson(file.toString(), Files.readString(file)).asResults();
    }

    private Path saved() {
        return folder.resolve("results.json");
    }

    @Test
    void runSavesWhatCompareAndReportRead() throws IOException {
        Path cases = cases("a&b's, cases.txt", Preset.LIVE6, 300);
        Path csv = folder.resolve("results.csv");
        Ran ran = study("run", cases, "--csv", csv);

        assertThat(ran.output()).contains("cases/s", "nodes/s", "MB/s", "Signature: ");
        assertThat(ran.err()).hasLineCount(1);
        Results results = read(saved());
        assertThat(results.environment()).containsKeys("cpu", "cores", "sockets", "smt", "cpuQuota", "jvm", "jvmFlags");
        assertThat(results.measurements()).singleElement().satisfies(measurement -> {
            assertThat(measurement.workload().sha256())
                    .isEqualTo(CaseFile.read(cases, new FormOptions(), Streams.standard())
                            .sha256());
            assertThat(measurement.metric(Metric.SERIAL_SHARE)).isStrictlyBetween(0.0, 1.0);
        });
        assertThat(Files.readString(csv)).contains("a&b's, cases.txt\",300,");
        assertThat(Ran.command("bench", "compare", saved(), saved()).output()).contains("1.00", "are the same");
        assertThat(Ran.command("bench", "compare", "--fail-above", "5%", saved(), saved())
                        .status())
                .isEqualTo(3);
        assertThat(Ran.command("bench", "report", saved()).output()).contains("a&amp;b's", "<svg");
    }

    @Test
    void ablatePairsEachCaseAndCountsEachTechnique() throws IOException {
        Path paired = folder.resolve("paired.csv");
        Ran ran = study(
                "ablate",
                cases("cases.txt", Preset.JUDGE, 400),
                "--only",
                "parity,forks",
                "--timeout",
                "1m",
                "--cases-csv",
                paired);

        assertThat(ran.output()).contains("without parity", "with forks", "p99.9");
        List<Measurement> rows = read(saved()).measurements();
        assertThat(rows.get(0).metric(Metric.CALLS + "parity")).isEqualTo(400);
        assertThat(rows.get(0).metric(Metric.PRUNES + "parity")).isStrictlyBetween(0.0, 400.0);
        assertThat(rows.get(1).metric(Metric.CALLS + "parity")).isNaN();
        assertThat(rows.get(2).metric(Metric.CALLS + "forks")).isPositive();
        assertThat(Files.readAllLines(paired)).hasSize(1 + 3 * 400);

        Path figures = folder.resolve("new/figures");
        List<String> written = Ran.command("bench", "report", saved(), "--output-dir", figures)
                .output()
                .lines()
                .toList();
        assertThat(written)
                .allMatch(file -> Files.exists(Path.of(file)))
                .anyMatch(file -> file.matches(".*ablate-nodes-against-the-base-.*\\.svg"))
                .anyMatch(file -> file.matches(".*ablate-ablation-.*\\.csv"));
        assertFails(Ran.command("bench", "report", saved(), "--output-dir", paired), 2, "cannot make the folder");
    }

    @Test
    void aTimeoutIsMarked() throws IOException {
        Path endless = Files.write(
                folder.resolve("huge.txt"), SplitPuzzles.Grade.HUGE.workload().text());
        Path paired = folder.resolve("paired.csv");
        Ran ran = study(
                "ablate", endless, "--rules", "parity", "--only", "reach", "--timeout", "20ms", "--cases-csv", paired);

        assertThat(ran.output()).contains("lower bound");
        assertThat(Files.readString(paired)).containsPattern("with reach,NO,\\d+,\\d+,false,UNKNOWN,\\d+,\\d+,true");
    }

    @Test
    void underALimitNodesAreComparedOnTheCasesThatBothSidesFinished() throws IOException {
        Path paired = folder.resolve("paired.csv");

        Ran ran = study(
                "ablate",
                cases("cases.txt", Preset.LIVE6, 200),
                "--rules",
                "parity",
                "--only",
                "reach",
                "--max-nodes",
                "0.3k",
                "--cases-csv",
                paired);

        List<String[]> finished = Files.readAllLines(paired).stream()
                .filter(line -> line.contains("with reach") && !line.contains("UNKNOWN"))
                .map(line -> line.split(","))
                .toList();
        double ratio = finished.stream()
                        .mapToDouble(row -> Long.parseLong(row[5]))
                        .sum()
                / finished.stream().mapToDouble(row -> Long.parseLong(row[9])).sum();
        assertThat(finished).hasSizeBetween(1, 199);
        assertThat(ran.output())
                .containsPattern("with reach .* " + Figures.ratio(ratio) + " .* " + (200 - finished.size()) + "\n");
    }

    @Test
    void anotherJvmIsMeasuredAndDescribedAsItIs() throws IOException {
        Path other = folder.resolve("other.json");

        Ran ran = study(
                "run",
                cases("cases.txt", Preset.JUDGE, 50),
                "--against-jvm",
                System.getProperty("java.home") + " -Xmx128m -XX:+UseG1GC -Xlog:gc",
                "--against-output",
                other);

        assertThat(ran.output()).contains("jvmFlags: A has '-Xmx128m -XX:+UseG1GC -Xlog:gc'", "against A (-Xmx128m");
        assertThat(ran.err()).startsWith("tempter: note: one JVM a side gives no verdict");
        assertThat(read(other).environment()).containsEntry("maxHeapMiB", "128");
    }

    @Test
    void aGateOnNodesTakesOneJvmASideAndOneThread() throws IOException {
        Path cases = cases("cases.txt", Preset.LIVE8, 300);
        String java = System.getProperty("java.home");

        Ran ran = Ran.command(
                "bench", "run", cases, "-o", saved(), "--against-jvm", java, "--fail-above", "0%", "--on", "nodes");

        assertThat(ran.output()).contains("Verdict: pass.");
        assertThat(ran.err()).isEqualToIgnoringNewLines("round 1 of 1: 2 JVMs");
        assertThat(read(saved()).measurements().get(0).variant().threads()).isEqualTo(1);
    }

    @Test
    void scaleKeepsFixedWorkApartFromEarlyExit() throws IOException {
        Ran ran = study("scale", cases("cases.txt", Preset.EDGE6, 200), "-j", 1, "--split-depth", 3);

        assertThat(ran.output()).contains("a batch of 200", "Prediction", "fixed work", "early exit");
        List<Measurement> rows = read(saved()).measurements();
        assertThat(rows)
                .extracting(Measurement::label)
                .containsExactly("-j 1", "-j 1", "unsplit NO", "-j 1 k=3", "unsplit YES", "-j 1 k=3");
        assertThat(rows.get(0).metric(Metric.SERIAL_SHARE)).isPositive();
        assertThat(rows.get(1).metric(Metric.PIPE_SERIAL_SHARE)).isPositive();
        assertThat(rows.get(3).metric(Metric.STOP_DELAY)).isNaN();
        assertThat(rows.get(5).metric(Metric.STOP_DELAY)).isNotNegative();
        assertThat(Ran.command("bench", "report", saved()).output()).contains("Splits: ", "Predicted speed-up");
    }

    @Test
    void scaleTakesRulesAndSchedulesAndPredictsEach() throws IOException {
        Path fixed = Files.write(
                folder.resolve("fixed.txt"), SplitPuzzles.Grade.SMALL.workload().text());

        Ran ran = study("scale", fixed, (Object[])
                "--only fixed -j 1 --split-depth 0,2 --schedule static,steal --rules parity,manhattan".split(" "));

        assertThat(ran.output()).contains("k=auto static", "speculative", "Prediction, not a measurement: ");
        Results results = read(saved());
        double nodes = results.measurements().get(0).metric(Metric.NODES);
        assertThat(results.measurements()).hasSize(5).allMatch(row -> row.metric(Metric.NODES) == nodes);
        assertThat(results.predictions())
                .hasSize(12)
                .allMatch(row -> row.work() == nodes && row.speedUp() <= row.threads());
    }

    @Test
    void baselineTakesAnyLayoutThatSolveDoes() throws IOException {
        Path loose = Files.writeString(folder.resolve("loose.txt"), "# a comment\n2 2 2 S. .D\n");
        assertThat(study("baseline", loose).output()).contains("textbook", "tempter -j 1");
    }

    @Test
    void aFileInAnotherFormIsMeasuredAsItsCasesInTheJudgesLayout() throws IOException {
        Path joined = Files.writeString(folder.resolve("joined.txt"), "1 2 1\nSD\n0 0 0\n2 2 2 S. .D\n0 0 0\n");
        FormOptions form = CommandLine.populateCommand(new FormOptions(), "--concatenated");

        assertThat(CaseFile.read(joined, form, Streams.standard()).text())
                .asString()
                .isEqualTo("1 2 1\nSD\n2 2 2\nS.\n.D\n0 0 0\n");
    }

    @Test
    void huntClimbsAndRepeatsItself() {
        String finds = Ran.command("bench", "hunt", "--climbs", 4, "--moves", 60, "--keep", 2)
                .output();
        assertThat(Puzzle.parseAll(finds)).hasSize(2);
        assertThat(Ran.command("bench", "hunt", "--climbs", 4, "--moves", 60, "--keep", 2)
                        .output())
                .isEqualTo(finds);
        assertThat(new Hunt().climb(1, 0, 200).nodes())
                .isGreaterThan(new Hunt().climb(1, 0, 1).nodes());
    }

    @Test
    void faultsGiveOneLineBeforeAnythingIsMeasured() throws IOException {
        Path good = cases("good.txt", Preset.JUDGE, 5);
        Path bad = Files.writeString(folder.resolve("bad.txt"), "2 2 2\nS.\n.?\n");
        Path empty = Files.writeString(folder.resolve("empty.txt"), "0 0 0\n");

        assertFails(study("run", bad), 2, "bad.txt:3: ");
        assertFails(study("run", empty), 2, "no case");
        assertFails(study("run", folder.resolve("absent")), 2, "no such file");
        assertFails(study("run", good, "--rules", "magic"), 2, "no technique is called 'magic'");
        assertFails(study("run", good, "--csv", good), 2, "would overwrite the input");
        assertFails(study("run", good, "--csv", folder.resolve("absent/out.csv")), 2, "cannot write");
        assertFails(study("ablate", good, "--only", "magic"), 2, "nothing is called 'magic'");
        assertFails(study("run", good, "--against", folder), 2, "no build of Tempter");
        assertFails(study("run", good, "--fail-above", "5%"), 2, "need --against");
        assertFails(study("run", good, "--against-jvm", folder.resolve("absent")), 2, "cannot run");
        assertFails(
                study("run", good, "--against-jvm", System.getProperty("java.home") + " -XX:+Misspelt"), 2, "Misspelt");
        assertThat(study("run", good, "--fail-above", "0.05").err()).contains("'0.05' is not a percentage such as 5%");
        assertFails(Ran.command("bench", "compare", good, good), 2, "not the JSON");
        assertFails(study("run", good, "--on", "nodes"), 2, "needs --fail-above");
        assertFails(study("scale", good, "--max-nodes", 0), 2, "must be positive");
        assertThat(Ran.command("bench", "jmh", "NoSuchBenchmark", "-l", "-f", "many")
                        .status())
                .isEqualTo(2);
    }

    private static void assertFails(Ran ran, int status, String cause) {
        assertThat(ran.err()).hasLineCount(1).contains(cause);
        assertThat(ran.status()).isEqualTo(status);
        assertThat(ran.out()).isEmpty();
    }
}
