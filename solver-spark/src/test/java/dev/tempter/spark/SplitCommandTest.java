package dev.tempter.spark;

import static dev.tempter.spark.LocalSpark.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Puzzle;
import dev.tempter.Solver;
import dev.tempter.spark.LocalSpark.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitCommandTest {
    private static final CyclicBarrier MEETING = new CyclicBarrier(2);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6, 13, 14, 15, 99})
    void agreesWithTheLocalSolver(int steps) throws IOException {
        Puzzle puzzle = Puzzle.of(steps, "S...", "....", "....", "...D");
        assertThat(split(puzzle, "--tasks", "5").out().strip())
                .isEqualTo(Solver.create().solve(puzzle).verdict().name());
    }

    @Test
    void aWalkShorterThanThePrefixesIsFound() throws IOException {
        assertThat(split(Puzzle.of(3, "SD.", "..."), "--split-depth", "9", "--path")
                        .out()
                        .strip())
                .isEqualTo("YES DRU");
    }

    /** One first move leads to the door. The other leads to a room that no search without rules could finish. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theFirstWalkCancelsTheOtherRanges(boolean mirrored) throws IOException {
        String hall = ".".repeat(12);
        String corridor = ".".repeat(59);
        List<String> rows = Stream.concat(
                        Stream.of(hall + "S" + corridor + "D"),
                        Stream.generate(() -> hall + "X".repeat(61)).limit(11))
                .map(row -> mirrored ? new StringBuilder(row).reverse().toString() : row)
                .toList();
        Run run = split(Puzzle.of(60, rows.toArray(String[]::new)), "--split-depth", "1", "--path");
        assertThat(run.out().strip()).isEqualTo("YES " + (mirrored ? "L" : "R").repeat(60));

        // Two tasks can meet only once both cores are free again.
        List<Integer> arrivals = LocalSpark.CLUSTER
                .context()
                .parallelize(List.of(1, 2), 2)
                .map(task -> MEETING.await())
                .collect();
        assertThat(arrivals).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void aTimeoutGivesUnknown() throws IOException {
        String[] rows = Stream.generate(() -> ".".repeat(8)).limit(8).toArray(String[]::new);
        rows[0] = "S.....XD";
        rows[1] = "......XX";
        Run run = split(Puzzle.of(55, rows), "--timeout", "300ms");
        assertThat(run).isEqualTo(new Run(3, "UNKNOWN" + System.lineSeparator(), ""));
    }

    @Test
    void aBatchIsRefused() throws IOException {
        Run run = run("split", Files.writeString(folder.resolve("cases.txt"), Cases.random(3, 1)));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("split takes one case, but there are 3");
    }

    /** With no rules and no head start, the ranges have all the work. */
    private Run split(Puzzle puzzle, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("puzzle.txt"), puzzle.toString());
        return run(Stream.concat(Stream.of("split", file, "--rules", "none", "--head-start", 1), Stream.of(options))
                .toArray());
    }
}
