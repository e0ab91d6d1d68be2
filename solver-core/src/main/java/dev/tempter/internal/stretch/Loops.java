package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Splices loops into a walk wherever two of them run side by side, by turning over the square between. */
public final class Loops {
    private final WideBoard board;
    private final Edges edges;
    private final int[] scratch;

    /** By cell: a union-find forest with a tree for the walk and one for each loop; or -1 for a free cell. */
    private final int[] joinedTo;

    public Loops(WideBoard board, Edges edges) {
        this.board = board;
        this.edges = edges;
        scratch = new int[board.openCells()];
        joinedTo = new int[board.size()];
    }

    /** Returns the cells of the walk. Loops that touch nothing in this way stay loose. */
    public int[] splice() {
        Arrays.fill(joinedTo, -1);
        int size = plant(board.start());
        if (size <= edges.count()) {
            joinAll();
            size = edges.follow(board.start(), scratch);
        }
        return Arrays.copyOf(scratch, size);
    }

    /** The cells of each loop that the last splice left. */
    public List<int[]> loose() {
        List<int[]> loops = new ArrayList<>();
        int walk = root(board.start());
        for (int cell = 0; cell < joinedTo.length; cell++) {
            if (joinedTo[cell] == cell && cell != walk) {
                loops.add(Arrays.copyOf(scratch, edges.follow(cell, scratch)));
            }
        }
        return loops;
    }

    private void joinAll() {
        for (int cell = 0; cell < joinedTo.length; cell++) {
            if (edges.sides(cell) != 0 && joinedTo[cell] < 0) {
                plant(cell);
            }
        }
        for (int cell = 0; cell < joinedTo.length; cell++) {
            for (int direction = WideBoard.RIGHT; direction <= WideBoard.DOWN; direction++) {
                int beside = cell + board.offset(direction ^ 1);
                if (edges.has(cell, direction) && edges.has(beside, direction) && root(cell) != root(beside)) {
                    joinedTo[root(beside)] = root(cell);
                    edges.turnOver(cell, direction, direction ^ 1);
                }
            }
        }
    }

    /** Makes a tree of the cells that edges lead to from one; returns how many they are. */
    private int plant(int first) {
        int size = edges.follow(first, scratch);
        for (int index = 0; index < size; index++) {
            joinedTo[scratch[index]] = first;
        }
        return size;
    }

    private int root(int cell) {
        int root = joinedTo[cell];
        while (joinedTo[root] != root) {
            joinedTo[root] = joinedTo[joinedTo[root]];
            root = joinedTo[root];
        }
        return root;
    }
}
