package dev.tempter.internal.count;

import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Stage;
import java.util.Arrays;
import java.util.List;

/** What is left of a maze once it is cut down to the cells that the walks to be counted can use. */
sealed interface Reduced {
    /** There is no such walk. */
    record Refuted(Stage stage) implements Reduced {}

    /**
     * A chain of blocks, in order from the start.
     *
     * @param corridorSteps the steps that every walk takes outside them
     */
    record Chained(WideBoard board, List<Factor> parts, int corridorSteps) implements Reduced {
        /** A board left whole. */
        static Chained whole(WideBoard board, int steps) {
            return new Chained(board, List.of(new Factor(board, steps, steps)), 0);
        }

        /** The maze's cells before, between and after the blocks, gates included. Every walk takes them, so a shortest one does. */
        int[][] corridors() {
            int[] walk = board.mazeCells(board.shortestWalk());
            int[][] corridors = new int[parts.size() + 1][];
            int from = 0;
            for (int block = 0; block < parts.size(); block++) {
                WideBoard part = parts.get(block).board();
                int entry = indexOf(part.mazeCell(part.start()), walk, from);
                corridors[block] = Arrays.copyOfRange(walk, from, entry + 1);
                from = indexOf(part.mazeCell(part.door()), walk, entry);
            }
            corridors[parts.size()] = Arrays.copyOfRange(walk, from, walk.length);
            return corridors;
        }

        private static int indexOf(int cell, int[] walk, int from) {
            int index = from;
            while (walk[index] != cell) {
                index++;
            }
            return index;
        }
    }

    /** A block, and the window of its lengths that can be part of a wanted one. */
    record Factor(WideBoard board, int least, int most) {}
}
