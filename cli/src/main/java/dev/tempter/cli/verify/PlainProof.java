package dev.tempter.cli.verify;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * Decides whether a maze has a walk of some lengths, by the plainest method that is quick enough. It uses no other class
 * of the project, by design, and is meant to be read:
 *
 * <ol>
 *   <li>Keep the cells that lie on some walk.
 *   <li>Try three counts: of colours, of steps to the door, and of cells.
 *   <li>Sweep the cells row by row, with every way in which parts of a walk can cross the line between those done and the rest.
 * </ol>
 */
final class PlainProof {
    /** The most cells across, after the first step, that are swept. The work triples with each one more. */
    static final int MAX_WIDTH = 13;

    /** What a proof comes to. */
    enum Answer {
        SOME,
        NONE,
        TOO_WIDE,
        STOPPED
    }

    /** A state has four bits for each edge that crosses the line: 0 if it is unused, or else the label of its strand. */
    private static final int LABEL_BITS = 4;

    /** The label of the strands that come from the start and from the door. Each other label stands twice. */
    private static final int END = 1;

    private static final int NEW = 15;
    private static final long FINISHED = -1;

    /** The maze in a frame of walls, row by row. */
    private final boolean[] open;

    private final int stride;
    private final int start;
    private final int door;

    /** The cells are a bit each, row by row; start and door are numbered in the same way. */
    PlainProof(long[] cells, int rows, int columns, int start, int door) {
        stride = columns + 2;
        open = new boolean[(rows + 2) * stride];
        for (int cell = 0; cell < rows * columns; cell++) {
            open[(cell / columns + 1) * stride + cell % columns + 1] = (cells[cell / 64] >>> cell & 1) != 0;
        }
        this.start = (start / columns + 1) * stride + start % columns + 1;
        this.door = (door / columns + 1) * stride + door % columns + 1;
    }

    /**
     * Whether a walk has from {@code least} to {@code most} steps.
     *
     * @param stops is told the states of each step of the sweep, and says whether to give up
     */
    Answer hasWalk(int least, int most, LongPredicate stops) {
        int shortest = distance();
        int fewest = Math.max(least, shortest) + ((Math.max(least, shortest) - shortest) & 1);
        if (shortest < 0 || fewest > most || (start == door && least > 0)) {
            return Answer.NONE;
        }
        if (fewest == shortest) {
            return Answer.SOME;
        }
        keepBlock();
        int[] byColour = new int[2];
        for (int cell = 0; cell < open.length; cell++) {
            byColour[colour(cell) ^ colour(start)] += open[cell] ? 1 : 0;
        }
        // The cells of a walk alternate in colour, from the start's.
        if (byColour[0] < fewest / 2 + 1 || byColour[1] < (fewest + 1) / 2) {
            return Answer.NONE;
        }
        int cells = byColour[0] + byColour[1];
        return sweep(Math.max(0, cells - 1 - most), cells - 1 - fewest, stops);
    }

    private int colour(int cell) {
        return (cell / stride + cell % stride) & 1;
    }

    private int neighbour(int cell, int direction) {
        return cell + (direction < 2 ? 1 : stride) * (direction % 2 == 0 ? 1 : -1);
    }

    /** The steps of a shortest walk, or -1. */
    private int distance() {
        int[] steps = new int[open.length];
        Arrays.fill(steps, -1);
        steps[start] = 0;
        int[] queue = new int[open.length];
        queue[0] = start;
        for (int next = 0, size = 1; next < size; next++) {
            for (int direction = 0; direction < 4; direction++) {
                int cell = neighbour(queue[next], direction);
                if (open[cell] && steps[cell] < 0) {
                    steps[cell] = steps[queue[next]] + 1;
                    queue[size++] = cell;
                }
            }
        }
        return steps[door];
    }

    /**
     * With an edge from the door back to the start, every walk is a cycle, so it lies in that edge's biconnected block. This
     * is Tarjan's search from that edge: a subtree with no edge to above its parent is dropped.
     */
    private void keepBlock() {
        int[] order = new int[open.length];
        int[] lowest = new int[open.length];
        int[] parent = new int[open.length];
        int[] tried = new int[open.length];
        int[] kept = new int[open.length];
        int size = 0;
        int clock = 2;
        order[start] = 1;
        order[door] = 2;
        lowest[door] = 2;
        parent[door] = start;
        for (int cell = door; cell != start; ) {
            int next = tried[cell] < 4 ? neighbour(cell, tried[cell]++) : -1;
            if (next < 0) {
                while (size > 0
                        && cell != door
                        && lowest[cell] >= order[parent[cell]]
                        && order[kept[size - 1]] >= order[cell]) {
                    size--;
                }
                lowest[parent[cell]] = Math.min(lowest[parent[cell]], lowest[cell]);
                cell = parent[cell];
            } else if (order[next] > 0) {
                lowest[cell] = Math.min(lowest[cell], order[next]);
            } else if (open[next]) {
                order[next] = ++clock;
                lowest[next] = clock;
                parent[next] = cell;
                kept[size++] = next;
                cell = next;
            }
        }
        Arrays.fill(open, false);
        Arrays.stream(kept, 0, size).forEach(cell -> open[cell] = true);
        open[start] = true;
        open[door] = true;
    }

