package dev.tempter.testing;

import dev.tempter.internal.bitboard.Maze;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Supplies of mazes. All but {@link #ENDLESS} are small or crowded enough to enumerate. */
public final class Boards {
    /** With {@link #ENDLESS_STEPS}: a NO, as the top left cell is a dead end, that a search with no rules never finishes. */
    public static final Board ENDLESS = Board.of("""
            .X......
            ........
            ........
            ........
            ........
            ........
            ........
            S.....XD
            """);

    public static final int ENDLESS_STEPS = 61;

    /** Keeps the oracle, and a search with no rules, to about a millisecond a maze. */
    private static final int MAX_POSITIONS = 6000;

    private Boards() {}

    /** Every placing of walls, start and door on a board of this size. */
    public static Stream<Board> every(int height, int width) {
        int size = height * width;
        return IntStream.range(0, size * size)
                .filter(ends -> ends / size != ends % size)
                .boxed()
                .flatMap(ends -> IntStream.range(0, 1 << size)
                        .filter(walls -> (walls & (1 << ends / size | 1 << ends % size)) == 0)
                        .mapToObj(walls -> draw(size, width, walls, ends / size, ends % size)));
    }

    private static Board draw(int size, int width, int walls, int start, int door) {
        char[] cells = new char[size];
        for (int cell = 0; cell < size; cell++) {
            cells[cell] = (walls >> cell & 1) == 0 ? '.' : 'X';
        }
        cells[start] = 'S';
        cells[door] = 'D';
        return Board.of(cells, width);
    }

    /** A maze of at most 64 cells, and not a thin one. */
    public static Board random(Random random) {
        int height = random.nextInt(3, 9);
        return random(random, height, random.nextInt(4, Long.SIZE / height + 1));
    }

    /** Adds walls until the maze can be enumerated. Only now and then may one cut the door off. */
    public static Board random(Random random, int height, int width) {
        char[] cells = ends(random, height * width);
        int leastWalls = random.nextInt(cells.length / 8 + 1);
        boolean mayCutOff = random.nextInt(8) == 0;
        for (int tries = 0; tries < leastWalls || !isEnumerable(Board.of(cells, width)); tries++) {
            int cell = random.nextInt(cells.length);
            if (cells[cell] == '.') {
                cells[cell] = 'X';
                cells[cell] = mayCutOff || isConnected(Board.of(cells, width)) ? 'X' : '.';
            }
        }
        return Board.of(cells, width);
    }

    /** As the judge's: a quarter of it walls, wherever they fall. */
    public static Board scattered(Random random, int height, int width) {
        char[] cells = ends(random, height * width);
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = cells[cell] == '.' && random.nextInt(4) == 0 ? 'X' : cells[cell];
        }
        return Board.of(cells, width);
    }

    /** Exactly so many walls. */
    public static Board withWalls(Random random, int height, int width, int walls) {
        char[] cells = ".".repeat(height * width).toCharArray();
        int[] places = random.ints(0, cells.length).distinct().limit(2 + walls).toArray();
        for (int index = 0; index < places.length; index++) {
            cells[places[index]] = "SDX".charAt(Math.min(index, 2));
        }
        return Board.of(cells, width);
    }

    private static char[] ends(Random random, int size) {
        char[] cells = ".".repeat(size).toCharArray();
        int start = random.nextInt(size);
        cells[start] = 'S';
        cells[(start + random.nextInt(1, size)) % size] = 'D';
        return cells;
    }

    private static boolean isEnumerable(Board board) {
        return Enumerator.walksWithin(board, MAX_POSITIONS).isPresent();
    }

    private static boolean isConnected(Board board) {
        return reachesDoor(board.cells(), board.width(), board.indexOf('S'));
    }

    private static boolean reachesDoor(char[] cells, int width, int cell) {
        if (cell < 0 || cell >= cells.length || cells[cell] == 'X') {
            return false;
        }
        boolean door = cells[cell] == 'D';
        cells[cell] = 'X';
        return door
                || reachesDoor(cells, width, cell - width)
                || reachesDoor(cells, width, cell + width)
                || (cell % width > 0 && reachesDoor(cells, width, cell - 1))
                || (cell % width < width - 1 && reachesDoor(cells, width, cell + 1));
    }

    /** The same maze with a spare word, so that the code for wide boards gets it however small it is. */
    public static Maze asWide(Maze maze) {
        long[] words = Arrays.copyOf(maze.words(), Math.max(2, maze.words().length));
        return new Maze(maze.rows(), maze.columns(), words, maze.start(), maze.door());
    }
}
