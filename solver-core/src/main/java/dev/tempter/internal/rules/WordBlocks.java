package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Grid;

/**
 * The {@code blocks} rule on a word board. A walk that enters a pocket behind a single cell would have to leave through
 * that cell again, so only the biconnected blocks between head and door are usable.
 */
final class WordBlocks {
    private WordBlocks() {}

    /** The usable cells among the free ones that are connected to the door. */
    static long usable(Grid grid, long free, long head, long door) {
        long ends = head | door;
        // The door seals off whatever only it touches, which takes two ways out of it.
        long cells = Long.bitCount(grid.neighbours(door) & free) < 2 ? free : grid.flood(head, free) ^ head;
        for (long gates = possibleGates(grid, cells | ends) & cells; gates != 0; gates &= cells) {
            long gate = Grid.first(gates);
            gates ^= gate;
            cells = withoutPocket(grid, cells, ends, gate);
        }
        return cells;
    }

    /** Floods round the gate. Once all its neighbours are reached it hides nothing, which is the usual case. */
    private static long withoutPocket(Grid grid, long cells, long ends, long gate) {
        long passable = cells ^ gate;
        long around = grid.neighbours(gate) & passable;
        long reached = ends;
        for (long before = 0; reached != before; reached |= grid.neighbours(reached) & passable) {
            if ((around & ~reached) == 0) {
                return cells;
            }
            before = reached;
        }
        return (reached ^ ends) | gate;
    }

    /**
     * The cells that may be the gate of a pocket. A gate has two neighbours on the walk and one in the pocket, and its
     * neighbours fall into separate groups even when joined round its corners.
     */
    private static long possibleGates(Grid grid, long cells) {
        long above = grid.down(cells);
        long below = grid.up(cells);
        long toLeft = grid.right(cells);
        long toRight = grid.left(cells);
        // Going clockwise, a neighbour starts a group unless the corner before it joins it to the previous one.
        long severalGroups = Grid.inTwoOf(
                above & ~(toLeft & grid.down(toLeft)),
                toRight & ~(above & grid.down(toRight)),
                below & ~(toRight & grid.up(toRight)),
                toLeft & ~(below & grid.up(toLeft)));
        return severalGroups & Grid.inThreeOf(above, below, toLeft, toRight);
    }
}
