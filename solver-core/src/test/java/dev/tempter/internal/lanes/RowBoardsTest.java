package dev.tempter.internal.lanes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Boards;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the reader, the lanes and the search for boards of several words to the sweep, with no technique before it. */
class RowBoardsTest {
    private static final Settings BARE_SWEEP = Settings.DEFAULT
            .withEngine(Engine.SWEEP)
            .withTechniques(Techniques.NONE)
            .withForceWide(true);

    /** Every width up to 70 puts the borders between words somewhere else, and the sweep is quick on few lines. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyWidthAndHeightGetsTheSweepsAnswers(boolean upright) {
        Random random = new Random(1);
        for (int side = 9; side <= 70; side++) {
            int other = side <= 12 ? 7 : random.nextInt(2, 6);
            agree(random, Techniques.DEFAULT, 3, upright ? side : other, upright ? other : side);
        }
    }

    @Property(seed = "2", tries = 25)
    void soDoesEverySetOfTechniquesThatKeepsTheSearchShort(@ForAll Random random) {
        Techniques techniques = new Techniques(random.nextInt() & Techniques.DEFAULT.mask());

        agree(random, techniques, 8, random.nextInt(2, 6), random.nextInt(9, 19));
    }

    @Test
    void theSearchAloneDecidesMazesAsTheSweepDoes() {
        Random random = new Random(3);
        Policy search = new Policy(
                Settings.DEFAULT
                        .withEngine(Engine.SEARCH)
                        .withRules("default,-stretch,-cover")
                        .withMaxNodes(20_000),
                Workers.ALONE);
        int decided = 0;
        for (int side = 17; side <= 135; side++) {
            Maze maze = Boards.scattered(random, 4, side).maze();
            Lengths lengths =
                    new Policy(BARE_SWEEP, Workers.ALONE).lengths(maze).known();
            for (int steps = Math.max(1, lengths.max() - 2); steps <= lengths.max() + 4; steps += 2) {
                Verdict verdict = search.solve(maze, steps, false).verdict();
                assertThat(verdict)
                        .as(maze.toText(steps))
                        .isIn(Answer.verdictOf(lengths.contains(steps)), Verdict.UNKNOWN);
                decided += verdict == Verdict.UNKNOWN ? 0 : 1;
            }
        }
        assertThat(decided).isGreaterThan(200);
    }

    @Test
    void mostBoardsNeverMeetTheScalarCode() {
        Random random = new Random(4);
        CaseList cases = new CaseList();
        while (cases.size() < 3000) {
            Maze maze = Boards.scattered(random, random.nextInt(9, 33), random.nextInt(9, 33))
                    .maze();
            cases.add(maze, maze.manhattan() + 2 * random.nextInt(maze.openCells() / 2));
        }

        new Policy(Settings.DEFAULT, Workers.ALONE).sift(Question.SOLVE, cases, 0, cases.size(), false);

        assertThat(IntStream.range(0, cases.size()).filter(cases::isSifted).count())
                .isGreaterThan(cases.size() / 2);
    }

    private static void agree(Random random, Techniques techniques, int mazes, int rows, int columns) {
        StringBuilder file = new StringBuilder();
        List<Verdict> expected = new ArrayList<>();
        for (int count = 0; count < mazes; count++) {
            Maze maze = Boards.scattered(random, rows, columns).maze();
            Lengths lengths =
                    new Policy(BARE_SWEEP, Workers.ALONE).lengths(maze).known();
            for (int steps = 0; steps <= maze.openCells(); steps += steps < lengths.max() - 9 ? 3 : 1) {
                file.append(maze.toText(steps));
                expected.add(Answer.verdictOf(lengths.contains(steps)));
            }
        }
        CaseList cases = CaseReader.readAll(file.toString().getBytes(UTF_8));
        Policy policy = new Policy(Settings.DEFAULT.withTechniques(techniques), Workers.ALONE);
        policy.sift(Question.SOLVE, cases, 0, cases.size(), false);

        for (int index = 0; index < cases.size(); index++) {
            Answer answer = cases.isSifted(index)
                    ? Sifting.decision(cases.siftings()[index])
                    : policy.solve(cases, index, false);
            assertThat(answer.verdict())
                    .as("%s by %s", cases.source(index), answer.stage())
                    .isEqualTo(expected.get(index));
            assertThat(cases.isSifted(index) && answer.stage() instanceof Technique used && !techniques.has(used))
                    .isFalse();
        }
    }
}
