package dev.tempter.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import dev.tempter.testing.Watcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrefixesTest {
    private final Meter meter = new Meter(Limits.NONE);
    private final Walk walk = new Walk();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void thereIsAPrefixForEachWayToMakeTheFirstMoves(int depth) {
        // The door is too far away to be in the way.
        Searcher searcher =
                SearchJob.of(Techniques.NONE, Board.empty(8, 8).maze(), 20).begin(meter);

        // Self-avoiding walks from the corner of a quadrant.
        assertThat(Prefixes.WHOLE
                        .deepen(depth, Integer.MAX_VALUE, searcher, walk)
                        .list())
                .hasSize(List.of(2, 4, 10, 24).get(depth - 1))
                .allMatch(prefix -> prefix.depth() == depth);
    }

    @Property(seed = "1", tries = 60)
    void aSearchCutAnywhereListsEveryWalkOnceAndInTheSameOrder(@ForAll Random random) {
        Board small = Boards.random(random, 4, 5);
        Board board = random.nextBoolean() ? small : small.padded(3, 3);
        List<String> all = Enumerator.walks(board);
        Techniques techniques = new Techniques(random.nextInt(Techniques.DEFAULT.mask() + 1));
        for (int steps = Watcher.STEPS; steps < 20; steps++) {
            int length = steps;
            List<String> whole = new ArrayList<>();
            lister(techniques, board, steps, whole).search(Prefixes.WHOLE, meter, walk);
            List<String> inPieces = new ArrayList<>();
            searchInPieces(lister(techniques, board, steps, inPieces), random);

            assertThat(whole)
                    .containsExactlyInAnyOrderElementsOf(all.stream()
                            .filter(moves -> moves.length() == length)
                            .map(moves -> moves.substring(length - Watcher.STEPS))
                            .toList());
            assertThat(inPieces).isEqualTo(whole);
        }
    }

    @Property(seed = "4", tries = 60)
    void anOrderedSearchCutAnywhereVisitsAsManyNodesAsAWholeOne(@ForAll Random random) {
        Board small = Boards.random(random, 4, 5);
        Board board = random.nextBoolean() ? small : small.padded(3, 3);
        // A T of the wrong parity has no walk, so the search goes through its whole tree.
        for (int steps = 1 + board.maze().manhattan() % 2; steps < 20; steps += 2) {
            SearchJob job = SearchJob.of(Techniques.NONE.with(Technique.ORDERING), board.maze(), steps);
            meter.begin();
            job.search(Prefixes.WHOLE, meter, walk);
            long whole = meter.nodes();
            meter.begin();
            searchInPieces(job, random);

            assertThat(meter.nodes()).as("%s, T = %d", board, steps).isEqualTo(whole);
        }
    }

    @Property(seed = "2", tries = 60)
    void prefixesRebuiltFromTheirCellsHaveAWalkExactlyIfThePuzzleHas(@ForAll Random random) {
        Board small = Boards.random(random, 4, 5);
        Board board = random.nextBoolean() ? small : small.padded(3, 3);
        Set<Integer> lengths = Enumerator.counts(board).keySet();
        Techniques techniques = new Techniques(random.nextInt(Techniques.DEFAULT.mask() + 1));
        for (int steps = 1; steps < 20; steps++) {
            SearchJob job = SearchJob.of(techniques, board.maze(), steps);
            Prefixes top = Prefixes.WHOLE.deepen(random.nextInt(1, steps + 3), 100, job.begin(meter), walk);
            boolean found = top.verdict() == Verdict.YES
                    || top.list().stream()
                            .map(prefix -> Prefixes.of(List.of(Prefix.of(prefix.cells()))))
                            .anyMatch(share -> job.search(share, meter, walk) == Verdict.YES);

            assertThat(found).as("%s, T = %d", board, steps).isEqualTo(lengths.contains(steps));
            assertThat(!found || Enumerator.isWalk(board, steps, walk.moves(board.width())))
                    .isTrue();
        }
    }

    @Property(seed = "3", tries = 2000)
    void theLastStepsAreDecidedExactly(@ForAll Random random) {
        Board board = Boards.random(random, random.nextInt(1, 5), random.nextInt(2, 5));
        Grid grid = Grid.of(board.width());
        long start = 1L << board.indexOf('S');
        long door = 1L << board.indexOf('D');

        assertThat(LastSteps.haveWalk(
                        grid, board.maze().word() ^ start ^ door, grid.neighbours(start), grid.neighbours(door)))
                .as("%s", board)
                .isEqualTo(Enumerator.counts(board).containsKey(LastSteps.COUNT));
    }

    @Test
    void theWordTableMatchesOnlyTheVeryPositionAndOnlyInTheSameSearch() {
        for (int search = 0; search < 70; search++) {
            WordTable table = WordTable.forNewSearch();
            // The searches' numbers come round after 31.
            assertThat(table.enter(search - 31, 0, 9)).isFalse();
            assertThat(table.enter(search, 0, 9)).isFalse();
            assertThat(table.enter(search, 0, 9)).isTrue();
        }
        WordTable table = WordTable.forNewSearch();
        // Far more keys than slots, which differ in the highest cells, the lowest, the head or the steps alone.
        assertThat(LongStream.range(0, 1 << 20)
                        .filter(key -> table.enter(Long.rotateRight(key >> 4, 8), (int) key & 3, (int) key >> 2 & 3)))
                .isEmpty();
    }

    private static SearchJob lister(Techniques techniques, Board board, int steps, List<String> endings) {
        return SearchJob.of(Watcher.among(techniques, moves -> !endings.add(moves)), board.maze(), steps);
    }

    private void searchInPieces(SearchJob job, Random random) {
        Searcher searcher = job.begin(meter);
        searcher.searchFor(random.nextInt(1, 30), Prefix.EMPTY, walk);
        Prefixes cut = Prefixes.of(searcher.paused() ? searcher.unexplored() : List.of())
                .deepen(random.nextInt(22), 20, searcher, walk);
        cut.list().forEach(prefix -> searcher.partner(meter).search(prefix, walk));
    }
}
