package dev.tempter.bench.measure;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/**
 * The usual accepted answer, with every cut that such answers make: parity and the number of open cells once, the
 * Manhattan distance at each step, and a stop at the first walk. It trusts its input to be in the judge's layout.
 */
final class Textbook {
    private final char[][] maze;
    private int startRow;
    private int startColumn;
    private int doorRow;
    private int doorColumn;
    private int openCells;

    /** Takes over the rows, and marks its trail in them. */
    private Textbook(char[][] maze) {
        this.maze = maze;
        for (int row = 0; row < maze.length; row++) {
            for (int column = 0; column < maze[row].length; column++) {
                openCells += maze[row][column] == 'X' ? 0 : 1;
                if (maze[row][column] == 'S') {
                    startRow = row;
                    startColumn = column;
                } else if (maze[row][column] == 'D') {
                    doorRow = row;
                    doorColumn = column;
                }
            }
        }
    }

    /** A line of YES or NO for each case. */
    static byte[] answerAll(byte[] text) throws IOException {
        InputStream cases = new ByteArrayInputStream(text);
        StreamTokenizer tokens = new StreamTokenizer(new BufferedReader(new InputStreamReader(cases, US_ASCII)));
        tokens.resetSyntax();
        tokens.whitespaceChars(0, ' ');
        tokens.wordChars('!', '~');
        StringBuilder answers = new StringBuilder();
        for (int rows = nextNumber(tokens); rows > 0; rows = nextNumber(tokens)) {
            nextNumber(tokens);
            int steps = nextNumber(tokens);
            char[][] maze = new char[rows][];
            for (int row = 0; row < rows; row++) {
                tokens.nextToken();
                maze[row] = tokens.sval.toCharArray();
            }
            answers.append(new Textbook(maze).hasWalk(steps) ? "YES\n" : "NO\n");
        }
        return answers.toString().getBytes(US_ASCII);
    }

    private static int nextNumber(StreamTokenizer tokens) throws IOException {
        return tokens.nextToken() == StreamTokenizer.TT_EOF ? 0 : Integer.parseInt(tokens.sval);
    }

    private boolean hasWalk(int steps) {
        boolean parityFits = (startRow + startColumn + doorRow + doorColumn + steps) % 2 == 0;
        return steps < openCells && parityFits && reaches(startRow, startColumn, steps);
    }

    private boolean reaches(int row, int column, int stepsLeft) {
        int distance = Math.abs(row - doorRow) + Math.abs(column - doorColumn);
        if (distance == 0 || distance > stepsLeft) {
            return distance == 0 && stepsLeft == 0;
        }
        maze[row][column] = 'X';
        boolean found = enters(row - 1, column, stepsLeft)
                || enters(row, column - 1, stepsLeft)
                || enters(row + 1, column, stepsLeft)
                || enters(row, column + 1, stepsLeft);
        maze[row][column] = '.';
        return found;
    }

    private boolean enters(int row, int column, int stepsLeft) {
        boolean inside = row >= 0 && row < maze.length && column >= 0 && column < maze[row].length;
        return inside && maze[row][column] != 'X' && reaches(row, column, stepsLeft - 1);
    }
}
