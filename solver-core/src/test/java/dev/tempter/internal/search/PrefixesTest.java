package dev.tempter.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.config.Techniques;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrefixesTest {
    private static final Board MAZE = Board.of("""
            S...
            .X..
            ....
            ...D
            """);

    /** Odd, so there is no walk and the whole tree is searched. */
    private static final int STEPS = 11;

    private record Share(int depth, int index, int shares) implements Prefixes {
        @Override
        public boolean claim(long number) {
            return number % shares == index;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, STEPS - 1, STEPS, STEPS + 1, 100})
    void sharesVisitEveryNodeBelowTheirPrefixesExactlyOnce(int depth) {
        SearchJob job = job(MAZE, Techniques.NONE, STEPS);
        long top = nodes(job, new Prefixes.Census(depth));
        long below = 0;
        for (int index = 0; index < 3; index++) {
            below += nodes(job, new Share(depth, index, 3)) - top;
        }

        assertThat(top + below).isEqualTo(nodes(job, Prefixes.WHOLE));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void thereIsAPrefixForEachWayToMakeTheFirstMoves(int depth) {
        // The door is too far away to be in the way.
        Board corner = Board.empty(8, 8);
        Prefixes.Census census = new Prefixes.Census(depth);
        nodes(job(corner, Techniques.NONE, 20), census);

        // Self-avoiding walks from the corner of a quadrant.
        assertThat(census.count()).isEqualTo(List.of(2L, 4L, 10L, 24L).get(depth - 1));
    }

    @Property(seed = "1", tries = 60)
    void someShareFindsAWalkExactlyIfThereIsOne(@ForAll Random random) {
        Board board = Boards.random(random, 4, 5);
        Set<Integer> lengths = Enumerator.counts(board).keySet();
        Techniques techniques = new Techniques(random.nextInt(Techniques.DEFAULT.mask() + 1));
        for (int steps = 1; steps < 20; steps++) {
            SearchJob job = job(board, techniques, steps);
            int depth = random.nextInt(1, steps + 3);
            boolean found = IntStream.range(0, 3)
                    .anyMatch(index -> job.search(new Share(depth, index, 3), meter(), new Walk()) == Outcome.FOUND);

            assertThat(found).as("%s, T = %d, k = %d", board, steps, depth).isEqualTo(lengths.contains(steps));
        }
    }

    private static SearchJob job(Board board, Techniques techniques, int steps) {
        long start = 1L << board.indexOf('S');
        long door = 1L << board.indexOf('D');
        return WordSearch.job(
                techniques, Grid.of(board.width()), board.maze().word() ^ start ^ door, start, door, steps);
    }

    private static long nodes(SearchJob job, Prefixes share) {
        Meter meter = meter();
        assertThat(job.search(share, meter, new Walk())).isEqualTo(Outcome.REFUTED);
        return meter.nodes();
    }

    private static Meter meter() {
        Meter meter = new Meter(Limits.NONE);
        meter.begin();
        return meter;
    }
}
