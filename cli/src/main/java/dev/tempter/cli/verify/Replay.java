package dev.tempter.cli.verify;

import java.util.List;
import java.util.Optional;

/** Follows a walk's letters over the text of a maze. It uses no other class of the project, by design. */
final class Replay {
    private Replay() {}

    /** What is wrong with the walk, if anything is. */
    static Optional<String> fault(List<String> rows, long steps, String moves) {
        char[][] maze = rows.stream().map(String::toCharArray).toArray(char[][]::new);
        int row = 0;
        while (rows.get(row).indexOf('S') < 0) {
            row++;
        }
        int column = rows.get(row).indexOf('S');
        for (int step = 1; step <= moves.length(); step++) {
            if (maze[row][column] == 'D') {
                return Optional.of("the walk goes on after reaching the door at step " + (step - 1));
            }
            maze[row][column] = '*';
            switch (moves.charAt(step - 1)) {
                case 'U' -> row--;
                case 'D' -> row++;
                case 'L' -> column--;
                case 'R' -> column++;
                default -> {
                    return Optional.of("step " + step + " is not one of U, D, L and R");
                }
            }
            if (row < 0 || column < 0 || row == maze.length || column == maze[row].length) {
                return Optional.of("step " + step + " leaves the maze");
            }
            if (maze[row][column] == 'X' || maze[row][column] == '*') {
                return Optional.of(
                        "step " + step + (maze[row][column] == 'X' ? " enters a wall" : " enters a cell again"));
            }
        }
        if (maze[row][column] != 'D') {
            return Optional.of("the walk does not end at the door");
        }
        return moves.length() == steps
                ? Optional.empty()
                : Optional.of("the walk has " + moves.length() + " steps, not " + steps);
    }
}
