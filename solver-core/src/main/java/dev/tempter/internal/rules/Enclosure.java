package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.bitboard.WideEdges;
import dev.tempter.internal.bitboard.WideGrid;

/**
 * Which squares a walk encloses, once a fixed line from its start to its door has closed it to a curve. A square lies between
 * four cells, and has the number of the upper left one. Those round the board are outside, and each crossing of the curve leads
 * in or out. So decided edges tell the side of the squares beyond them, and two squares of known side decide the edge between
 * them. That finds bridges, and rooms with an odd number of used doors, which no count of edges at a cell can see.
 */
final class Enclosure {
    /** The squares whose side is known, and those of them that are inside. */
    final long[] known;

    final long[] inside;

    private final WideGrid grid;
    private final WideEdges line;

    Enclosure(WideGrid grid, WideBoard board) {
        this.grid = grid;
        line = new WideEdges(grid);
        known = grid.emptySet();
        inside = grid.emptySet();
        for (int row = -1; row < board.rows(); row++) {
            Bits.set(known, grid.bit(board.at(row, -1)));
        }
        for (int column = 0; column < board.columns(); column++) {
            Bits.set(known, grid.bit(board.at(-1, column)));
            Bits.set(known, grid.bit(board.at(board.rows() - 1, column)));
        }
        int upper = Math.min(board.start(), board.door());
        int lower = Math.max(board.start(), board.door());
        int corner = board.at(board.row(lower), board.column(upper));
        for (int cell = upper; cell < corner; cell += grid.stride()) {
            Bits.set(line.along, grid.bit(cell));
        }
        for (int cell = Math.min(corner, lower); cell < Math.max(corner, lower); cell++) {
            Bits.set(line.across, grid.bit(cell));
        }
    }

    /** Spreads what is known over the edges that are not loose. */
    void spread(WideEdges loose, WideEdges forced) {
        for (int word = grid.first(); word < grid.end(); ) {
            long gained = cross(loose.along, forced.along, line.along, word, 1)
                    | cross(loose.across, forced.across, line.across, word, grid.stride());
            word = gained == 0 ? word + 1 : grid.before(word);
        }
    }

    /** An edge lies between the square of its own number and the one a step lower. */
    private long cross(long[] loose, long[] forced, long[] closing, int word, int step) {
        long unknown = ~known[word];
        long fromLower = WideGrid.higher(known, word, step) & ~loose[word] & unknown;
        long fromHigher = WideGrid.lower(known, word, step) & ~WideGrid.lower(loose, word, step) & unknown & ~fromLower;
        if ((fromLower | fromHigher) != 0) {
            long curveAhead = WideGrid.lower(forced, word, step) ^ WideGrid.lower(closing, word, step);
            inside[word] |= (fromLower & (WideGrid.higher(inside, word, step) ^ forced[word] ^ closing[word]))
                    | (fromHigher & (WideGrid.lower(inside, word, step) ^ curveAhead));
            known[word] |= fromLower | fromHigher;
        }
        return fromLower | fromHigher;
    }

    /** The edges of one direction that have a known square on both sides. */
    long decided(int word, boolean across) {
        return known[word] & (across ? grid.down(known, word) : grid.right(known, word));
    }

    /** Which of those a walk uses. */
    long used(int word, boolean across) {
        return inside[word]
                ^ (across ? grid.down(inside, word) ^ line.across[word] : grid.right(inside, word) ^ line.along[word]);
    }
}
