package dev.tempter.internal.count;

import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.sweep.wide.Numbering;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Techniques;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws walks of T steps, independently and exactly uniformly. It numbers the walks from 0, so a sample is the walk of a
 * random number. The numbering depends only on the maze and T: not on threads, engine, rules or memory.
 *
 * <p>Once built, any number of threads may draw at once. It holds memory from the budget until it is closed.
 */
public final class WalkSampler implements AutoCloseable {
    /** Writes the walk that has a rank. */
    private interface Unranking {
        void walk(BigInteger rank, Walk into);
    }

    private final MemoryLease lease;
    private Answer.Total answer = Answer.Total.UNKNOWN;
    private Unranking numbering = (rank, into) -> {};

    /** Counts the walks, within the meter's limits. If one is met, the meter says which. */
    public WalkSampler(Maze maze, int steps, Settings settings, Workers workers, Meter meter) {
        lease = new MemoryLease(settings.memory());
        try {
            Reduced reduced = maze.startsAtDoor()
                    ? null
                    : new Reducer(settings.withTechniques(Techniques.DEFAULT), meter).forLength(maze, steps);
            if (maze.startsAtDoor()) {
                answer = Answer.Total.of(steps == 0 ? BigInteger.ONE : BigInteger.ZERO, Stage.CELLS);
                numbering = (rank, into) -> into.add(maze.start());
            } else if (reduced instanceof Reduced.Refuted refuted) {
                answer = Answer.Total.of(BigInteger.ZERO, refuted.stage());

            } else if (reduced instanceof Reduced.Chained chain) {
                numberChain(chain, steps - chain.corridorSteps(), new BlockCounting(settings, workers, true), meter);
            }
        } catch (MemoryLease.Exceeded overBudget) {
            meter.stopFor(Reason.MEMORY);
        } finally {
            answer = meter.stopped() ? Answer.Total.UNKNOWN : answer;
            if (answer.verdict() != Verdict.YES) {
                lease.close();
            }
        }
    }

    private void numberChain(Reduced.Chained chain, int blockSteps, BlockCounting blocks, Meter meter) {
        int[][] corridors = chain.corridors();
        List<Numbering> indexes = new ArrayList<>();
        for (Reduced.Factor part : chain.parts()) {
            Numbering index = blocks.number(part, lease, meter);
            if (index == null || meter.stopped()) {
                return;
            }
            indexes.add(index);
        }
        Product product = new Product(indexes.stream().map(Numbering::counts).toList(), blockSteps, meter);
        answer = Answer.Total.of(product.counts().getOrDefault(blockSteps, BigInteger.ZERO), Stage.SWEEP);
        numbering = (rank, into) -> {
            append(corridors[0], into);
            product.share(blockSteps, rank, (block, length, share) -> {
                append(
                        chain.parts()
                                .get(block)
                                .board()
                                .mazeCells(indexes.get(block).walk(length, share)),
                        into);
                append(corridors[block + 1], into);
            });
        };
    }

    /** Each piece begins with the cell at which the one before ended. */
    private static void append(int[] cells, Walk into) {
        for (int index = into.steps() < 0 ? 0 : 1; index < cells.length; index++) {
            into.add(cells[index]);
        }
    }

    /** How many walks there are, unless a limit was met. Walks can be drawn only if its verdict is YES. */
    public Answer.Total answer() {
        return answer;
    }

    /** Writes sample number {@code index} of a seed's endless series. */
    public void sample(long seed, long index, Walk into) {
        if (answer.verdict() != Verdict.YES) {
            throw new IllegalStateException("there is no walk to draw");
        }
        walk(new Draw(seed, index).below(answer.count()), into);
    }

    /** Writes the walk with a number from 0 to below the count. */
    void walk(BigInteger rank, Walk into) {
        into.clear();
        numbering.walk(rank, into);
    }

    @Override
    public void close() {
        lease.close();
    }
}
