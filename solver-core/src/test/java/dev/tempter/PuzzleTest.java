package dev.tempter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.internal.decode.Compression;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    private static final String TEXT = """
            3 4 5
            S.X.
            ..X.
            ...D
            """;

    @Test
    void isTheSameWhetherBuiltOrParsed() {
        Puzzle built = Puzzle.of(5, "S.X.", "..X.", "...D");

        assertThat(Puzzle.parse(TEXT)).isEqualTo(built).hasSameHashCodeAs(built).hasToString(TEXT);
        assertThat(built.withSteps(7)).isNotEqualTo(built).hasToString(TEXT.replace('5', '7'));
    }

    @Test
    void tellsItsSizeAndCells() {
        Puzzle puzzle = Puzzle.parse(TEXT);

        assertThat(List.of(puzzle.rows(), puzzle.columns())).containsExactly(3, 4);
        assertThat(List.of(puzzle.cell(0, 0), puzzle.cell(0, 1), puzzle.cell(1, 2), puzzle.cell(2, 3)))
                .containsExactly('S', '.', 'X', 'D');
        assertThatThrownBy(() -> puzzle.cell(0, 4)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void parseTakesExactlyOnePuzzleAndParseAllAnyNumber() {
        assertThat(Puzzle.parseAll(TEXT + TEXT + "0 0 0\n")).hasSize(2);
        assertThat(Puzzle.parseAll("")).isEmpty();
        assertThatThrownBy(() -> Puzzle.parse(TEXT + TEXT)).hasMessageContaining("found 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S./.D. | 2 | row has 3 cells
            S./?D  | 2 | is no cell
            S./SD  | 2 | second start
            S./..  | 1 | no door
            """)
    void refusesRowsThatAreNoMaze(String rows, long line, String cause) {
        assertThatThrownBy(() -> Puzzle.of(1, rows.split("/")))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        PuzzleFormatException.class,
                        fault -> assertThat(fault.line()).isEqualTo(line));
    }

    @Test
    void refusesANegativeTAndAnEmptyOrOversizedMaze() {
        assertThatThrownBy(() -> Puzzle.of(-1, "SD")).hasMessageContaining("negative");
        assertThatThrownBy(() -> Puzzle.of(1)).hasMessageContaining("at least one row");
        assertThatThrownBy(() -> Puzzle.of(1, "SD" + ".".repeat(4095))).hasMessageContaining("4096");
    }

    @Test
    void readGivesPuzzlesLazilyAndAFaultInItsTurn(@TempDir Path folder) throws IOException {
        byte[] text = "1 2 1\nSD\n1 3 2\nS.D\n1 2 1\nS?\n".getBytes(UTF_8);
        Path file = Files.write(folder.resolve("cases"), Compression.GZIP.compress(text, text.length));

        try (Stream<Puzzle> puzzles = Puzzle.read(file)) {
            Iterator<Puzzle> next = puzzles.iterator();
            assertThat(List.of(next.next(), next.next())).containsExactly(Puzzle.of(1, "SD"), Puzzle.of(2, "S.D"));
            assertThatThrownBy(next::next)
                    .isInstanceOf(PuzzleFormatException.class)
                    .hasMessageStartingWith("line 6");
        }
    }

    @Test
    void readDoesNotWaitForMoreThanThePuzzleAskedFor() throws IOException {
        PipedOutputStream writer = new PipedOutputStream();
        InputStream pipe = new PipedInputStream(writer);
        writer.write("1 2 1\nSD\n".getBytes(UTF_8));

        assertThat(Puzzle.read(pipe).findFirst()).contains(Puzzle.of(1, "SD"));
    }
}
