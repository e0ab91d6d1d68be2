package dev.tempter.internal.rules;

import dev.tempter.internal.board.Grid;

/**
 * The {@code blocks} rule on a word board. A walk that enters a pocket behind a single cell would have to leave through
 * that cell again, so only the biconnected blocks between head and door are usable.
 */
final class WordBlocks {
    private WordBlocks() {}

    static long usable(Grid grid, long free, long head, long door) {
        long ends = head | door;
        // Head and door each seal off whatever only they touch.
        long cells = grid.flood(head, free) & grid.flood(door, free);
        for (long gates = possibleGates(grid, cells | ends) & cells; gates != 0; gates &= cells) {
            long gate = Grid.first(gates);
            gates ^= gate;
            cells = (grid.flood(ends, cells ^ gate) ^ ends) | gate;
        }
        return cells;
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
