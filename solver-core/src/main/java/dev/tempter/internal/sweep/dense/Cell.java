package dev.tempter.internal.sweep.dense;

/**
 * All that a dense sweep needs to know about taking one open cell. Counts by length are kept in rows, one for each number
 * of even cells that a partial walk has left out; a total has only row 0.
 *
 * @param bit its column, as a mask
 * @param right the next column if that cell is open, or 0
 * @param goesDown whether the cell in the next line is open
 * @param others the other columns in which a strand can end
 * @param terminalsBehind the start and the door that have been taken, this cell included
 * @param counted whether leaving the cell out moves a count to the next row
 * @param firstRow the first row that can still give a wanted length, once the cell is taken
 * @param lastRow the last such row
 */
record Cell(
        int bit,
        int right,
        boolean goesDown,
        int others,
        boolean terminal,
        int terminalsBehind,
        boolean counted,
        int firstRow,
        int lastRow) {

    /** The columns that taking the cell can change. */
    int touched() {
        return bit | right;
    }

    /** The place of its column's end among those of a mask. */
    int place(int mask) {
        return Integer.bitCount(mask & (bit - 1));
    }

    /** A mask with its column cut out, and the higher ones moved down. */
    int cutFrom(int mask) {
        return (mask & (bit - 1)) | (mask >>> 1 & -bit);
    }
}
