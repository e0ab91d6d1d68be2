package dev.tempter.spark;

import static dev.tempter.spark.LocalSpark.run;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Puzzle;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.internal.decode.Compression;
import dev.tempter.spark.LocalSpark.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
    private static final String CASES = Cases.random(400, 7);
    private static final Run CLEAN = new Run(0, "", "");

    @TempDir
    Path folder;

    Path output;

    @BeforeEach
    void nameOutput() {
        output = folder.resolve("answers");
    }

    @Test
    void partsEqualTheLocalOutputThoughPiecesEndInsideCasesAndComments() throws IOException {
        String text = "400\n" + CASES.replace("XD\n", "XD\n# like 2 2 2 S. .D, or 1 2 1 SD\n") + "0 0 0\nThe end\n";
        assertThat(run("solve", write("cases.txt", text), "-o", output, "--piece-bytes", 211))
                .isEqualTo(CLEAN);
        assertThat(joinedParts()).isEqualTo(Cases.solveLocally(text).lines()).contains("YES", "NO");
        assertThat(output.resolve("_SUCCESS")).exists();
    }

    @Test
    void readsFoldersGlobsAndEveryEncodingInOrder() throws IOException {
        String[] inputFiles =
                LongStream.range(0, 4).mapToObj(seed -> Cases.random(50, seed)).toArray(String[]::new);
        Path inner = Files.createDirectories(folder.resolve("in put/inner"));
        Files.write(inner.resolveSibling("a"), Cases.gzip(inputFiles[0]));
        Files.writeString(inner.resolveSibling("empty"), "");
        Files.writeString(inner.resolveSibling("_notes"), "no cases");
        Files.writeString(inner.resolveSibling("c._COPYING_"), "3 3 4\nS..\n");
        Files.writeString(inner.resolve("b"), inputFiles[1], UTF_16);
        Files.write(
                folder.resolve("1.case"),
                Compression.ZSTD.compress(inputFiles[2].getBytes(UTF_8), inputFiles[2].length()));
        write("2.case", inputFiles[3]);

        assertThat(run("solve", inner.getParent(), folder + "/*.case", "-o", output, "--piece-bytes", 100))
                .isEqualTo(CLEAN);
        assertThat(joinedParts())
                .isEqualTo(Cases.solveLocally(String.join("", inputFiles)).lines());
    }

    @Test
    void tasksThatFailOnceNeitherRepeatNorDropALine() throws IOException {
        assertThat(run("solve", "flaky:" + write("cases.txt", CASES), "-o", "flaky:" + output, "--piece-bytes", 1000))
                .isEqualTo(CLEAN);
        assertThat(FlakyFileSystem.FAILURES)
                .extracting(failure -> failure.substring(0, failure.indexOf(' ')))
                .containsExactlyInAnyOrder("read", "read", "write");
        assertThat(joinedParts()).isEqualTo(Cases.solveLocally(CASES).lines());
    }

    @Test
    void aFaultIsPlacedAndOnlyTheCasesBeforeItAreAnswered() throws IOException {
        String text = CASES + "2 2 2\nS.\n.?\n" + CASES;
        Path file = write("cases.txt", text);
        Cases.Local local = Cases.solveLocally(text);
        Run run = run("solve", file, write("later.txt", CASES), "-o", output, "--piece-bytes", 3000);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        // Unlike the library's message, the job's goes on to advise an option.
        assertThat(run.err().replaceFirst("; .*--legend \\S+", ""))
                .isEqualTo("file:" + file + ":" + local.fault() + System.lineSeparator());
        assertThat(joinedParts()).isEqualTo(local.lines()).hasLineCount(400);
        assertThat(output.resolve("_SUCCESS")).doesNotExist();
    }

    @Test
    void partsAreTextEvenWhereTheClusterCompressesItsOutput() throws IOException {
        LocalSpark.CLUSTER.context().hadoopConfiguration().set("mapreduce.output.fileoutputformat.compress", "true");

        assertThat(run("solve", write("cases.txt", CASES), "-o", output)).isEqualTo(CLEAN);
        assertThat(joinedParts()).isEqualTo(Cases.solveLocally(CASES).lines());
    }

    @Test
    void aCodecThatOnlyHadoopReadsIsNamed() throws IOException {
        Run run = run("solve", write("part-0.deflate", "x"), "-o", output);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(".deflate compression", "hadoop fs -text");
    }

    @Test
    void recordsKeepTheirIdsAndScenariosFindTheirMaps() throws IOException {
        Path table = write("cases.csv", "id,maze\n" + "a,S./.D\nb,SD\n".repeat(50));
        assertThat(run(
                        "solve",
                        table,
                        "-o",
                        output,
                        "--input-format",
                        "csv",
                        "--steps",
                        2,
                        "--format",
                        "jsonl",
                        "--piece-bytes",
                        99))
                .isEqualTo(CLEAN);
        assertThat(joinedParts()).hasLineCount(100).contains("\"case\":99,\"id\":\"a\",\"verdict\":\"YES\"");

        output = folder.resolve("more");
        write("a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
        Path scenario = write("a.scen", "version 1\n0 a.map 3 1 0 0 2 0 2\n0 a.map 3 1 1 0 1 0 0\n");
        assertThat(run("solve", scenario, "-o", output, "--steps", 2)).isEqualTo(CLEAN);
        assertThat(joinedParts()).isEqualTo("YES\nNO\n");
    }

    @Test
    void aTruncatedArchiveIsBadInput() throws IOException {
        byte[] archive = Cases.gzip(CASES);
        Path file = Files.write(folder.resolve("cases.gz"), Arrays.copyOf(archive, archive.length / 2));
        Run run = run("solve", file, "-o", output);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .startsWith("file:" + file + ": the gzip data is corrupt")
                .hasLineCount(1);
        assertThat(Cases.solveLocally(CASES).lines()).startsWith(joinedParts());
    }

    @Test
    void aFileWithNoCasesGivesNoLines() throws IOException {
        assertThat(run("solve", write("cases.txt", "0 0 0\n"), "-o", output)).isEqualTo(CLEAN);
        assertThat(joinedParts()).isEmpty();
    }

    @Test
    void aBareTimeoutIsInSeconds() throws IOException {
        assertThat(run("solve", write("cases.txt", CASES), "-o", output, "--timeout", 5))
                .isEqualTo(CLEAN);
        assertThat(joinedParts()).isEqualTo(Cases.solveLocally(CASES).lines());
    }

    @Test
    void anOutputThatCannotBeWrittenIsAFailure() {
        PrintWriter closed = new PrintWriter(Writer.nullWriter());
        closed.close();
        assertThat(Main.run(new String[] {"--help"}, LocalSpark.CLUSTER, closed, new PrintWriter(Writer.nullWriter())))
                .isEqualTo(4);
    }

    @Test
    void aLimitGivesUnknownAndStatusThree() throws IOException {
        Path file = write("cases.txt", "1 2 1 SD\n4 4 14 S... .... .... ...D\n");
        assertThat(run(
                        "solve",
                        file,
                        "-o",
                        output,
                        "--rules",
                        "none",
                        "--engine",
                        "search",
                        "--max-nodes",
                        5,
                        "--path"))
                .isEqualTo(new Run(3, "", "tempter: 1 case is UNKNOWN" + System.lineSeparator()));
        assertThat(joinedParts()).isEqualTo("YES R\nUNKNOWN\n");
    }

    @Test
    void parquetHasTheNumberVerdictAndStatisticsOfEachCase() throws IOException {
        Path file = write("cases.txt", CASES);
        assertThat(run("solve", file, "-o", output, "--format", "parquet", "--path", "--piece-bytes", 3000))
                .isEqualTo(CLEAN);
        List<Row> rows = SparkSession.builder()
                .getOrCreate()
                .read()
                .parquet(output.toString())
                .orderBy("case")
                .collectAsList();
        assertThat(rows.stream().map(row -> row.<Long>getAs("case")))
                .isEqualTo(LongStream.rangeClosed(1, 400).boxed().toList());
        assertThat(rows.stream().map(row -> row.<String>getAs("verdict")))
                .isEqualTo(Cases.solveLocally(CASES).lines().lines().toList());
        assertThat(rows.stream().mapToLong(row -> row.getAs("nanos")).sum()).isPositive();
        List<Puzzle> puzzles = Puzzle.parseAll(CASES);
        assertThat(rows).allSatisfy(row -> {
            assertThat(row.<String>getAs("file")).isEqualTo("file:" + file);
            assertThat(row.<String>getAs("walk") != null)
                    .isEqualTo(row.getAs("verdict").equals("YES"));

            Result local =
                    Solver.create().solve(puzzles.get(row.<Long>getAs("case").intValue() - 1));
            assertThat(row.<Long>getAs("nodes")).isEqualTo(local.nodes());
            assertThat(row.<String>getAs("stage")).isEqualTo(local.decidedBy());
            assertThat(row.<Integer>getAs("v")).isEqualTo(1);
        });
    }

    @Test
    void parquetOfReleaseOneReadsAsOneTableWithTodays() throws Exception {
        Path file = write("cases.txt", "2 2 2 S. .D 2 2 3 S. .D");
        assertThat(run("solve", file, "-o", output, "--format", "parquet", "--path"))
                .isEqualTo(CLEAN);
        String stored = Path.of(
                        getClass().getResource("/release-1/solve.parquet").toURI())
                .toString();
        SparkSession sql = SparkSession.builder().getOrCreate();

        assertThat(sql.read().parquet(output.toString()).schema().fields())
                .containsSubsequence(sql.read().parquet(stored).schema().fields());
        assertThat(sql.read().parquet(stored, output.toString()).collectAsList())
                .extracting(row -> row.getAs("case") + " " + row.getAs("verdict") + " " + row.getAs("v"))
                .containsExactlyInAnyOrder("1 YES 1", "2 NO 1", "1 YES 1", "2 NO 1");
    }

    @Test
    void missingInputAndExistingOutputAreRefused() throws IOException {
        assertThat(run("solve", folder.resolve("absent"), "-o", output).err()).contains("absent: no such file");
        assertThat(run("solve", folder + "/*.none", "-o", output).err()).contains("*.none: there is no file");
        assertThat(run("solve", write("cases.txt", CASES), "-o", folder).err()).contains(folder + ": already exists");
        assertThat(output).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"--tasks,0", "--timeout,soon", "--rules,magic", "--engine,magic", "--max-nodes,0", "--piece-bytes,0"})
    void aBadOptionIsNamed(String option, String value) {
        Run run = run("solve", "cases.txt", "-o", output, option, value);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err().lines().findFirst().orElseThrow()).contains(option);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private String joinedParts() throws IOException {
        StringBuilder joined = new StringBuilder();
        try (Stream<Path> files = Files.list(output)) {
            for (Path file : files.sorted().toList()) {
                joined.append(file.getFileName().toString().startsWith("part-") ? Files.readString(file) : "");
            }
        }
        return joined.toString();
    }
}
