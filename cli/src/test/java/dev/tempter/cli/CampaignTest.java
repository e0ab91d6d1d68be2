package dev.tempter.cli;

import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.NO;
import static dev.tempter.cli.Samples.YES;
import static dev.tempter.cli.Samples.read;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.testing.Board;
import dev.tempter.testing.WrittenForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A batch that is shared out, retried and summed up. */
class CampaignTest {
    private static final List<String> MAZES = WrittenForm.mazes(new Random(1), 300);
    private static final String CASES =
            String.join("// 2 2 2 S. .D\n", MAZES.subList(0, 9)) + String.join("", MAZES) + "0 0 0\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "solve, a, b",
        "solve --format jsonl, a, b.gz",
        "longest --strict, b.zst, b",
        "walks --sample 2, a, b",
        "count --format jsonl, b, a.zst"
    })
    void shardsJoinedInOrderAreTheWholeRun(String question, String first, String second) throws IOException {
        String clean = String.join("", MAZES) + "0 0 0\n";
        Path one = write(folder.resolve(first), first.startsWith("a") ? CASES : clean);
        Path other = write(folder.resolve(second), second.startsWith("a") ? CASES : clean);

        assertShardsJoin(question + " " + one + " " + other);
    }

    @ParameterizedTest
    @CsvSource({"BARE, ''", "CSV, --input-format csv", "JSONL, --input-format jsonl", "ROW_TEXTS, ''"})
    void soAreThoseOfOtherForms(WrittenForm form, String options) throws IOException {
        assertShardsJoin(
                "solve --steps 5 --format jsonl " + options + " " + write(folder.resolve("cases"), form.write(MAZES)));
    }

    @Test
    void moreShardsThanBytesLoseNothing() throws IOException {
        Path cases = write(folder.resolve("cases"), "1 2 1 SD");

        assertThat(IntStream.rangeClosed(1, 12)
                        .mapToObj(shard -> tempter("solve --shard " + shard + "/12 %", cases)
                                .out())
                        .collect(Collectors.joining()))
                .isEqualTo("YES\n");
    }

    @Test
    void aShardPlacesAFaultAsTheWholeRunDoes() throws IOException {
        Path cases = write(folder.resolve("cases"), YES.repeat(100) + Samples.FAULTY + YES);

        assertThat(tempter("solve --keep-going --shard 3/3 %", cases).err())
                .isEqualTo(tempter("solve --keep-going %", cases).err())
                .contains(":502: ", "(case 101)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve --format csv", "walks"})
    void aShardBehindAFaultNamesItOrHasTheNumbersOfTheWholeRun(String question) throws IOException {
        Path cases = write(folder.resolve("cases"), YES + Samples.FAULTY + YES.repeat(10) + Samples.END);

        tempter(question + " --shard 3/3 % -o %", cases, folder.resolve("out"))
                .ended(2, "", "cases:7: ", "(case 2)", "cannot number");
        assertThat(Samples.namesIn(folder)).containsExactly("cases");
        assertThat(tempter(question + " --keep-going --shard 3/3 %", cases)
                        .out()
                        .lines())
                .last()
                .asString()
                .containsPattern("(^12:|,12,YES)");
    }

    @Test
    void noCaseFallsBetweenShardsOfAnArchiveIfOneIsRunAgainWithKeepGoing() throws IOException {
        Path cases = write(folder.resolve("cases.gz"), YES.repeat(4) + Samples.FAULTY + NO.repeat(10) + Samples.END);

        tempter("solve --shard 1/2 %", cases).ended(2, "", "(case 5)", "cannot number");
        assertShardsJoin("solve --keep-going " + cases);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve %", "solve --keep-going %", "verify % -"})
    void everyShardOfAnInputInAnotherFormSaysSo(String command) throws IOException {
        Path records = write(folder.resolve("cases.jsonl"), WrittenForm.JSONL.write(MAZES));

        for (String shard : List.of("1/3", "2/3", "3/3")) {
            tempter(command + " --shard " + shard, records).ended(2, "", "--input-format jsonl");
        }
    }

    @Test
    void aTruncatedArchiveIsSharedOutOnlyWithKeepGoing() throws IOException {
        Path cases = write(folder.resolve("cases.gz"), CASES);
        byte[] whole = Files.readAllBytes(cases);
        Files.write(cases, Arrays.copyOf(whole, whole.length - 100));

        tempter("solve --shard 1/2 %", cases).ended(2, "", "cases.gz: ");
        assertShardsJoin("solve --keep-going " + cases);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count --total     | count
            count             | count --total
            longest           | count
            longest           | lengths
            count --steps 8   | count
            solve --steps 6   | solve --steps 8
            lengths           | count --by-length
            """)
    void aRetryKeepsNothingOfAnotherQuestion(String earlier, String now) throws IOException {
        Path cases = write(folder.resolve("cases"), CASES);
        for (String format : List.of("text", "jsonl", "csv")) {
            Path results = write(
                    folder.resolve("results"),
                    tempter(earlier + " --format % %", format, cases).out());

            Ran ran = tempter(now + " --retry % %", results, cases);

            assertThat(ran.status()).as(format).isEqualTo(2);
            assertThat(ran.err()).contains("another question").hasLineCount(1);
            assertThat(ran.out().lines()).allMatch(line -> line.startsWith("file,case,"));
        }
    }

    @ParameterizedTest
    @CsvSource({"longest, ''", "longest --path, ' RRRRRDLLLLLDRRRRRDDD'"})
    void aRetryNeverWidensARange(String question, String walk) throws IOException {
        Path cases = write(folder.resolve("cases"), Board.empty(6, 6).text(1) + Samples.END);
        String starved = question + " --max-nodes 1 " + Samples.BARE + " --retry % %";

        String sound = "UNKNOWN 20..34" + walk + "\n";

        assertThat(tempter(question + " --max-nodes 1 " + Samples.BARE + " %", cases)
                        .out())
                .startsWith("UNKNOWN")
                .doesNotContain("20..34");
        tempter(starved, write(folder.resolve("sound"), sound), cases).ended(3, sound, "UNKNOWN");
        tempter(starved, write(folder.resolve("wrong"), sound.replace("34", "26")), cases)
                .ended(2, "", "another answer");
    }

    @Test
    void aRetryKeepsALargeCountThatItCannotCheckCheaply() throws IOException {
        Path cases = write(folder.resolve("cases"), Board.empty(60, 60).text(2000) + Samples.END);

        assertThat(tempter("count --retry % %", write(folder.resolve("counts"), "999999999999\n"), cases))
                .isEqualTo(Ran.ok("999999999999\n"));
    }

    @Test
    void aShardResumesWithinItsShare() throws IOException {
        Path cases = write(folder.resolve("cases"), NO.repeat(100) + YES.repeat(50) + Samples.FAULTY);
        Path out = folder.resolve("out");
        tempter("solve --shard 2/2 % -o %", cases, out);
        String lines = read(folder.resolve("out.partial"));

        tempter("solve --shard 2/2 % -o %", cases, out)
                .ended(2, "", "after the " + lines.lines().count() + " cases", "(case 151)");
        assertThat(folder.resolve("out.partial")).hasContent(lines);
    }

    @ParameterizedTest
    @CsvSource({"solve --path, out", "longest --format jsonl, out.gz", "lengths --format csv, out.zst"})
    void aRetrySolvesWhatWasLeftAndMayReplaceItsResult(String question, String name) throws IOException {
        Path cases = write(folder.resolve("cases"), YES + Board.empty(5, 5).text(24) + Samples.FAULTY + NO);
        Path out = folder.resolve(name);
        tempter(question + " --keep-going --max-nodes 15 --engine search --rules none % % -o %", cases, cases, out);
        String before = read(out);
        write(cases, read(cases).replace(Samples.FAULTY, YES));

        Ran ran = tempter(
                question.replaceFirst(" --format.*", "") + " --stats --retry % % % -o %", out, cases, cases, out);

        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(ran.err()).contains("kept").doesNotContain("resumed");
        assertThat(before).contains("UNKNOWN", "ERROR");
        assertThat(read(out)).hasLineCount((int) before.lines().count()).doesNotContain("UNKNOWN", "ERROR");
        assertThat(read(out).lines())
                .containsSubsequence(before.lines()
                        .filter(line -> !line.matches(".*(UNKNOWN|ERROR).*"))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve        | YES/          | fewer results
            solve        | YES/NO/NO/    | more results
            solve        | 8/-/          | another question
            solve        | YES/NO        | cut short
            solve --path | YES/NO/       | differ in --path; drop it
            solve        | YES DDDRRUUU/NO/ | differ in --path; add it
            solve --path | YES RR/NO/    | the walk has 2 steps
            solve        | {"file":"x","case":1,"verdict":"NO","v":1}/{}/ | a result of x
            longest      | {"file":"cases","case":1,"verdict":"NO","v":1}/{}/ | solve, and not longest
            """)
    void aRetryRefusesTheResultsOfAnotherQuestionOrBatch(String question, String results, String cause)
            throws IOException {
        Path earlier = write(folder.resolve("earlier"), results.replace('/', '\n'));

        tempter(question + " --retry % % -o %", earlier, write(folder.resolve("cases"), YES + NO), earlier)
                .ended(2, "", cause);
        assertThat(read(earlier)).isEqualTo(results.replace('/', '\n'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "longest", "count"})
    void statisticsHaveALineForEachVerdictAndCountDecodedBytes(String question) throws IOException {
        String text = String.join("", MAZES.subList(0, 200)) + Samples.FAULTY + "0 0 0\n";
        Ran ran = tempter(
                question + " --stats --keep-going --max-nodes 1G --format csv %",
                write(folder.resolve("cases.gz"), text));

        for (String verdict : List.of("YES", "NO", "ERROR")) {
            assertThat(ran.err())
                    .containsPattern("\n  " + verdict + " +"
                            + ran.out()
                                    .lines()
                                    .filter(line -> line.contains("," + verdict + ","))
                                    .count() + "\n");
        }
        assertThat(ran.err()).containsPattern(String.format(Locale.ROOT, "bytes +%,d ", text.length()));
    }

    private static void assertShardsJoin(String command) {
        String whole = withoutWork(tempter(command).out());
        for (int count : new int[] {2, 7}) {
            List<String> parts = IntStream.rangeClosed(1, count)
                    .mapToObj(shard ->
                            tempter(command + " --shard " + shard + "/" + count).out())
                    .toList();

            assertThat(withoutWork(String.join("", parts))).isEqualTo(whole).isNotEmpty();
            assertThat(parts)
                    .allMatch(part ->
                            part.length() < 0.95 * String.join("", parts).length());
        }
    }

    private static String withoutWork(String lines) {
        return lines.replaceAll(",\"stage\".*", "");
    }
}
