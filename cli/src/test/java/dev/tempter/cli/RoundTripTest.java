package dev.tempter.cli;

import static dev.tempter.cli.Ran.tempter;
import static dev.tempter.cli.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.testing.WrittenForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever Tempter writes, {@code verify} passes and {@code --retry} keeps, shard by shard and joined. */
class RoundTripTest {
    private static final List<String> QUESTIONS = List.of(
            "solve",
            "solve --path",
            "longest",
            "longest --path",
            "lengths",
            "count",
            "count --total",
            "count --by-length",
            "walks",
            "walks --sample 2");

    /** As JSON. */
    private static final List<String> IDS = List.of(
            "\"\\ufeffa\"",
            "\"a\uFEFFb\"",
            "\"\\ud800\"",
            "\"x\\udc00y\"",
            "\"\"",
            "null",
            "-5",
            "1e400",
            "true",
            "\"=1+1\"",
            "\"'@x\"",
            "\" a \"",
            "\"a,b;c\"",
            "\"a\\\"b\"",
            "\"a\\nb\"",
            "\"\\r\"",
            "\"\\nfile,case,id\\n\"",
            "\"\\u0000\\u2028\"",
            "\"é😀\"",
            "[1, {\"nanos\": 2}]");

    @TempDir
    Path folder;

    private Random random;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("roundTrips", 60));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whatWasWrittenIsAccepted(int seed) throws IOException {
        random = new Random(seed * 7919L);
        String question = QUESTIONS.get(seed % QUESTIONS.size());
        String format = List.of("text", "jsonl", "csv").get(seed % 3);
        boolean lists = question.startsWith("walks");
        boolean needsSteps = lists || question.startsWith("solve") || question.equals("count");
        String inputs = writeInputs(lists && format.equals("text") ? 1 : random.nextInt(1, 4), needsSteps);
        int shards = pick(List.of(1, 2, 5));
        StringBuilder joined = new StringBuilder();
        for (int shard = 1; shard <= shards; shard++) {
            String share = inputs + " --shard " + shard + "/" + shards;
            Ran ran = tempter(question + " --format " + format + share);
            assertThat(ran.status()).as(ran.err()).isZero();
            joined.append(ran.out());
            assertAccepted(question, share, ran.out());
        }
        assertAccepted(question, inputs, joined.toString());
    }

    private void assertAccepted(String question, String inputs, String result) throws IOException {
        Path file = write(folder.resolve(pick(List.of("result", "result.gz"))), result);
        if (question.matches("(solve|longest|walks).*")) {
            Ran ran =
                    tempter("verify " + (question.equals("walks") ? "--complete" : "--recheck") + inputs + " %", file);
            assertThat(ran.status()).as("%s%s: %s", question, inputs, ran).isZero();
        }
        if (!question.startsWith("walks")) {
            String heading = result.startsWith("file,case,") ? result.substring(0, result.indexOf('\n') + 1) : "";
            assertThat(tempter(question + inputs + " --retry %", file))
                    .as(question + inputs)
                    .isEqualTo(Ran.ok(heading + result.replace(heading, "")));
        }
    }

    /** All have one base name. Returns their options and names, each after a space. */
    private String writeInputs(int count, boolean needsSteps) throws IOException {
        int form = random.nextInt(4);
        StringBuilder words = new StringBuilder(
                List.of("", "", " --input-format csv", " --input-format jsonl").get(form));
        words.append(needsSteps && (form == 1 || form == 2) ? " --steps 4" : "");
        String name = pick(List.of("cases", "cases.gz", "a,\"b\"\nc"));
        for (int input = 0; input < count; input++) {
            List<String> mazes = WrittenForm.mazes(random, pick(List.of(1, 3, 30)));
            String text = switch (form) {
                case 0 -> String.join("", mazes) + Samples.END;
                case 1 -> WrittenForm.BARE.write(mazes);
                case 2 -> WrittenForm.CSV.write(mazes);
                default -> oddRecords();
            };
            words.append(' ')
                    .append(write(
                            Files.createDirectory(folder.resolve("d" + input)).resolve(name), text));
        }
        return words.toString();
    }

    private String oddRecords() {
        StringBuilder records = new StringBuilder();
        for (String id : IDS) {
            records.append("{\"id\":" + id + ",\"steps\":" + random.nextInt(2, 7) + ",\"maze\":\"S../.../..D\"}\n");
        }
        return records.toString();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
