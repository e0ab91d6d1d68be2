package dev.tempter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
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
            S./SD  | 2 | second S
            S./..  | 1 | no D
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
}
