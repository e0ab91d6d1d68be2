package dev.tempter.cli.lab;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.Puzzle;
import dev.tempter.common.Output;
import dev.tempter.common.Streams;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.decode.Decoding;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenCommandTest {
    private static String gen(String options) {
        return Ran.command("gen", (Object[]) options.split(" ")).output();
    }

    @ParameterizedTest
    @CsvSource({"judge, 30000", "live8, 15000", "edge6, 300", "adversarial, 15000"})
    void writesTheSameBytesOnAnyNumberOfThreads(String preset, int count) {
        String options = "--preset " + preset + " --seed 5 --count " + count;
        String alone = gen(options + " -j 1");
        assertThat(gen(options + " -j 5")).isEqualTo(alone);
        assertThat(Puzzle.parseAll(alone)).hasSize(count);
    }

    @Test
    void aSeedKeepsItsCasesForGood() {
        assertThat(gen("--count 2 --seed 1")).isEqualTo("""
                4 3 37
                ...
                XS.
                D..
                ...
                3 6 16
                X.....
                .D..X.
                S.....
                0 0 0
                """);
        assertThat(gen("--count 2 --seed 2")).isNotEqualTo(gen("--count 2 --seed 1"));
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 100, 1_000_000})
    void aSizeHoldsAsManyCasesAsFit(int bytes) {
        String text = gen("--size " + bytes);
        int cases = Puzzle.parseAll(text).size();
        assertThat(text.length()).isLessThanOrEqualTo(bytes);
        assertThat(text).isEqualTo(gen("--count " + cases));
        assertThat(gen("--count " + (cases + 1)).length()).isGreaterThan(bytes);
    }

    @ParameterizedTest
    @CsvSource({"cases.txt, NONE", "cases.gz, GZIP", "cases.zst, ZSTD"})
    void aFileIsCompressedByItsName(String name, Compression compression, @TempDir Path folder) throws IOException {
        Path file = folder.resolve(name);
        Ran.command("gen", "--size", "1MB", "-o", file).output();

        assertThat(Compression.ofContent(Files.readAllBytes(file))).isEqualTo(compression);
        try (InputStream text = Decoding.decode(Files.newInputStream(file))) {
            assertThat(text).hasContent(gen("--size 1MB"));
        }
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @Test
    void anUnfinishedFileDoesNotReplaceAnEarlierOne(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("cases"), "earlier");
        Stream<String> failing = Stream.iterate("1", first -> {
            throw new UncheckedIOException(new IOException("No space left on device"));
        });

        assertThatThrownBy(() -> Output.of(file).write(Streams.standard(), failing))
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("cases");
    }

    @Test
    void liveStepsPassTheTrivialTestsOnBoardsOfAnyShape() {
        List<Puzzle> puzzles = Puzzle.parseAll(gen("--count 500 --rows 1-5 --columns 1-130 --walls 0-90 --steps live"));
        assertThat(puzzles).hasSize(500).allSatisfy(puzzle -> {
            Maze maze = mazeOf(puzzle);
            assertThat(puzzle.steps()).isBetween(maze.manhattan(), maze.openCells() - 1);
            assertThat(puzzle.steps() - maze.manhattan()).isEven();
        });
    }

    @Test
    void wallsHaveTheDensityAskedFor() {
        assertThat(gen("--count 1 --side 500 --walls 25")
                        .chars()
                        .filter(cell -> cell == 'X')
                        .count())
                .isBetween(61_000L, 64_000L);
        assertThat(gen("--count 100 --walls 0")).doesNotContain("X");
    }

    @Test
    void edgeStepsAreTheLongestWalkOrTwoMore() {
        Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);
        Set<Integer> beyondLongest = Puzzle.parseAll(gen("--count 100 --preset edge6")).stream()
                .map(puzzle ->
                        puzzle.steps() - policy.lengths(mazeOf(puzzle)).known().max())
                .collect(Collectors.toSet());
        assertThat(beyondLongest).containsExactlyInAnyOrder(0, 2);
    }

    @ParameterizedTest
    @CsvSource({
        "--seed 1, either --count or --size",
        "-n 1 --size 100, either --count or --size",
        "--size 5, leave room",
        "-n 1 --side 1, two cells",
        "-n 1 --side 4097, from 1 to 4096",
        "-n 1 --side 6-2, ends before it begins",
        "-n 1 --walls 91, from 0 to 90",
        "-n 1 --side 30 --steps edge, at most 12",
        "-n 1 --preset adversarial --walls 3, fixed set",
        "-n 1 -j 0, --threads",
        "-n 99999999999T, too large"
    })
    void refusesBadUsage(String options, String cause) {
        Ran ran = Ran.command("gen", (Object[]) options.split(" "));
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains(cause);
    }

    @Test
    void endsQuietlyOnAClosedPipeAndLoudlyOnAFullDisk() {
        assertThat(Ran.writingTo(failing("Broken pipe"), "gen", "--count", "1T"))
                .isEqualTo(new Ran(0, "", ""));
        Ran full = Ran.writingTo(failing("No space left on device"), "gen", "--count", "1T");
        assertThat(full.status()).isEqualTo(4);
        assertThat(full.err()).hasLineCount(1).contains("<stdout>: cannot write: No space left");
    }

    private static OutputStream failing(String reason) {
        return new OutputStream() {
            @Override
            public void write(int next) throws IOException {
                throw new IOException(reason);
            }
        };
    }

    private static Maze mazeOf(Puzzle puzzle) {
        return CaseReader.readAll(puzzle.toString().getBytes(US_ASCII)).maze(0);
    }
}
