package dev.tempter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalksTest {
    private static final Puzzle COUNTLESS = Board.empty(8, 8).puzzle(40);

    private final Solver solver = Solver.create();

    @Test
    void streamsEveryWalkOrNone() {
        assertThat(solver.walks(Puzzle.of(8, "S..", "...", "..D"))).containsExactly("DDRUURDD", "RRDLLDRR");
        assertThat(solver.walks(Puzzle.of(7, "S..", "...", "..D"))).isEmpty();
    }

    @Test
    void streamsAreLazyAndDoNotDisturbEachOther() {
        Puzzle wide = Board.empty(30, 30).puzzle(500);
        Iterator<String> small = solver.walks(COUNTLESS).iterator();
        Iterator<String> large = solver.walks(wide).iterator();
        List<String> smallWalks = new ArrayList<>();
        List<String> largeWalks = new ArrayList<>();
        for (int round = 0; round < 300; round++) {
            smallWalks.add(small.next());
            largeWalks.add(large.next());
            assertThat(solver.solve(wide).verdict()).isEqualTo(Verdict.YES);
        }

        assertThat(smallWalks)
                .isEqualTo(Solver.create().walks(COUNTLESS).limit(300).toList());
        assertThat(largeWalks).isEqualTo(Solver.create().walks(wide).limit(300).toList());
    }

    @Test
    void aStreamEndsByThrowingPastALimitThatOnlyItsCallHas() {
        assertUndecided(solver.with(options -> options.withMaxNodes(300_000)), Reason.NODES);
        assertUndecided(solver.with(options -> options.withTimeout(Duration.ofMillis(30))), Reason.TIMEOUT);
        assertUndecided(solver.with(options -> options.withCancellation(() -> true)), Reason.CANCELLED);

        assertThat(solver.walks(COUNTLESS).limit(400_000).count()).isEqualTo(400_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 1000})
    void aClosedStreamDoesNotLookWhole(int taken) {
        Iterator<String> rest;
        try (Stream<String> walks = solver.walks(COUNTLESS)) {
            rest = walks.iterator();
            for (int walk = 0; walk < taken; walk++) {
                rest.next();
            }
        }

        assertThatThrownBy(() -> rest.forEachRemaining(walk -> {})).isInstanceOf(UndecidedException.class);
    }

    @Test
    void aParallelStreamBuffersNothingAndStaysLazy() {
        assertThat(solver.walks(COUNTLESS).parallel().spliterator().trySplit()).isNull();
        assertThat(solver.walks(COUNTLESS).parallel().limit(5).toList())
                .isEqualTo(solver.walks(COUNTLESS).limit(5).toList());
    }

    @Test
    void samplesAreFixedByTheirSeedAndReachEveryWalk() {
        Puzzle puzzle = Board.empty(4, 4).puzzle(10);
        List<String> samples = solver.sample(puzzle, 2000, 3);

        assertThat(samples).hasSize(2000).startsWith(solver.sample(puzzle, 9, 3).toArray(String[]::new));
        assertThat(samples).isNotEqualTo(solver.sample(puzzle, 2000, 4));
        assertThat(Set.copyOf(samples)).isEqualTo(solver.walks(puzzle).collect(Collectors.toSet()));
        assertThat(solver.sample(puzzle.withSteps(9), 5, 3)).isEmpty();
        assertThat(solver.sample(puzzle, 0, 3)).isEmpty();
        assertThatThrownBy(() -> solver.sample(puzzle, -1, 3)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void totalsTheWalksOfAllLengths() {
        assertThat(solver.total(Board.empty(5, 5).puzzle(0))).isEqualTo(8512);
        assertThatThrownBy(() -> solver.total(Board.empty(60, 60).puzzle(0)))
                .isInstanceOfSatisfying(
                        UndecidedException.class,
                        thrown -> assertThat(thrown.reason()).contains(Reason.WIDTH));
    }

    @Test
    void resultsSayWhyTheyAreUnknown() {
        Solver bare = solver.with(options -> options.withEngine(Engine.SEARCH).withRules("none"));
        Solver limited = bare.with(options -> options.withMaxNodes(1000));
        Puzzle endless = Boards.ENDLESS.puzzle(Boards.ENDLESS_STEPS);

        assertThat(limited.solve(endless).reason()).contains(Reason.NODES);
        assertThat(limited.longest(endless).reason()).contains(Reason.NODES);
        assertThat(solver.solve(endless).reason()).isEmpty();
        assertThat(solver.longest(endless).reason()).isEmpty();
    }

    private static void assertUndecided(Solver limited, Reason reason) {
        assertThatThrownBy(() -> limited.walks(COUNTLESS).forEach(walk -> {}))
                .isInstanceOfSatisfying(
                        UndecidedException.class,
                        thrown -> assertThat(thrown.reason()).contains(reason));
    }
}
