package dev.tempter.testing;

import java.util.Random;
import java.util.stream.IntStream;

/** Kinds of maze with a structure, whose lengths have gaps and whose bounds are loose where scattered walls' are not. */
public enum Family {
    PILLARS,
    STREETS,
    ROOMS,
    COMBS,
    SPIRALS,
    BRICKS;

    /** With a random period, and ends that are in the corners or anywhere. They need not be connected. */
    public Board board(Random random, int height, int width) {
        char[] cells = cells(random, height, width, random.nextInt(3, 7));
        int[] open = IntStream.range(0, cells.length)
                .filter(cell -> cells[cell] == '.')
                .toArray();
        boolean inCorners = random.nextBoolean();
        int start = inCorners ? 0 : random.nextInt(open.length);
        cells[open[start]] = 'S';
        cells[open[(start + (inCorners ? open.length - 1 : random.nextInt(1, open.length))) % open.length]] = 'D';
        return Board.of(cells, width);
    }

    /** From corner to corner. */
    public Board square(int side, int period) {
        char[] cells = cells(new Random(1), side, side, period);
        cells[0] = 'S';
        cells[cells.length - 1] = 'D';
        return Board.of(cells, side);
    }

    private char[] cells(Random random, int height, int width, int period) {
        char[] cells = new char[height * width];
        int last = period - 1;
        for (int cell = 0; cell < cells.length; cell++) {
            int row = cell / width;
            int column = cell % width;
            int ring = Math.min(Math.min(row, height - 1 - row), Math.min(column, width - 1 - column));
            boolean isWall = switch (this) {
                case PILLARS -> row % 2 == 1 && column % 2 == 1;
                case STREETS -> row % period > 0 && column % period > 0;
                case ROOMS ->
                    (row % period == last || column % period == last) && row % period != 1 && column % period != 1;
                case COMBS -> column % 2 == 1 && row % (2 * period) > 1;
                case SPIRALS -> ring % 3 == 2 && random.nextInt(5 * period) > 0;
                case BRICKS -> row % 2 == 1 && (column + row / 2 * (period / 2)) % period > 0;
            };
            cells[cell] = isWall ? 'X' : '.';
        }
        return cells;
    }
}
