package dev.tempter.testing;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The oracle: it tries every walk, prunes nothing, and shares no code with the solver. */
public final class Enumerator {
    private static final String MOVES = "UDLR";
    private static final int[] ROW_CHANGE = {-1, 1, 0, 0};
    private static final int[] COLUMN_CHANGE = {0, 0, -1, 1};

    private final char[] cells;
    private final int width;
    private final int start;
    private final StringBuilder moves = new StringBuilder();
    private final List<String> walks = new ArrayList<>();
    private long budget;

    private Enumerator(Board board, long budget) {
        this.cells = board.cells();
        this.width = board.width();
        this.start = board.indexOf('S');
        this.budget = budget;
    }

    /** Every walk from start to door, as moves. */
    public static List<String> walks(Board board) {
        return walksWithin(board, Long.MAX_VALUE).orElseThrow();
    }

    /** Every walk, unless that means visiting more than so many positions. */
    public static Optional<List<String>> walksWithin(Board board, long positions) {
        Enumerator enumerator = new Enumerator(board, positions);
        enumerator.extend(enumerator.start);
        return enumerator.budget < 0 ? Optional.empty() : Optional.of(enumerator.walks);
    }

    /** The number of walks of each length that has any. */
    public static SortedMap<Integer, BigInteger> counts(Board board) {
        SortedMap<Integer, BigInteger> counts = new TreeMap<>();
        for (String walk : walks(board)) {
            counts.merge(walk.length(), BigInteger.ONE, BigInteger::add);
        }
        return counts;
    }

    /** Whether the moves lead from start to door in exactly so many steps, by the rules. */
    public static boolean isWalk(Board board, int steps, String moves) {
        Enumerator maze = new Enumerator(board, 0);
        int head = maze.start;
        for (char move : moves.toCharArray()) {
            int next = maze.cells[head] == 'D' ? -1 : maze.step(head, MOVES.indexOf(move));
            if (next < 0) {
                return false;
            }
            maze.cells[head] = 'X';
            head = next;
        }
        return maze.cells[head] == 'D' && moves.length() == steps;
    }

    private void extend(int head) {
        if (cells[head] == 'D') {
            walks.add(moves.toString());
            return;
        }
        cells[head] = 'X';
        budget--;
        for (int direction = 0; direction < MOVES.length() && budget >= 0; direction++) {
            int next = step(head, direction);
            if (next >= 0) {
                moves.append(MOVES.charAt(direction));
                extend(next);
                moves.setLength(moves.length() - 1);
            }
        }
        cells[head] = '.';
    }

    /** The cell that a move enters, or -1 if it cannot be made. */
    private int step(int from, int direction) {
        int row = from / width + ROW_CHANGE[direction];
        int column = from % width + COLUMN_CHANGE[direction];
        boolean inside = row >= 0 && row < cells.length / width && column >= 0 && column < width;
        return inside && cells[row * width + column] != 'X' ? row * width + column : -1;
    }
}
