package dev.tempter.internal.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Holds the lanes to the enumerator and to the scalar code. */
class SifterTest {
    @Property(seed = "1", tries = 40)
    void everyDecisionIsTheEnumeratorsAndComesFromATechniqueThatIsOn(@ForAll Random random, @ForAll boolean wantWalks) {
        Techniques techniques = random.nextBoolean()
                ? Techniques.DEFAULT
                : new Techniques(random.nextInt() & Techniques.DEFAULT.mask());
        CaseList cases = new CaseList();
        List<Boolean> expected = new ArrayList<>();
        while (cases.size() < 1500) {
            int rows = random.nextInt(1, 10);
            Board board = Boards.random(random, rows, random.nextInt(2, Math.min(10, 2 + 28 / rows)));
            Set<Integer> lengths = Enumerator.counts(board).keySet();
            for (int steps = 0; steps <= board.maze().openCells(); steps++) {
                cases.add(board.maze(), steps);
                expected.add(lengths.contains(steps));
            }
        }
        Policy policy = new Policy(Settings.DEFAULT.withTechniques(techniques), Workers.ALONE);

        policy.sift(Question.SOLVE, cases, 0, cases.size(), wantWalks);

        long counted = Catalog.stages().stream()
                .mapToLong(policy.meter().counters()::decided)
                .sum();
        assertThat(IntStream.range(0, cases.size()).filter(cases::isSifted).count())
                .isPositive()
                .isEqualTo(counted);
        for (int index = 0; index < cases.size(); index++) {
            boolean sifted = cases.isSifted(index);
            Answer answer = sifted
                    ? Sifting.decision(cases.siftings()[index])
                    : policy.answer(Question.SOLVE, cases, index, wantWalks);
            assertThat(answer.verdict()).as("case %d", index).isEqualTo(Answer.verdictOf(expected.get(index)));
            assertThat(sifted && answer.stage() instanceof Technique technique && !techniques.has(technique))
                    .isFalse();
        }
    }

    @Test
    void fullSizedBoardsGetTheScalarAnswersAndMostNeverMeetTheScalarCode() {
        Random random = new Random(2);
        CaseList cases = new CaseList();
        while (cases.size() < 12_000) {
            Maze maze = Boards.scattered(random, random.nextInt(7, 9), random.nextInt(7, 9))
                    .maze();
            cases.add(maze, maze.manhattan() + 2 * random.nextInt(maze.openCells() / 2));
        }
        Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);

        policy.sift(Question.SOLVE, cases, 0, cases.size(), false);

        int[] sifted = IntStream.range(0, cases.size()).filter(cases::isSifted).toArray();
        assertThat(sifted).hasSizeGreaterThan(cases.size() * 3 / 4);
        for (int index : sifted) {
            assertThat(Sifting.decision(cases.siftings()[index]).verdict())
                    .as("case %d", index)
                    .isEqualTo(policy.solve(cases.maze(index), cases.steps(index), false)
                            .verdict());
        }
    }
}
