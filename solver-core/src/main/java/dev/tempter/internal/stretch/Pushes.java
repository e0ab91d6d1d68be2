package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * The stretch's basic move on a wide board, and its reverse. A push moves an edge sideways into a pair of free cells, and a pull
 * draws in a U-turn. Each turns over one square and changes the length by two, so no length is missed.
 */
public final class Pushes {
    private Pushes() {}

    /** Brings a walk as near to the target's steps as it can. Whatever the target, the moves come in the same order. */
    public static Edges towards(WideBoard board, int[] walk, int target) {
        Edges edges = new Edges(board);
        edges.lay(walk);
        boolean pushing = target > edges.count();
        IntArrayList pending = new IntArrayList(
                Arrays.copyOf(walk, walk.length + Long.SIZE), walk.length, IntArrayList.DEFAULT_NULL_VALUE);
        while (!pending.isEmpty() && Math.abs(target - edges.count()) > 1) {
            int cell = pending.popInt();
            for (int sides = edges.sides(cell); sides != 0; sides &= sides - 1) {
                int direction = Integer.numberOfTrailingZeros(sides);
                if (tryMove(board, edges, cell, direction, direction ^ 1, pushing, pending)
                        || tryMove(board, edges, cell, direction, direction ^ 3, pushing, pending)) {
                    break;
                }
            }
        }
        return edges;
    }

    /** Moves one edge sideways if it can, and notes the cells that may then allow more. */
    private static boolean tryMove(
            WideBoard board, Edges walk, int cell, int direction, int sideways, boolean pushing, IntArrayList pending) {
        int beside = cell + board.offset(sideways);
        int opposite = beside + board.offset(direction);
        boolean fits = pushing
                ? isFree(board, walk, beside) && isFree(board, walk, opposite)
                : walk.has(cell, sideways) && walk.has(cell + board.offset(direction), sideways);
        if (fits) {
            walk.turnOver(cell, direction, sideways);
            pending.addInt(cell);
            pending.addInt(opposite);
            pending.addInt(beside);
        }
        return fits;
    }

    static boolean isFree(WideBoard board, Edges walk, int cell) {
        return walk.sides(cell) == 0 && board.isOpen(cell);
    }
}
