package dev.tempter.internal.policy;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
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
final class Counting {
    private final Settings settings;
    private final Workers workers;
    private final Meter meter;

    Counting(Settings settings, Workers workers, Meter meter) {
        this.settings = settings;
        this.workers = workers;
        this.meter = meter;
    }

    /** Counts the walks of so many steps, or for -1 those of each length. The start must reach the door. */
    void count(WideBoard board, int steps, Answer answer) {
        if (steps < 0) {
            count(board, 0, board.size(), answer);
            return;
        }
        if (!settings.has(Stage.DISTANCE)) {
            count(board, steps, steps, answer);
            return;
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
            answer.decide(false, Stage.DISTANCE);
        } else if (fromStart[board.door()] == steps) {
            answer.setCounts(new TreeMap<>(Map.of(steps, shortestWalks(board, fromDoor, steps))));
            answer.decide(true, Stage.DISTANCE);
        } else {
            count(board.crop(near.toIntArray(), board.start(), board.door()), steps, steps, answer);
        }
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

    private void count(WideBoard board, int least, int most, Answer answer) {
        Chain chain = new Chain(board, settings.has(Stage.BLOCKS), part -> new Block(part, settings, workers, false));
        if (chain.possible().within(least, most).isEmpty()) {
            answer.decide(false, settings.has(Stage.BLOCKS) ? Stage.BLOCKS : Stage.CELLS);
            return;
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
        if (meter.stopped()) {
            answer.giveUp();
        } else {
            answer.setCounts(product.tailMap(least));
            answer.decide(!answer.counts().isEmpty(), Stage.SWEEP);
        }
    }

    private void sweep(
            Block block, Chain chain, int least, int most, List<SortedMap<Integer, BigInteger>> factors, Meter own) {
        Lengths window = chain.share(block, least, most);
        block.sweep().plan(Double.POSITIVE_INFINITY, workers, own);
        SortedMap<Integer, BigInteger> counts = block.sweep().counts(window.min(), window.max(), workers, own);
        if (counts == null) {
            own.stopFor(block.sweep().obstacle());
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
