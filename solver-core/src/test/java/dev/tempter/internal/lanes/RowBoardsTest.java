package dev.tempter.internal.lanes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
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
import dev.tempter.internal.write.AnswerWriter;
import dev.tempter.internal.write.LineBuffer;
import dev.tempter.internal.write.Style;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the reader, the lanes and the search for boards of several words to the sweep, with no technique before it. */
class RowBoardsTest {
    private static final Settings BARE_SWEEP =
            Settings.DEFAULT.withEngine(Engine.SWEEP).withTechniques(Techniques.NONE);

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
            Lengths lengths = new Policy(BARE_SWEEP, Workers.ALONE)
                    .lengths(Boards.asWide(maze))
                    .known();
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

    /** A batch of each shape goes through the lanes, and the dive and the chain finish what they leave. */
    @ParameterizedTest
    @CsvSource({
        "3,40,0", "40,3,0", "1,30,0", "2,32,0", "32,2,1", "5,12,0", "9,9,0", "12,10,1", "33,9,2", "9,32,2", "17,17,3"
    })
    void everyQuestionOfABatchGetsTheSweepsAnswerAndALegalWalk(int rows, int columns, int crowding) {
        Random random = new Random(5);
        List<Board> boards = new ArrayList<>();
        List<Lengths> lengths = new ArrayList<>();
        CaseList cases = new CaseList();
        while (boards.size() < Sifter.MIN_CASES) {
            int walls = rows * columns * random.nextInt(9 * crowding, 20 + 5 * crowding) / 100;
            Board board = Boards.withWalls(random, rows, columns, walls);
            Maze maze = board.maze();
            Lengths known = new Policy(BARE_SWEEP, Workers.ALONE)
                    .lengths(Boards.asWide(maze))
                    .known();
            boards.add(board);
            lengths.add(known);
            cases.add(
                    maze, random.nextBoolean() ? Math.max(1, known.max()) : maze.manhattan() + 2 * random.nextInt(20));
        }

        List<String> all = lines(cases, Question.LENGTHS, false);
        List<String> longest = lines(cases, Question.LONGEST, false);
        List<String> longestWalks = lines(cases, Question.LONGEST, true);
        List<String> walks = lines(cases, Question.SOLVE, true);

        for (int index = 0; index < cases.size(); index++) {
            Board board = boards.get(index);
            Lengths known = lengths.get(index);
            String listed =
                    IntStream.of(known.toArray()).mapToObj(String::valueOf).collect(joining(" "));
            String most = known.isEmpty() ? "-" : String.valueOf(known.max());
            assertThat(all.get(index)).as("%s", board).isEqualTo(known.isEmpty() ? "-" : listed);
            assertThat(longest.get(index)).as("%s", board).isEqualTo(most);
            assertLine(longestWalks.get(index), most, board, known.max());
            boolean exists = known.contains(cases.steps(index));
            assertLine(walks.get(index), exists ? "YES" : "NO", board, exists ? cases.steps(index) : -1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SOLVE", "LONGEST", "LENGTHS"})
    void theLanesSettleMostOpenBoardsWhateverTheQuestion(Question question) {
        Random random = new Random(6);
        CaseList cases = new CaseList();
        while (cases.size() < 200) {
            Maze maze = Boards.withWalls(random, random.nextInt(9, 13), random.nextInt(9, 13), 1)
                    .maze();
            cases.add(maze, maze.manhattan() + 2 * random.nextInt(25));
        }

        new Policy(Settings.DEFAULT, Workers.ALONE)
                .sift(question, cases, 0, cases.size(), question != Question.LENGTHS);

        assertThat(IntStream.range(0, cases.size()).filter(cases::isSifted).count())
                .isGreaterThan(cases.size() / 2);
    }

    private static void assertLine(String line, String answer, Board board, int steps) {
        String[] words = line.split(" ", -1);
        assertThat(words).as("%s", board).startsWith(answer).hasSize(steps < 0 ? 1 : 2);
        assertThat(steps < 0 || Enumerator.isWalk(board, steps, words[1]))
                .as("%s in %s", line, board)
                .isTrue();
    }

    private static List<String> lines(CaseList cases, Question question, boolean withWalks) {
        Style style = new Style(question, Style.Syntax.TEXT, withWalks, false);
        AnswerWriter writer = new AnswerWriter(new Policy(Settings.DEFAULT, Workers.ALONE), style);
        LineBuffer out = new LineBuffer();
        Arrays.fill(cases.siftings(), Sifting.OPEN);
        writer.sift(cases, 0, cases.size());
        for (int index = 0; index < cases.size(); index++) {
            writer.write(writer.answer(cases, index), index + 1, out);
        }
        return new String(out.array(), 0, out.length(), UTF_8).lines().toList();
    }

    private static void agree(Random random, Techniques techniques, int mazes, int rows, int columns) {
        StringBuilder file = new StringBuilder();
        List<Verdict> expected = new ArrayList<>();
        for (int count = 0; count < mazes; count++) {
            Maze maze = Boards.scattered(random, rows, columns).maze();
            Lengths lengths = new Policy(BARE_SWEEP, Workers.ALONE)
                    .lengths(Boards.asWide(maze))
                    .known();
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
                    : policy.answer(Question.SOLVE, cases, index, false);
            assertThat(answer.verdict())
                    .as("%s by %s", cases.source(index), answer.stage())
                    .isEqualTo(expected.get(index));
            assertThat(cases.isSifted(index) && answer.stage() instanceof Technique used && !techniques.has(used))
                    .isFalse();
        }
    }
}
