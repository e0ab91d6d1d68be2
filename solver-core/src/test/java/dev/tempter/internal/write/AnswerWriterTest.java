package dev.tempter.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the lines of a batch, with its lanes and templates, to those of its cases one by one on the code for wide boards. */
class AnswerWriterTest {
    private static final CaseList CASES = cases();

    static Stream<Style> styles() {
        return Stream.of(
                        Question.SOLVE,
                        Question.LENGTHS,
                        Question.LONGEST,
                        Question.COUNT,
                        Question.COUNT_BY_LENGTH,
                        Question.COUNT_TOTAL)
                .flatMap(question ->
                        Stream.of(Style.Syntax.values()).map(syntax -> new Style(question, syntax, false, false)));
    }

    @ParameterizedTest
    @MethodSource("styles")
    void aBatchHasTheLinesOfItsCases(Style style) {
        List<String> batch = lines(style, Settings.DEFAULT)
                .lines()
                .map(AnswerWriterTest::withoutWork)
                .toList();
        List<String> singly = linesByTheWideCode(style)
                .lines()
                .map(AnswerWriterTest::withoutWork)
                .toList();

        assertThat(batch).hasSize(CASES.size()).isEqualTo(singly);
    }

    @ParameterizedTest
    @EnumSource(names = {"SOLVE", "LONGEST"})
    void everyWalkOfABatchIsLegal(Question question) {
        List<String> lines = lines(new Style(question, Style.Syntax.TEXT, true, false), Settings.DEFAULT)
                .lines()
                .toList();

        assertThat(lines).filteredOn(line -> line.contains(" ")).hasSizeGreaterThan(CASES.size() / 8);
        for (int index = 0; index < lines.size(); index++) {
            String[] words = lines.get(index).split(" ");
            if (words.length > 1) {
                Board board = Board.of(CASES.source(index).split("\n", 2)[1]);
                int steps = question == Question.SOLVE ? CASES.steps(index) : Integer.parseInt(words[0]);
                assertThat(Enumerator.isWalk(board, steps, words[1]))
                        .as("%s in%n%s", words[1], board)
                        .isTrue();
            }
        }
    }

    /** A whole distribution is a map, and is the one answer that does not fit a word. */
    static Stream<Style> stylesInAWord() {
        return styles().filter(style -> style.question() != Question.COUNT_BY_LENGTH);
    }

    @ParameterizedTest
    @MethodSource("stylesInAWord")
    void noWordBoardAllocates(Style all) {
        Style style = new Style(all.question(), all.syntax(), all.question() == Question.SOLVE, false);
        AnswerWriter writer = new AnswerWriter(new Policy(Settings.DEFAULT, Workers.ALONE), style);

        LineBuffer out = new LineBuffer();
        // The first pass loads classes and grows the reusable buffers; the sweep's tables catch up in the second.
        write(writer, out);
        write(writer, out);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        write(writer, out);

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(CASES.size());
    }

    private static String linesByTheWideCode(Style style) {
        Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);
        LineBuffer out = new LineBuffer();
        AnswerWriter writer = new AnswerWriter(policy, style);
        for (int index = 0; index < CASES.size(); index++) {
            Maze maze = CASES.maze(index);
            // Rows of walls below make it too large for the lanes, and leave the numbers of its cells as they are.
            int rows = Long.SIZE + 1;
            long[] open = Arrays.copyOf(maze.words(), Bits.create(rows * maze.columns()).length);
            CaseList one = new CaseList();
            one.add(new Maze(rows, maze.columns(), open, maze.start(), maze.door()), CASES.steps(index));
            writer.write(writer.answer(one, 0), index + 1, out);
        }
        return out.toString();
    }

    private static String lines(Style style, Settings settings) {
        LineBuffer out = new LineBuffer();
        write(new AnswerWriter(new Policy(settings, Workers.ALONE), style), out);
        return new String(out.array(), 0, out.length(), UTF_8);
    }

    private static void write(AnswerWriter writer, LineBuffer out) {
        out.clear();
        Arrays.fill(CASES.siftings(), Sifting.OPEN);
        writer.sift(CASES, 0, CASES.size());
        for (int index = 0; index < CASES.size(); ) {
            int first = index;
            index = writer.writeSifted(CASES, index, CASES.size(), index + 1, out);
            if (index == first) {
                writer.write(writer.answer(CASES, index), ++index, out);
            }
        }
    }

    private static String withoutWork(String line) {
        return line.replaceFirst(",\"stage\":.*|,[a-z-]+,\\d+,1$", "");
    }

    private static CaseList cases() {
        Random random = new Random(1);
        CaseList cases = new CaseList();
        while (cases.size() < 1500) {
            int most = cases.size() % 50 == 0 ? 9 : 7;
            Maze maze = Boards.scattered(random, random.nextInt(2, most), random.nextInt(2, most))
                    .maze();
            cases.add(maze, random.nextInt(maze.openCells() + 2));
        }
        return cases;
    }
}
