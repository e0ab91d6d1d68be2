package dev.tempter.cli.verify;

/** Follows a walk's letters over a maze. It uses no other class of the project, by design. */
final class Replay {
    private Replay() {}

    /**
     * What is wrong with the walk, or nothing.
     *
     * @param open a bit for each cell that is no wall, row by row; start and door are numbered in the same way
     */
    static String fault(long[] open, int rows, int columns, int start, int door, long steps, String moves) {
        long[] unvisited = open.clone();
        int row = start / columns;
        int column = start % columns;
        int cell = start;
        for (int step = 1; step <= moves.length(); step++) {
            if (cell == door) {
                return "the walk goes on after reaching the door at step " + (step - 1);
            }
            unvisited[cell >> 6] &= ~(1L << cell);
            char move = moves.charAt(step - 1);
            int down = is(move, 'D') - is(move, 'U');
            int right = is(move, 'R') - is(move, 'L');
            if ((down | right) == 0) {
                return "step " + step + " is not one of U, D, L and R";
            }
            row += down;
            column += right;
            if (row < 0 || column < 0 || row == rows || column == columns) {
                return "step " + step + " leaves the maze";
            }
            cell = row * columns + column;
            if (!holds(unvisited, cell)) {
                return "step " + step + (holds(open, cell) ? " enters a cell again" : " enters a wall");
            }
        }
        if (cell != door) {
            return "the walk does not end at the door";
        }
        return moves.length() == steps ? "" : "the walk has " + moves.length() + " steps, not " + steps;
    }

    /** 1 or 0, without a branch, since the moves of a walk cannot be predicted. */
    private static int is(char move, char letter) {
        return ((move ^ letter) - 1) >>> 31;
    }

    private static boolean holds(long[] cells, int cell) {
        return (cells[cell >> 6] >>> cell & 1) != 0;
    }
}
