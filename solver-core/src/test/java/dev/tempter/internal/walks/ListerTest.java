package dev.tempter.internal.walks;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Engine;
import dev.tempter.Solver;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.internal.write.LineBuffer;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ListerTest {
    /** The corridor keeps every turning from fitting a word. */
    private static final Board ROOM_AND_CORRIDOR = Board.of("""
            S.....XXXXXXXXXXXXXX
            ......XXXXXXXXXXXXXX
            ......XXXXXXXXXXXXXX
            ......XXXXXXXXXXXXXX
            ...................D
            """);

    private final Random random = new Random(1);
    private int putOff;
    private long nodes;

    @Test
    void listsEveryWalkOfAWordBoardInAlphabeticalOrderWhereverItPauses() {
        // One lister meets all the boards, so what it remembers of one must not leak into another.
        Lister lister = lister(Settings.DEFAULT);
        Lister bare = lister(Settings.DEFAULT.withTechniques(Techniques.NONE));
        for (int round = 0; round < 150; round++) {
            Board board = round == 0 ? Board.empty(5, 5) : Boards.random(random);
            for (Map.Entry<Integer, List<String>> walks : byLength(board).entrySet()) {
                assertThat(list(round % 4 == 3 ? bare : lister, board, walks.getKey(), Selection.ALL))
                        .as("%s in %d", board, walks.getKey())
                        .isEqualTo(walks.getValue());
            }
        }
    }

    @Test
    void listsEveryWalkOfAWideBoardInOneOrderWhereverItPauses() {
        Lister lister = lister(Settings.DEFAULT);
        for (int round = 0; round < 30; round++) {
            Board board = Boards.random(random, random.nextInt(6, 12), random.nextInt(11, 14));
            for (Map.Entry<Integer, List<String>> walks : byLength(board).entrySet()) {
                List<String> listed = list(lister, board, walks.getKey(), Selection.ALL);

                assertThat(listed.stream().sorted().toList()).as("%s", board).isEqualTo(walks.getValue());
                assertThat(list(lister, board, walks.getKey(), Selection.ALL)).isEqualTo(listed);
            }
        }
    }

    @Test
    void namesTheMovesOfASingleRowOrColumn() {
        Lister lister = lister(Settings.DEFAULT);

        assertThat(list(lister, Board.empty(1, 64), 63, Selection.ALL)).containsExactly("R".repeat(63));
        assertThat(list(lister, Board.empty(64, 1), 63, Selection.ALL)).containsExactly("D".repeat(63));
        assertThat(list(lister, Board.of("DS"), 1, Selection.ALL)).containsExactly("L");
    }

    @Test
    void remembersEndingsRightlyLongAfterItsRingHasFilled() {
        Board board = Board.empty(6, 6);
        int count = Solver.create().count(board.puzzle(26)).intValueExact();

        List<String> listed = list(lister(Settings.DEFAULT), board, 26, Selection.ALL, 1 << 16);

        assertThat(listed).hasSize(count).isSorted();
        assertThat(new HashSet<>(listed)).hasSize(count);
        assertThat(listed.stream().filter(walk -> !Enumerator.isWalk(board, 26, walk)))
                .isEmpty();
    }

    @Test
    void comesBackToTheTurningsThatItPutsOff() {
        Lister weak = lister(Settings.DEFAULT.withTechniques(Techniques.NONE).withEngine(Engine.SEARCH));

        List<String> listed = list(weak, ROOM_AND_CORRIDOR, 43, Selection.ALL);

        assertThat(putOff).isPositive();
        assertThat(listed.stream().sorted().toList())
                .isEqualTo(byLength(ROOM_AND_CORRIDOR).get(43));
    }

    @Test
    void doesNotWanderWhereItsOwnRulesAreBlind() {
        Lister lister = lister(Settings.DEFAULT.withTechniques(Techniques.NONE.with(Technique.PARITY)));

        assertThat(list(lister, Board.empty(8, 8), 62, Selection.first(3)))
                .hasSize(3)
                .isSorted();
        assertThat(nodes).isLessThan(5_000_000);
    }

    @Test
    void aLimitGivesTheFirstWalksOfTheWholeList() {
        Lister lister = lister(Settings.DEFAULT);
        List<String> all = list(lister, ROOM_AND_CORRIDOR, 25, Selection.ALL);

        for (int limit : new int[] {1, 2, 77, all.size() - 1, all.size()}) {
            assertThat(list(lister, ROOM_AND_CORRIDOR, 25, Selection.first(limit)))
                    .isEqualTo(all.subList(0, limit));
        }
    }

    @Test
    void findsASecondWalkThatFillsALargeBoard() {
        Board board = Board.empty(41, 41);

        assertThat(list(lister(Settings.DEFAULT), board, 1680, Selection.first(2)))
                .hasSize(2)
                .doesNotHaveDuplicates()
                .allMatch(walk -> Enumerator.isWalk(board, 1680, walk));
    }

    private static Lister lister(Settings settings) {
        return new Lister(settings, new Policy(settings, Workers.ALONE));
    }

    private static Map<Integer, List<String>> byLength(Board board) {
        return Enumerator.walks(board).stream().sorted().collect(Collectors.groupingBy(String::length));
    }

    private List<String> list(Lister lister, Board board, int steps, Selection selection) {
        return list(lister, board, steps, selection, 40 * steps);
    }

    /** Works on the first few parts in random order, as threads would, and gives each a random amount of room. */
    private List<String> list(Lister lister, Board board, int steps, Selection selection, int maxBytes) {
        Listing listing = requireNonNull(
                lister.open(board.maze(), steps, selection, 1, () -> new Listing.Frame(new byte[steps], 0, steps)));
        List<String> walks = new ArrayList<>();
        List<Turn> turns = new ArrayList<>(turnsOf(List.of(listing.whole())));
        while (!listing.isOver()) {
            int place = 0;
            while (random.nextBoolean() && place + 1 < turns.size()) {
                place++;
            }
            if (turns.get(place).part() == null) {
                LineBuffer made = new LineBuffer();
                Part part = lister.list(listing, turns.get(place).piece(), made, random.nextInt(maxBytes));
                turns.set(place, new Turn(null, part, made));
                turns.addAll(place + 1, turnsOf(part.rest()));
            }
            if (turns.get(0).part() != null) {
                Turn head = turns.remove(0);
                putOff += head.part().putOff() == null ? 0 : 1;
                nodes += head.part().nodes();
                Listing.Taken taken = listing.take(head.part());
                turns.addAll(0, turnsOf(taken.resumed()));
                for (int first = 0; first < taken.bytes(); first += steps) {
                    walks.add(new String(head.lines().array(), first, steps, US_ASCII));
                }
            }
        }
        assertThat(listing.stop()).isNull();
        return walks;
    }

    private static List<Turn> turnsOf(List<Piece> pieces) {
        return pieces.stream().map(piece -> new Turn(piece, null, null)).toList();
    }

    /** A piece that waits, or what came of one. */
    private record Turn(Piece piece, Part part, LineBuffer lines) {}
}
