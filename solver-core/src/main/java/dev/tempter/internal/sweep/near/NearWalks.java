package dev.tempter.internal.sweep.near;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Counts walks that have few steps to spare beyond the shortest, a step at a time, on a board of any width.
 *
 * <p>A state is the head, and the visited cells that the rest of the walk could still reach on its way to the door. All
 * others are forgotten, so states merge. To come back to a cell is to close a cycle, whose every step is a spare one. So a
 * remembered cell lies within half the spare steps of the head, and has a bit in a {@link Diamond}.
 */
public final class NearWalks {
    /** A key has a bit for each cell within half the spare steps, which makes 4 KB at this many. */
    public static final int MOST_SPARE_STEPS = 256;

    /** A step is shared among threads in tasks of about so many words of states, under a millisecond's work. */
    private static final int WORDS_PER_TASK = 1 << 15;

    private final WideBoard board;
    private final int[] toDoor;

    /** Where each cell stands among the targets of a step. It is never cleared, so the target must confirm it. */
    private final int[] places;

    private final MemoryLease lease;
    private final ParallelFor threads;

    /** A cell that a step leads to, and by direction the states that it is taken from. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Target(int head, @Nullable NearStates[] sources) {}

    public NearWalks(WideBoard board, MemoryLease lease, ParallelFor threads) {
        this.board = board;
        this.lease = lease;
        this.threads = threads;
        lease.take(2L * Integer.BYTES * board.size());
        toDoor = board.distancesFrom(board.door());
        places = new int[board.size()];
    }

    /**
     * Counts the walks of each length in a window; null if the meter said stop first.
     *
     * @param numbered whether to keep every state, without which only the counts can be asked for
     */
    public @Nullable Numbering count(int least, int most, boolean numbered, Meter meter) {
        int radius = Math.min(Math.max(0, most - toDoor[board.start()]) / 2, board.rows() + board.columns());
        if (meter.spend((long) radius * radius)) {
            return null;
        }
        Diamond diamond = new Diamond(board, radius, toDoor);
        SortedMap<Integer, BigInteger> counts = new TreeMap<>();
        Map<Integer, NearStates> atDoor = new HashMap<>();
        List<NearStates> layer = List.of(NearStates.atStart(board.start(), diamond.newKey(), lease));
        for (int steps = 1; !layer.isEmpty() && !meter.poll(); steps++) {
            List<NearStates> next = step(layer, diamond, most - steps, numbered, meter);
            if (!numbered) {
                layer.forEach(states -> lease.release(states.records()));
            }
            layer = next;
            for (NearStates states : layer) {
                // At the door every cell is forgotten, so there is one state.
                if (states.head() == board.door() && steps >= least) {
                    counts.put(steps, states.walks());
                    atDoor.put(steps, states);
                }
            }
        }
        Numbering.Walks walks =
                (length, rank) -> requireNonNull(atDoor.get(length)).walk(length, rank);
        return meter.isSpent() ? null : new Numbering(counts, numbered ? walks : null);
    }

    /** Each head's states are made by one thread, in an order that no other affects. */
    private List<NearStates> step(List<NearStates> layer, Diamond diamond, int left, boolean numbered, Meter meter) {
        List<Target> targets = targets(layer, left);
        long words = layer.stream().mapToLong(states -> states.records().length).sum();
        int tasks = (int) Math.min(targets.size(), 1 + words / WORDS_PER_TASK);
        @Nullable NearStates[] next = new NearStates[targets.size()];
        AtomicInteger claimed = new AtomicInteger();
        threads.forEach(tasks, meter, (task, own) -> {
            Merger merger = new Merger(diamond, lease);
            for (int index; !own.isSpent() && (index = claimed.getAndIncrement()) < next.length; ) {
                next[index] = merger.merge(targets.get(index).head, targets.get(index).sources, left, numbered, own);
            }
            merger.release();
        });
        return Arrays.stream(next).filter(Objects::nonNull).toList();
    }

    /** The cells that a step leads to and from which the door is still in reach. */
    private List<Target> targets(List<NearStates> layer, int left) {
        List<Target> targets = new ArrayList<>();
        for (NearStates source : layer) {
            for (int direction = 0; direction < WideBoard.DIRECTIONS && source.head() != board.door(); direction++) {
                int head = source.head() + board.offset(direction);
                if (toDoor[head] <= left) {
                    if (places[head] >= targets.size() || targets.get(places[head]).head != head) {
                        places[head] = targets.size();
                        targets.add(new Target(head, new NearStates[WideBoard.DIRECTIONS]));
                    }
                    targets.get(places[head]).sources[direction] = source;
                }
            }
        }
        return targets;
    }
}
