package dev.tempter.internal.bitboard;

import java.util.Arrays;

/**
 * A maze, or a block of one, laid out for work. A frame of walls spares every bounds check, and an odd stride makes a
 * cell's chessboard colour the parity of its number.
 *
 * <pre>
 *   X X X X X
 *   X . . . X      right is +1, down is +stride
 *   X . . . X
 *   X X X X X
 * </pre>
 *
 * Directions are numbered clockwise from right, so {@code d ^ 2} is the opposite of {@code d}, and {@code d ^ 1} and
 * {@code d ^ 3} are at right angles to it.
 *
 * @param offsets by direction, what a step adds to a cell's number
 * @param open a bit for each open cell, not to be changed
 * @param origin the maze's own number for the top left cell
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record WideBoard(
        int rows, int columns, int[] offsets, long[] open, int start, int door, int origin, int mazeColumns) {
    public static final int DIRECTIONS = 4;
    public static final int RIGHT = 0;
    public static final int DOWN = 1;
    public static final int UNREACHED = Integer.MAX_VALUE;

    private static WideBoard ofWalls(int rows, int columns, int origin, int mazeColumns) {
        int stride = (columns + 2) | 1;
        int[] offsets = {1, stride, -1, -stride};
        return new WideBoard(rows, columns, offsets, Bits.create((rows + 2) * stride), 0, 0, origin, mazeColumns);
    }

    private WideBoard withEnds(int newStart, int newDoor) {
        return new WideBoard(rows, columns, offsets, open, newStart, newDoor, origin, mazeColumns);
    }

    public static WideBoard of(Maze maze) {
        int width = maze.columns();
        WideBoard board = ofWalls(maze.rows(), width, 0, width);
        for (int row = 0; row < maze.rows(); row++) {
            for (int column = 0; column < width; column += Long.SIZE) {
                long inRow = -1L >>> Math.max(0, Long.SIZE - (width - column));
                Bits.addAt(board.open, board.at(row, column), Bits.wordAt(maze.words(), row * width + column) & inRow);
            }
        }
        int start = board.at(maze.start() / width, maze.start() % width);
        return board.withEnds(start, board.at(maze.door() / width, maze.door() % width));
    }

    /** A board just large enough for some of this one's cells, which include its new start and door. */
    public WideBoard crop(int[] cells, int newStart, int newDoor) {
        int top = rows;
        int bottom = 0;
        int left = columns;
        int right = 0;
        for (int cell : cells) {
            top = Math.min(top, row(cell));
            bottom = Math.max(bottom, row(cell));
            left = Math.min(left, column(cell));
            right = Math.max(right, column(cell));
        }
        WideBoard part = ofWalls(bottom - top + 1, right - left + 1, mazeCell(at(top, left)), mazeColumns);
        for (int cell : cells) {
            Bits.set(part.open, part.at(row(cell) - top, column(cell) - left));
        }
        int first = part.at(row(newStart) - top, column(newStart) - left);
        return part.withEnds(first, part.at(row(newDoor) - top, column(newDoor) - left));
    }

    /** This board as a maze of its own, whose cell {@code c} is {@code at(c / columns, c % columns)} here. */
    public Maze toMaze() {
        long[] cells = Bits.create(rows * columns);
        for (int cell = Bits.next(open, 0); cell >= 0; cell = Bits.next(open, cell + 1)) {
            Bits.set(cells, row(cell) * columns + column(cell));
        }
        return new Maze(rows, columns, cells, row(start) * columns + column(start), row(door) * columns + column(door));
    }

    public int stride() {
        return offsets[DOWN];
    }

    /** One more than the highest cell number, frame included. */
    public int size() {
        return (rows + 2) * stride();
    }

    public int at(int row, int column) {
        return (row + 1) * stride() + column + 1;
    }

    public int row(int cell) {
        return cell / stride() - 1;
    }

    public int column(int cell) {
        return cell % stride() - 1;
    }

    /** The cell's number in the maze that the board came from. */
    public int mazeCell(int cell) {
        return origin + row(cell) * mazeColumns + column(cell);
    }

    public int[] mazeCells(int[] cells) {
        int[] inMaze = new int[cells.length];
        for (int index = 0; index < cells.length; index++) {
            inMaze[index] = mazeCell(cells[index]);
        }
        return inMaze;
    }

    public int offset(int direction) {
        return offsets[direction];
    }

    /** The direction from a cell to a neighbour. */
    public int direction(int from, int to) {
        return (Math.abs(to - from) == 1 ? RIGHT : DOWN) | (to < from ? 2 : 0);
    }

    public int manhattan(int from, int to) {
        return Math.abs(row(from) - row(to)) + Math.abs(column(from) - column(to));
    }

    public boolean isOpen(int cell) {
        return Bits.get(open, cell);
    }

    /** The directions in which a cell has an open neighbour, as bits. */
    public int ways(int cell) {
        int ways = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            ways |= isOpen(cell + offsets[direction]) ? 1 << direction : 0;
        }
        return ways;
    }

    public int openCells() {
        return Bits.count(open);
    }

    /** A fresh set of the open cells. */
    public long[] copyOfOpen() {
        return open.clone();
    }

    /** The same board, with the start as its door and the door as its start. */
    public WideBoard reversed() {
        return withEnds(door, start);
    }

    /** The steps from a cell to each other, or {@link #UNREACHED}. */
    public int[] distancesFrom(int source) {
        return distancesWithin(open, source);
    }

    private int[] distancesWithin(long[] cells, int source) {
        int[] distances = new int[size()];
        Arrays.fill(distances, UNREACHED);
        int[] queue = new int[openCells()];
        queue[0] = source;
        distances[source] = 0;
        for (int head = 0, tail = 1; head < tail; head++) {
            int cell = queue[head];
            for (int offset : offsets) {
                if (distances[cell + offset] == UNREACHED && Bits.get(cells, cell + offset)) {
                    distances[cell + offset] = distances[cell] + 1;
                    queue[tail++] = cell + offset;
                }
            }
        }
        return distances;
    }

    /** The cells of a shortest walk from start to door; none if there is no walk. */
    public int[] shortestWalk() {
        return shortestRoute(open, start, door);
    }

    /** As {@link #shortestWalk}, between two of some open cells and within them. */
    public int[] shortestRoute(long[] usable, int from, int to) {
        int[] distances = distancesWithin(usable, to);
        int[] cells = new int[distances[from] == UNREACHED ? 0 : distances[from] + 1];
        for (int index = 0, cell = from; index < cells.length; index++) {
            cells[index] = cell;
            for (int offset : offsets) {
                cell = distances[cells[index] + offset] < distances[cell] ? cells[index] + offset : cell;
            }
        }
        return cells;
    }
}
