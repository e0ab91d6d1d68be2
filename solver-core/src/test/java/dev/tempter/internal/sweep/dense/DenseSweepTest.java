package dev.tempter.internal.sweep.dense;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.sweep.wide.Window;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import dev.tempter.testing.Leases;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DenseSweepTest {
    /** Every task on a thread of its own, up to far more than there are cores. */
    private static final ParallelFor MANY = new ParallelFor() {
        @Override
        public int size() {
            return 32;
        }

        @Override
        public void forEach(int count, Meter meter, Task task) {
            List<CompletableFuture<Void>> running = new ArrayList<>();
            for (int first = 0; first < Math.min(count, size()); first++) {
                int from = first;
                running.add(CompletableFuture.runAsync(
                        () -> {
                            Meter own = meter.fork(null);
                            for (int index = from; index < count; index += size()) {
                                task.run(index, own);
                            }
                            meter.absorb(own);
                        },
                        work -> new Thread(work).start()));
            }
            running.forEach(CompletableFuture::join);
        }
    };

    @Property(seed = "1", tries = 150)
    void everyScanAgreesWithTheEnumerator(@ForAll Random random) {
        Board board = Boards.scattered(random, 1 + random.nextInt(5), 2 + random.nextInt(5));
        WideBoard wide = WideBoard.of(board.maze());
        SortedMap<Integer, BigInteger> expected = Enumerator.counts(board);
        if (expected.isEmpty()) {
            return;
        }
        List<Integer> lengths = List.copyOf(expected.keySet());
        int first = random.nextInt(lengths.size());
        int least = lengths.get(first);
        int most = lengths.get(first + random.nextInt(lengths.size() - first));

        for (Scan scan : Scan.all(wide)) {
            assertThat(counts(new DenseSweep(scan, 0, wide.size(), true), Workers.ALONE))
                    .isEqualTo(expected);
            assertThat(counts(new DenseSweep(scan, least, most, true), Workers.ALONE))
                    .isEqualTo(expected.subMap(least, most + 1));
            assertThat(counts(new DenseSweep(scan, 0, wide.size(), false), Workers.ALONE))
                    .isEqualTo(Map.of(0, sum(expected)));
        }
    }

    @Property(seed = "3", tries = 60)
    void takesAnyLengthEvenIfTheColoursRuleItOut(@ForAll Random random) {
        Board board = Boards.scattered(random, 1 + random.nextInt(5), 2 + random.nextInt(4));
        WideBoard wide = WideBoard.of(board.maze());
        SortedMap<Integer, BigInteger> expected = Enumerator.counts(board);

        for (Scan scan : expected.isEmpty() ? List.<Scan>of() : Scan.all(wide)) {
            for (int steps = 1; steps < wide.openCells() + 2; steps++) {
                assertThat(counts(new DenseSweep(scan, steps, steps, true), Workers.ALONE))
                        .isEqualTo(expected.subMap(steps, steps + 1));
            }
        }
    }

    @Property(seed = "2", tries = 12)
    void agreesWithTheWideSweepWhereStrandsNestAroundTheTerminals(@ForAll Random random) {
        WideBoard board = WideBoard.of(Boards.withWalls(random, 9, 9 + random.nextInt(8), random.nextInt(8))
                .maze());
        WideSweep wide = new WideSweep(board);
        SortedMap<Integer, BigInteger> expected = wide.count(
                        Window.of(board, 0, board.size()), false, Leases.ample(), Workers.ALONE, meter(Limits.NONE))
                .counts();
        Scan scan = Scan.all(board).get(4 + random.nextInt(4));

        assertThat(counts(new DenseSweep(scan, 0, board.size(), true), Workers.ALONE))
                .isEqualTo(expected);
        assertThat(counts(new DenseSweep(scan, 0, board.size(), false), Workers.ALONE))
                .isEqualTo(Map.of(0, sum(expected)));
        assertThat(wide.count(Window.TOTAL, false, Leases.ample(), Workers.ALONE, meter(Limits.NONE))
                        .counts())
                .isEqualTo(Map.of(0, sum(expected)));
        assertThat(sum(expected).bitLength() - 1.0).isLessThanOrEqualTo(scan.bits());
    }

    @Test
    void groupsOnManyThreadsGiveThePublishedTotal() {
        assertThat(counts(total(13), MANY)).isEqualTo(Map.of(0, new BigInteger("64528039343270018963357185158482118")));
    }

    @Test
    void aLimitStopsIt() {
        Meter meter = meter(Limits.NONE.withMaxNodes(100_000));

        assertThat(total(14).count(Leases.ample(), Workers.ALONE, meter)).isNull();
        assertThat(meter.stop()).isEqualTo(Reason.NODES);
        assertThat(meter.nodes()).isLessThan(1_000_000);
    }

    private static DenseSweep total(int side) {
        return requireNonNull(
                DenseSweep.best(WideBoard.of(Board.empty(side, side).maze()), 0, side * side, false, Long.MAX_VALUE));
    }

    private static SortedMap<Integer, BigInteger> counts(DenseSweep sweep, ParallelFor threads) {
        return sweep.count(Leases.ample(), threads, meter(Limits.NONE)).counts();
    }

    private static BigInteger sum(SortedMap<Integer, BigInteger> counts) {
        return counts.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
    }

    private static Meter meter(Limits limits) {
        Meter meter = new Meter(limits);
        meter.begin();
        return meter;
    }
}
