package dev.tempter.bench.workload;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Verdict;
import dev.tempter.bench.LabException;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Draws the mazes of a recipe straight into text, eight cells at a time. */
final class MazePen implements CaseSource.Pen {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;

    /** A cell's lot is seven random bits, which leaves the eighth for the carry that compares it. */
    private static final int LOTS = 128;

    private static final int JUDGE_MAX_STEPS = 49;
    private static final int REDRAW = -1;

    private final Recipe recipe;
    private final long seed;
    private final Dice dice = new Dice();
    private final byte[] picture;
    private @Nullable Policy solver;

    private int rows;
    private int columns;
    private int openCells;
    private int distance;

    MazePen(Recipe recipe, long seed) {
        this.recipe = recipe;
        this.seed = seed;
        this.picture = new byte[recipe.maxCaseBytes() + CaseSource.SLACK];
    }

    @Override
    public int write(long index, byte[] text, int at) {
        dice.restart(seed, index);
        int steps;
        do {
            rows = dice.among(recipe.rows());
            columns = dice.among(recipe.columns());
            drawWalls(dice.among(recipe.walls()));
            steps = placeEnds() ? chooseSteps() : REDRAW;
        } while (steps == REDRAW);

        int end = putNumber(text, at, rows, ' ');
        end = putNumber(text, end, columns, ' ');
        end = putNumber(text, end, steps, '\n');
        int pictureBytes = rows * (columns + 1);
        System.arraycopy(picture, 0, text, end, pictureBytes);
        return end + pictureBytes;
    }

    private void drawWalls(int percent) {
        long carryIfOpen = (LOTS - (percent * LOTS + 50) / 100) * EACH_BYTE;
        openCells = 0;
        for (int row = 0, at = 0; row < rows; row++, at += columns + 1) {
            for (int column = 0; column < columns; column += Long.BYTES) {
                long lots = dice.next() & (LOTS - 1) * EACH_BYTE;
                long open = (lots + carryIfOpen) >>> 7 & firstBytes(columns - column);
                openCells += Long.bitCount(open);
                WORD.set(picture, at + column, 'X' * EACH_BYTE ^ open * ('X' ^ '.'));
            }
            picture[at + columns] = '\n';
        }
    }

    /** A one in each of the lowest bytes, eight at most. */
    private static long firstBytes(int count) {
        return EACH_BYTE >>> Byte.SIZE * Math.max(0, Long.BYTES - count);
    }

    /** Returns false if start and door fell on the same cell. */
    private boolean placeEnds() {
        int startRow = dice.below(rows);
        int startColumn = dice.below(columns);
        int doorRow = dice.below(rows);
        int doorColumn = dice.below(columns);
        place('S', startRow, startColumn);
        place('D', doorRow, doorColumn);
        distance = Math.abs(startRow - doorRow) + Math.abs(startColumn - doorColumn);
        return distance > 0;
    }

    private void place(char symbol, int row, int column) {
        int at = row * (columns + 1) + column;
        openCells += picture[at] == 'X' ? 1 : 0;
        picture[at] = (byte) symbol;
    }

    private int chooseSteps() {
        return switch (recipe.steps()) {
            case UNIFORM -> 1 + dice.below(Math.max(JUDGE_MAX_STEPS, rows * columns - 1));
            case LIVE -> distance < openCells ? distance + 2 * dice.below((openCells + 1 - distance) / 2) : REDRAW;
            case EDGE -> {
                int longest = longestWalk();
                yield longest < 0 ? REDRAW : longest + 2 * dice.below(2);
            }
        };
    }

    /** An exact property of the maze, so the cases stay the same however the solver changes. */
    private int longestWalk() {
        if (solver == null) {
            solver = new Policy(Settings.DEFAULT, Workers.ALONE);
        }
        String drawn = new String(picture, 0, rows * (columns + 1), US_ASCII);
        Answer.AllLengths answer =
                solver.longest(CaseReader.ofRows(drawn.lines().toArray(String[]::new)), false);
        if (answer.verdict() == Verdict.UNKNOWN) {
            throw LabException.failure(
                    "--steps edge cannot find the longest walk of a " + rows + "x" + columns + " maze");
        }
        return answer.found();
    }

    private static int putNumber(byte[] text, int at, int number, char separator) {
        if (number < 100) {
            // Without a branch on the number of digits, which random lengths would mispredict.
            int tens = (9 - number) >>> 31;
            text[at] = (byte) ('0' + number / 10);
            text[at + tens] = (byte) ('0' + number % 10);
            text[at + tens + 1] = (byte) separator;
            return at + tens + 2;
        }
        byte[] digits = (Integer.toString(number) + separator).getBytes(US_ASCII);
        System.arraycopy(digits, 0, text, at, digits.length);
        return at + digits.length;
    }
}
