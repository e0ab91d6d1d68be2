package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/** Splices loops into a walk wherever two of them run side by side, by turning over the square between. */
public final class Loops {
    private final WideBoard board;
    private final Edges edges;
    private final int[] strandOf;
    private final int[] cells;

    /** A union-find forest over the strands. */
    private final IntArrayList joinedTo = new IntArrayList();

    public Loops(WideBoard board, Edges edges) {
        this.board = board;
        this.edges = edges;
        strandOf = new int[board.size()];
        cells = new int[board.openCells()];
    }

    /** Loops that touch nothing in this way stay loose. */
    public void splice() {
        Arrays.fill(strandOf, -1);
        joinedTo.clear();
        if (label(board.start()) > edges.count()) {
            return;
        }
        for (int cell = 0; cell < strandOf.length; cell++) {
            if (edges.sides(cell) != 0 && strandOf[cell] < 0) {
                label(cell);
            }
        }
        for (int cell = 0; cell < strandOf.length; cell++) {
            for (int direction = WideBoard.RIGHT; direction <= WideBoard.DOWN; direction++) {
                int beside = cell + board.offset(direction ^ 1);
                if (edges.has(cell, direction)
                        && edges.has(beside, direction)
                        && join(strandOf[cell], strandOf[beside])) {
                    edges.turnOver(cell, direction, direction ^ 1);
                }
            }
        }
    }

    private int label(int first) {
        int count = edges.follow(first, cells);
        for (int index = 0; index < count; index++) {
            strandOf[cells[index]] = joinedTo.size();
        }
        joinedTo.addInt(joinedTo.size());
        return count;
    }

    /** Returns whether the two were apart. */
    private boolean join(int one, int other) {
        if (one == other || root(one) == root(other)) {
            return false;
        }
        joinedTo.setInt(root(other), root(one));
        return true;
    }

    private int root(int strand) {
        int root = strand;
        while (joinedTo.getInt(root) != root) {
            joinedTo.setInt(root, joinedTo.getInt(joinedTo.getInt(root)));
            root = joinedTo.getInt(root);
        }
        return root;
    }
}
