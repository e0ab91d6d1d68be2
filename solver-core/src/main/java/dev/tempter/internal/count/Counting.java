package dev.tempter.internal.count;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Chain;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.question.Answer;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.agrona.collections.IntArrayList;

/** Counts walks: a sweep for each block, whose distributions multiply as polynomials do. */
public final class Counting {
    private final Settings settings;
    private final Workers workers;
    private final Meter meter;

    public Counting(Settings settings, Workers workers, Meter meter) {
        this.settings = settings;
        this.workers = workers;
        this.meter = meter;
    }

    /** Counts the walks of each length. */
    public Answer.Counts byLength(Maze maze) {
        WideBoard board = WideBoard.of(maze);
        return board.shortestWalk().length == 0 ? Answer.Counts.none(Technique.REACH) : count(board, 0, board.size());
    }

    public Answer.Counts ofLength(Maze maze, int steps) {
        WideBoard board = WideBoard.of(maze);
        if (board.shortestWalk().length == 0) {
            return Answer.Counts.none(Technique.REACH);
        }
        if (!settings.has(Technique.DISTANCE)) {
            return count(board, steps, steps);
        }
        int[] fromStart = board.distancesFrom(board.start());
        int[] fromDoor = board.distancesFrom(board.door());
        // A walk through a cell is at least as long as the shortest ways to it and from it.
        IntArrayList near = new IntArrayList();
        for (int cell = 0; cell < board.size(); cell++) {
            if (fromStart[cell] <= steps && fromDoor[cell] <= steps - fromStart[cell]) {
                near.addInt(cell);
            }
        }
        if (near.isEmpty()) {
            return Answer.Counts.none(Technique.DISTANCE);
        }
        if (fromStart[board.door()] == steps) {
            return Answer.Counts.of(
                    new TreeMap<>(Map.of(steps, shortestWalks(board, fromDoor, steps))), Technique.DISTANCE);
        }
        return count(board.crop(near.toIntArray(), board.start(), board.door()), steps, steps);
    }

    /** A shortest walk gets nearer with every step and cannot meet itself, so these need no frontier. */
    private static BigInteger shortestWalks(WideBoard board, int[] fromDoor, int steps) {
        Map<Integer, BigInteger> ways = Map.of(board.start(), BigInteger.ONE);
        for (int left = steps - 1; left >= 0; left--) {
            Map<Integer, BigInteger> nearer = new HashMap<>();
            for (Map.Entry<Integer, BigInteger> entry : ways.entrySet()) {
                for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                    int neighbour = entry.getKey() + board.offset(direction);
                    if (fromDoor[neighbour] == left) {
                        nearer.merge(neighbour, entry.getValue(), BigInteger::add);
                    }
                }
            }
            ways = nearer;
        }
        return requireNonNull(ways.get(board.door()));
    }

    private Answer.Counts count(WideBoard board, int least, int most) {
        if (board.size() > 64 * Long.SIZE) {
            meter.expectLongCase();
        }
        Chain chain =
                new Chain(board, settings.has(Technique.BLOCKS), part -> new Block(part, settings, workers, false));
        if (chain.possible().within(least, most).isEmpty()) {
            return Answer.Counts.none(settings.has(Technique.BLOCKS) ? Technique.BLOCKS : Stage.CELLS);
        }
        List<SortedMap<Integer, BigInteger>> factors = Collections.synchronizedList(new ArrayList<>());
        List<Block> large = new ArrayList<>();
        List<Block> small = new ArrayList<>();
        for (Block block : chain.blocks()) {
            (block.board().openCells() > Long.SIZE ? large : small).add(block);
        }
        workers.forEach(small.size(), meter, (index, own) -> sweep(small.get(index), chain, least, most, factors, own));
        // One at a time, so that each can have all the threads and all the memory.
        for (int index = 0; index < large.size() && !meter.stopped(); index++) {
            sweep(large.get(index), chain, least, most, factors, meter);
        }
        SortedMap<Integer, BigInteger> product = new TreeMap<>(Map.of(chain.corridorSteps(), BigInteger.ONE));
        for (int index = 0; index < factors.size() && !meter.poll(); index++) {
            product = multiply(product, factors.get(index), most);
        }
        return meter.stopped() ? Answer.Counts.UNKNOWN : Answer.Counts.of(product.tailMap(least), Stage.SWEEP);
    }

    private void sweep(
            Block block, Chain chain, int least, int most, List<SortedMap<Integer, BigInteger>> factors, Meter own) {
        Lengths window = chain.share(block, least, most);
        WideSweep sweep = new WideSweep(block.board(), settings.memory());
        sweep.plan(Double.POSITIVE_INFINITY, workers, own);
        SortedMap<Integer, BigInteger> counts = sweep.counts(window.min(), window.max(), workers, own);
        if (counts == null) {
            own.stopFor(sweep.obstacle());
        } else {
            factors.add(counts);
        }
    }

    private static SortedMap<Integer, BigInteger> multiply(
            SortedMap<Integer, BigInteger> one, SortedMap<Integer, BigInteger> other, int most) {
        SortedMap<Integer, BigInteger> product = new TreeMap<>();
        for (Map.Entry<Integer, BigInteger> first : one.entrySet()) {
            for (Map.Entry<Integer, BigInteger> second :
                    other.headMap(most - first.getKey() + 1).entrySet()) {
                product.merge(
                        first.getKey() + second.getKey(),
                        first.getValue().multiply(second.getValue()),
                        BigInteger::add);
            }
        }
        return product;
    }
}
