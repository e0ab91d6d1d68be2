package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import org.agrona.collections.IntArrayList;

/** The stretch's basic move on a wide board, and its reverse. Each changes the length by two, so no length is missed. */
public final class Pushes {
    private Pushes() {}

    /** Brings a walk as near to the target's steps as it can. Whatever the target, the moves come in the same order. */
    public static Edges towards(WideBoard board, int[] walk, int target) {
        Edges edges = new Edges(board);
        edges.lay(walk, walk.length);
        if (target > edges.count()) {
            lengthen(board, edges, target);
        } else {
            shorten(board, edges, target);
        }
        return edges;
    }

    /** Pushes edges sideways into pairs of free cells, until the walk has the target's steps or no push is left. */
    static void lengthen(WideBoard board, Edges walk, int target) {
        IntArrayList pending = cellsOf(board, walk);
        while (!pending.isEmpty() && walk.count() + 1 < target) {
            int cell = pending.popInt();
            for (int sides = walk.sides(cell); sides != 0; sides &= sides - 1) {
                int direction = Integer.numberOfTrailingZeros(sides);
                if (push(board, walk, cell, direction, direction ^ 1, pending)
                        || push(board, walk, cell, direction, direction ^ 3, pending)) {
                    break;
                }
            }
        }
    }

    /** Pushes one edge if there is room, and notes the cells that may allow more. */
    private static boolean push(
            WideBoard board, Edges walk, int cell, int direction, int sideways, IntArrayList pending) {
        int beside = cell + board.offset(sideways);
        if (!isFree(board, walk, beside) || !isFree(board, walk, beside + board.offset(direction))) {
            return false;
        }
        walk.turnOver(cell, direction, sideways);
        pending.addInt(cell);
        pending.addInt(beside + board.offset(direction));
        pending.addInt(beside);
        return true;
    }

    /** Pulls in U-turns, until the walk has the target's steps or no U-turn is left. */
    private static void shorten(WideBoard board, Edges walk, int target) {
        IntArrayList pending = cellsOf(board, walk);
        while (!pending.isEmpty() && walk.count() - 1 > target) {
            int cell = pending.popInt();
            int direction = Integer.numberOfTrailingZeros(walk.sides(cell));
            int other = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(walk.sides(cell));
            boolean isCorner = walk.degree(cell) == 2 && other != (direction ^ 2);
            if (isCorner
                    && (walk.has(cell + board.offset(direction), other)
                            || walk.has(cell + board.offset(other), direction))) {
                walk.turnOver(cell, direction, other);
                pending.addInt(cell + board.offset(direction));
                pending.addInt(cell + board.offset(other));
                pending.addInt(cell + board.offset(direction) + board.offset(other));
            }
        }
    }

    static boolean isFree(WideBoard board, Edges walk, int cell) {
        return walk.sides(cell) == 0 && board.isOpen(cell);
    }

    private static IntArrayList cellsOf(WideBoard board, Edges walk) {
        int[] cells = new int[walk.count() + Long.SIZE];
        return new IntArrayList(cells, walk.follow(board.start(), cells), IntArrayList.DEFAULT_NULL_VALUE);
    }
}
