package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import java.util.Arrays;

/**
 * The faces of a board, and how a walk lies along each. A face is an area that edges enclose: a square between four open
 * cells, or a piece of wall with the corridor round it. To <i>flip</i> one is to swap its used and unused edges.
 *
 * <pre>
 *   . . .       o-o-o
 *               |   |      If the walk meets a face in one arc, a flip takes it round the other way.
 *   . X .       o X o      A push is the flip of a square.
 *               |   |
 * --o-o-o--   --o . o--
 * </pre>
 *
 * A <i>dart</i> is an edge with a direction, as four times its first cell plus that direction. It has one face on its right.
 */
final class Faces {
    /** The face of a square that no edge borders. Real ones count from 1. */
    static final int NONE = 0;

    /** Added to the cells in use of a face that passes a cell twice, so that it never seems fit to flip. */
    private static final int PINCHED = 1 << 28;

    private final WideBoard board;
    private final Edges edges;
    private final byte[] ways;

    /** By direction: from a dart's cell to the top left cell of the square on its right. */
    private final int[] toSquare;

    private final int[] faceOfSquare;

    // By face.
    private final int[] firstDart;
    private final int[] perimeter;
    private final int[] edgesInUse;
    private final int[] cellsInUse;

    private int count = 1;

    Faces(WideBoard board, Edges edges) {
        this.board = board;
        this.edges = edges;
        int down = board.stride();
        toSquare = new int[] {0, -1, -1 - down, -down};
        ways = new byte[board.size()];
        faceOfSquare = new int[board.size()];
        for (int cell = 0; cell < ways.length; cell++) {
            ways[cell] = (byte) (board.isOpen(cell) ? board.ways(cell) : 0);
        }
        // By Euler's formula, a grid has fewer faces than cells.
        firstDart = new int[board.openCells() + 1];
        perimeter = new int[firstDart.length];
        for (int cell = 0; cell < ways.length; cell++) {
            traceFrom(cell);
        }
        edgesInUse = new int[count];
        cellsInUse = new int[count];
    }

    private void traceFrom(int cell) {
        for (int left = ways[cell]; left != 0; left &= left - 1) {
            int first = cell << 2 | Integer.numberOfTrailingZeros(left);
            if (rightOf(first) == NONE) {
                firstDart[count] = first;
                int dart = first;
                do {
                    faceOfSquare[rightSquare(dart)] = count;
                    perimeter[count]++;
                    dart = next(dart);
                } while (dart != first);
                count++;
            }
        }
    }

    /** Takes in the edges as they are now. Only flips keep the faces up to date by themselves. */
    void recount() {
        Arrays.fill(edgesInUse, 0);
        Arrays.fill(cellsInUse, 0);
        for (int cell = 0; cell < ways.length; cell++) {
            recountAt(cell);
        }
    }

    private void recountAt(int cell) {
        int sides = edges.sides(cell);
        for (int left = ways[cell]; left != 0; left &= left - 1) {
            int direction = Integer.numberOfTrailingZeros(left);
            int face = rightOf(cell << 2 | direction);
            edgesInUse[face] += sides >> direction & 1;
            cellsInUse[face] += sides == 0 ? 0 : 1;
            for (int others = left & left - 1; others != 0; others &= others - 1) {
                cellsInUse[face] |= face == rightOf(cell << 2 | Integer.numberOfTrailingZeros(others)) ? PINCHED : 0;
            }
        }
    }

    /** One more than the highest face. */
    int count() {
        return count;
    }

    int firstDart(int face) {
        return firstDart[face];
    }

    /** The next dart round the same face: the sharpest turn to the right. */
    int next(int dart) {
        int cell = (dart >> 2) + board.offset(dart & 3);
        int direction = (dart + 1) & 3;
        while ((ways[cell] >> direction & 1) == 0) {
            direction = (direction + 3) & 3;
        }
        return cell << 2 | direction;
    }

    int rightOf(int dart) {
        return faceOfSquare[rightSquare(dart)];
    }

    private int rightSquare(int dart) {
        return (dart >> 2) + toSquare[dart & 3];
    }

    /** Each face is filed under one of its squares, named by its top left cell. Other squares give none. */
    int filedAt(int square) {
        int face = faceOfSquare[square];
        return face != NONE && rightSquare(firstDart[face]) == square ? face : NONE;
    }

    int leftOf(int dart) {
        return faceOfSquare[(dart >> 2) + toSquare[(dart + 3) & 3]];
    }

    int perimeter(int face) {
        return perimeter[face];
    }

    int edgesInUse(int face) {
        return edgesInUse[face];
    }

    /** In how many places the face is met. A place is an arc, which has one cell more than edges, or a lone cell. */
    int contacts(int face) {
        return cellsInUse[face] - edgesInUse[face];
    }

    /** Whether a flip would leave one walk. */
    boolean hasOneArc(int face) {
        return contacts(face) == 1 && edgesInUse[face] > 0;
    }

    /** The steps that a flip would lose. */
    int loss(int face) {
        return 2 * edgesInUse[face] - perimeter[face];
    }

    void flip(int face) {
        int dart = firstDart[face];
        for (int left = perimeter[face]; left > 0; left--) {
            toggle(dart);
            dart = next(dart);
        }
        edgesInUse[face] = perimeter[face] - edgesInUse[face];
    }

    private void toggle(int dart) {
        int from = dart >> 2;
        int to = from + board.offset(dart & 3);
        boolean isUsed = edges.has(from, dart & 3);
        edgesInUse[leftOf(dart)] += isUsed ? -1 : 1;
        if (!isUsed) {
            noteIfFree(from, 1);
            noteIfFree(to, 1);
        }
        edges.toggle(from, dart & 3);
        if (isUsed) {
            noteIfFree(from, -1);
            noteIfFree(to, -1);
        }
    }

    private void noteIfFree(int cell, int change) {
        for (int left = edges.sides(cell) == 0 ? ways[cell] : 0; left != 0; left &= left - 1) {
            cellsInUse[rightOf(cell << 2 | Integer.numberOfTrailingZeros(left))] += change;
        }
    }
}
