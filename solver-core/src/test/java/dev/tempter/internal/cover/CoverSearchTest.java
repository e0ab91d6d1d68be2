package dev.tempter.internal.cover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tempter.Engine;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import dev.tempter.testing.Leases;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The search on its own, so that no other technique hides a fault of its bound. */
class CoverSearchTest {
    @Property(seed = "1", tries = 1500)
    void findsTheEnumeratorsLongestWalk(@ForAll Random random) {
        Board board = Boards.random(random, random.nextInt(2, 8), random.nextInt(2, 8));
        SortedMap<Integer, BigInteger> counts = Enumerator.counts(board);
        if (!counts.isEmpty()) {
            examine(board, counts.lastKey(), random);
        }
    }

    /** Walls are scattered, or in lines with doors; either leaves cycles that cannot be spliced. */
    @Property(seed = "2", tries = 400)
    void findsTheSweepsLongestWalk(@ForAll Random random) {
        Board board =
                random.nextBoolean() ? walled(random, 9, 24, 0, 22) : walled(random, 9, 18, random.nextInt(3, 6), 3);
        Settings sweep =
                Settings.DEFAULT.withEngine(Engine.SWEEP).withTechniques(Techniques.DEFAULT.without(Technique.COVER));
        int longest =
                new Policy(sweep, Workers.ALONE).longest(board.maze(), false).found();
        if (longest > 0) {
            examine(board, longest, random);
        }
    }

    @Test
    void keepsToTheMemoryBudget() {
        WideBoard board = WideBoard.of(Board.empty(41, 41).maze());
        Range range = new Range(board.shortestWalk(), 2000, 0, 2000);
        Meter meter = new Meter(Limits.NONE);
        MemoryLease small = Leases.of(1 << 20);

        assertThatExceptionOfType(MemoryBudget.Exceeded.class)
                .isThrownBy(() -> CoverSearch.narrow(board, range, Workers.ALONE, small, meter));
        CoverSearch.narrow(board, range, Workers.ALONE, Leases.of(1 << 24), meter);

        assertThat(range.steps()).isEqualTo(1680);
    }

    /** Lines of wall stand at every so many cells, with a door in one place out of four; 0 is for none. */
    private static Board walled(Random random, int height, int width, int period, int percent) {
        char[] cells = new char[height * width];
        for (int cell = 0; cell < cells.length; cell++) {
            boolean inLine = period > 0 && (cell / width % period == period - 1 || cell % width % period == period - 1);
            cells[cell] = random.nextInt(100) < (inLine ? 75 : percent) ? 'X' : '.';
        }
        int start = random.nextInt(cells.length);
        cells[start] = 'S';
        cells[(start + random.nextInt(1, cells.length)) % cells.length] = 'D';
        return Board.of(cells, width);
    }

    /** Without a limit it must be exact; cut short anywhere, or told to ignore short walks, it must still be sound. */
    private static void examine(Board picture, int longest, Random random) {
        Range whole = narrow(picture, 0, Limits.NONE);
        assertThat(List.of(whole.steps(), whole.bound())).as("%s", picture).containsOnly(longest);

        Range part = narrow(
                picture, longest + 2 * random.nextInt(-2, 3), Limits.NONE.withMaxNodes(1L << random.nextInt(18)));
        assertThat(longest).as("%s", picture).isBetween(part.steps(), part.bound());
    }

    private static Range narrow(Board picture, int least, Limits limits) {
        WideBoard board = WideBoard.of(picture.maze());
        Range range = new Range(board.shortestWalk(), board.size(), least, Integer.MAX_VALUE);
        Meter meter = new Meter(limits);
        meter.begin();
        CoverSearch.narrow(board, range, Workers.ALONE, Leases.ample(), meter);
        Walk walk = new Walk();
        walk.set(board.mazeCells(range.longest()));
        assertThat(Enumerator.isWalk(picture, range.steps(), walk.moves(picture.width())))
                .as("%s", picture)
                .isTrue();
        return range;
    }
}