    /** Whether a walk leaves out so many of the open cells. Each state has a bit for each number left out so far. */
    private Answer sweep(int leastOut, int mostOut, LongPredicate stops) {
        int[] cells = IntStream.range(0, open.length).filter(cell -> open[cell]).toArray();
        IntSummaryStatistics rows =
                Arrays.stream(cells).map(cell -> cell / stride).summaryStatistics();
        IntSummaryStatistics columns =
                Arrays.stream(cells).map(cell -> cell % stride).summaryStatistics();
        int height = rows.getMax() - rows.getMin() + 1;
        int width = columns.getMax() - columns.getMin() + 1;
        if (Math.min(height, width) > MAX_WIDTH) {
            return Answer.TOO_WIDE;
        }
        int along = width <= height ? 1 : stride;
        int onward = width <= height ? stride : 1;
        Map<Long, BigInteger> states = Map.of(0L, BigInteger.ONE);
        for (int line = 0; line < Math.max(height, width); line++) {
            for (int slot = 0; slot < Math.min(height, width); slot++) {
                int cell = rows.getMin() * stride + columns.getMin() + line * onward + slot * along;
                if (stops.test(states.size())) {
                    return Answer.STOPPED;
                }
                states = open[cell]
                        ? take(states, cell, slot, open[cell + onward], open[cell + along], mostOut)
                        : states;
            }
            Map<Long, BigInteger> nextLine = new HashMap<>();
            states.forEach((state, out) -> nextLine.put(state == FINISHED ? state : state << LABEL_BITS, out));
            states = nextLine;
        }
        return states.getOrDefault(FINISHED, BigInteger.ZERO)
                                .shiftRight(leastOut)
                                .signum()
                        > 0
                ? Answer.SOME
                : Answer.NONE;
    }

    /** The edges into a cell are in its slot and the next, and then so are its edges to the next line and along this one. */
    private Map<Long, BigInteger> take(
            Map<Long, BigInteger> states, int cell, int slot, boolean onward, boolean along, int mostOut) {
        Map<Long, BigInteger> next = new HashMap<>();
        boolean isEnd = cell == start || cell == door;
        states.forEach((state, out) -> {
            long one = state == FINISHED ? 0 : label(state, slot);
            long other = state == FINISHED ? 0 : label(state, slot + 1);
            long rest = state ^ at(one, slot) ^ at(other, slot + 1);
            int strands = Long.signum(one) + Long.signum(other) + (isEnd ? 1 : 0);
            if (strands == 0) {
                add(next, state, out.shiftLeft(1).clearBit(mostOut + 1));
            }
            if (strands == 0 && state != FINISHED && onward && along) {
                add(next, relabelled(rest | at(NEW, slot) | at(NEW, slot + 1), NEW, NEW), out);
            }
            if (strands == 1 && onward) {
                add(next, rest | at(isEnd ? END : one | other, slot), out);
            }
            if (strands == 1 && along) {
                add(next, rest | at(isEnd ? END : one | other, slot + 1), out);
            }
            long low = isEnd ? END : Math.min(one, other);
            long high = Math.max(one, other);
            // Two strands with one label would close a loop, unless they are the walk's two halves.
            if (strands == 2 && (low != high || (low == END && rest == 0))) {
                add(next, low == high ? FINISHED : relabelled(rest, high, low), out);
            }
        });
        return next;
    }

    private static void add(Map<Long, BigInteger> states, long state, BigInteger out) {
        if (out.signum() > 0) {
            states.merge(state, out, BigInteger::or);
        }
    }

    /** Gives one label to the strands of another, and numbers the labels afresh from the left, so that equal states look alike. */
    private static long relabelled(long state, long from, long to) {
        long names = at(END, END);
        long result = 0;
        for (int slot = 0, used = END; slot <= MAX_WIDTH; slot++) {
            int label = (int) (label(state, slot) == from ? to : label(state, slot));
            if (label != 0 && label(names, label) == 0) {
                names |= at(++used, label);
            }
            result |= at(label(names, label), slot);
        }
        return result;
    }

    private static long label(long state, int slot) {
        return state >>> LABEL_BITS * slot & NEW;
    }

    private static long at(long label, int slot) {
        return label << LABEL_BITS * slot;
    }
}
