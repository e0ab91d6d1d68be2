package dev.tempter.spark.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.common.FormOptions;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.read.CaseStream;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.GridSyntax;
import dev.tempter.internal.read.Position;
import dev.tempter.spark.Cases;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.util.SerializableConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Wherever a file is cut, its ranges must give the cases and faults that reading it from the start gives. */
class InputIndexTest {
    private static final Storage STORAGE = new Storage(new SerializableConfiguration(new Configuration()));
    private static final String SOME = Cases.random(5, 1);
    private static final String DECOY = "# was 1 2 1 SD and 2 2 2 S. .D\n";

    @TempDir
    Path folder;

    static Stream<String> inputFiles() {
        return Stream.of(
                SOME + "0 0 0\n",
                SOME.replace('\n', ' '),
                "\uFEFF" + SOME.replace("\n", "\r\n"),
                DECOY + SOME.replace("D\n", "D\n" + DECOY) + "0 0 0\n" + DECOY,
                SOME.replace("\nS", "\n" + DECOY + "S"),
                "Sample Input\n" + SOME + "0 0 0\nSample Output\nNO\nYES\n",
                SOME + "0 0 0\n" + SOME + "0 0 0\n",
                "5\n" + SOME,
                "4\n" + SOME + "0 0 0\n" + DECOY,
                "5\n" + SOME + "0 0 0\n6\n" + SOME + "0 0 0\n",
                SOME + "2 2 2\nS.\n.?\n" + SOME,
                SOME + "3 3 4\nS..\n",
                "Only a title\nand another\n",
                "");
    }

    @ParameterizedTest
    @MethodSource("inputFiles")
    void rangesOfAnySizeJoinUp(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("cases.txt"), text);
        for (boolean concatenated : List.of(false, true)) {
            List<String> expected = readFromStart(text, "file:" + file, concatenated);
            for (int rangeBytes = 5; rangeBytes <= text.length() + 5; rangeBytes += 1 + rangeBytes / 4) {
                InputFiles inputFiles = new InputFiles(STORAGE, false, new FormOptions());
                inputFiles.form().concatenated = concatenated;
                InputIndex inputIndex =
                        InputIndex.of(STORAGE.list(List.of(file.toString())), rangeBytes, inputFiles, new Rounds());
                assertThat(readRanges(inputIndex, inputFiles))
                        .as("ranges of %d bytes, concatenated %s", rangeBytes, concatenated)
                        .isEqualTo(expected);
            }
        }
    }

    static Stream<String> soundFiles() {
        String cases = Cases.random(1000, 2);
        return Stream.of(
                cases + "0 0 0\n",
                cases.replace("..D\n", "..D\n" + DECOY) + "0 0 0\n",
                cases.replace('\n', ' ') + "0 0 0\n");
    }

    @ParameterizedTest
    @MethodSource("soundFiles")
    void aSoundFileIsReadOnce(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("cases.txt"), text);
        Rounds rounds = new Rounds();
        InputIndex inputIndex = InputIndex.of(
                STORAGE.list(List.of(file.toString())),
                1000,
                new InputFiles(STORAGE, false, new FormOptions()),
                rounds);
        assertThat(inputIndex.cases()).isEqualTo(1000);
        assertThat(rounds.sizes).containsExactly((int) (Files.size(file) + 999) / 1000);
    }

    @Test
    void aFileOfManyBlocksKeepsItsNumbers() throws IOException {
        String text = Cases.random(1000, 3).repeat(200) + "2 2 2\nS.\n.?\n";
        Path file = Files.write(folder.resolve("cases.gz"), Cases.gzip(text));
        InputFiles inputFiles = new InputFiles(STORAGE, false, new FormOptions());
        InputIndex inputIndex = InputIndex.of(STORAGE.list(List.of(file.toString())), 1000, inputFiles, new Rounds());
        assertThat(readRanges(inputIndex, inputFiles)).isEqualTo(readFromStart(text, "file:" + file, false));
    }

    private static List<String> readFromStart(String text, String name, boolean concatenated) throws IOException {
        Dialect dialect = new Dialect(false, concatenated, false, false);
        CaseStream cases = new CaseStream(
                new ByteArrayInputStream(text.getBytes(UTF_8)),
                new GridSyntax(dialect),
                Position.START,
                CaseStream.OPEN_END,
                1 << 20);
        List<String> found = new ArrayList<>();
        while (cases.advance()) {
            CaseList block = cases.cases();
            for (int index = 0; index < block.size(); index++) {
                found.add((cases.firstCase() + index) + ": " + block.maze(index).toText(block.steps(index)));
            }
        }
        cases.faults().forEach(fault -> found.add(fault.message(name)));
        return found;
    }

    private static List<String> readRanges(InputIndex inputIndex, InputFiles inputFiles) throws IOException {
        List<String> found = new ArrayList<>();
        for (CountedRange range : inputIndex.ranges()) {
            try (RangeReader reader = inputFiles.open(range)) {
                while (reader.advance()) {
                    CaseList cases = reader.cases();
                    for (int i = 0; i < cases.size(); i++) {
                        found.add(reader.firstCase() + i + ": " + cases.maze(i).toText(cases.steps(i)));
                    }
                }
            }
        }
        found.addAll(inputIndex.faults());
        return found;
    }

    /** Runs the tasks on this thread, and notes how many each round had. */
    private static final class Rounds implements Tasks {
        final List<Integer> sizes = new ArrayList<>();

        @Override
        public <T, R> List<R> map(List<T> items, Function<T, R> function) {
            sizes.add(items.size());
            List<R> results = new ArrayList<>();
            try {
                for (T item : items) {
                    results.add(function.call(item));
                }
            } catch (Exception failure) {
                throw new AssertionError(failure);
            }
            return results;
        }
    }
}
