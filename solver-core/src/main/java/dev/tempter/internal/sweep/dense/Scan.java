package dev.tempter.internal.sweep.dense;

import dev.tempter.internal.bitboard.WideBoard;
import java.util.ArrayList;
import java.util.List;

/** A board turned one of eight ways, to be taken line by line. Sets of columns are masks. */
final class Scan {
    static final int MAX_WIDTH = 24;

    private final int width;

    /** The open cells of each line, after an empty line and before another. */
    private final int[] open;

    /** The start and the door, as {@code line * width + column}, ascending. */
    private final int[] terminals = new int[2];

    private Scan(WideBoard board, boolean byRows, boolean upwards, boolean leftwards) {
        width = byRows ? board.columns() : board.rows();
        int lines = byRows ? board.rows() : board.columns();
        open = new int[lines + 2];
        for (int line = 0, found = 0; line < lines; line++) {
            for (int column = 0; column < width; column++) {
                int along = upwards ? lines - 1 - line : line;
                int across = leftwards ? width - 1 - column : column;
                int cell = byRows ? board.at(along, across) : board.at(across, along);
                open[line + 1] |= board.isOpen(cell) ? 1 << column : 0;
                if (cell == board.start() || cell == board.door()) {
                    terminals[found++] = line * width + column;
                }
            }
        }
    }

    /** Those of the eight that are narrow enough. */
    static List<Scan> all(WideBoard board) {
        List<Scan> scans = new ArrayList<>();
        for (int way = 0; way < 8; way++) {
            boolean byRows = way < 4;
            if ((byRows ? board.columns() : board.rows()) <= MAX_WIDTH) {
                scans.add(new Scan(board, byRows, (way & 2) != 0, (way & 1) != 0));
            }
        }
        return scans;
    }

    int width() {
        return width;
    }

    int lines() {
        return open.length - 2;
    }

    /** The cells in order, each with the rows of counts that it works on. */
    Cell[] cells(int leastEven, int mostEven, boolean byLength) {
        List<Cell> cells = new ArrayList<>();
        int mostSkipped = evenCells() - leastEven;
        int evenBehind = 0;
        int terminalsBehind = 0;
        for (int line = 0; line < lines(); line++) {
            for (int rest = open(line); rest != 0; rest &= rest - 1) {
                int column = Integer.numberOfTrailingZeros(rest);
                int bit = 1 << column;
                boolean counted = byLength && (line + column) % 2 == 0;
                boolean terminal = terminalsBehind < 2 && terminals[terminalsBehind] == line * width + column;
                evenBehind += counted ? 1 : 0;
                terminalsBehind += terminal ? 1 : 0;
                cells.add(new Cell(
                        bit,
                        open(line) & bit << 1,
                        (open(line + 1) & bit) != 0,
                        open(line) & ((open(line + 1) & (bit - 1)) | (open(line - 1) & -(bit << 1))),
                        terminal,
                        terminalsBehind,
                        counted,
                        Math.max(0, evenBehind - mostEven),
                        Math.min(evenBehind, mostSkipped)));
            }
        }
        return cells.toArray(new Cell[0]);
    }

    /** A cell is even if its line plus its column is. */
    int evenCells() {
        int even = 0;
        for (int line = 0; line < lines(); line++) {
            even += Integer.bitCount(open(line) & 0x55555555 << (line & 1));
        }
        return even;
    }

    /** A walk with k even cells has k plus this many odd ones. */
    int oddSurplus() {
        return (terminals[0] / width + terminals[0] % width) % 2
                + (terminals[1] / width + terminals[1] % width) % 2
                - 1;
    }

    /** The most strands that can pass around the first or second terminal: each needs a cell left of, right of and above it. */
    int maxDepth(int terminal) {
        int line = terminals[terminal] / width;
        int bit = 1 << terminals[terminal] % width;
        int above = 0;
        for (int earlier = 0; earlier < line; earlier++) {
            above += Integer.bitCount(open(earlier) & bit);
        }
        return Math.min(
                above, Math.min(Integer.bitCount(open(line) & (bit - 1)), Integer.bitCount(open(line) & -(bit << 1))));
    }

    /**
     * There are at most 2^bits walks. They differ by cycles, and only a cell with edges both up and left adds an
     * independent one. Also, of the 16 ways to add the four squares around a cell, 2 give it over two edges; that holds
     * independently for cells that share no square.
     */
    double bits() {
        int cycles = 0;
        int centres = 0;
        for (int line = 0; line < lines(); line++) {
            cycles += Integer.bitCount(open(line) & open(line) << 1 & open(line - 1));
            int threeHigh = open(line - 1) & open(line) & open(line + 1);
            centres += (line & 1) * Integer.bitCount(threeHigh & threeHigh << 1 & threeHigh >> 1 & 0xAAAAAAAA);
        }
        return cycles + centres * Math.log(14.0 / 16) / Math.log(2);
    }

    private int open(int line) {
        return open[line + 1];
    }
}
