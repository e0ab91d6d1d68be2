package dev.tempter.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.PuzzleFormatException;
import dev.tempter.parallel.ParallelSolver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import java.util.zip.GZIPOutputStream;

/** Case files for the tests, and what the local pipeline makes of them. */
public final class Cases {
    /**
     * The verdict of a local run.
     *
     * @param fault as in {@code 3: cause}, or empty
     */
    public record Local(String lines, String fault) {}

    private Cases() {}

    /** Cases with no terminator, from 2x2 to 4x18, so some are wider than a word. */
    public static String random(int count, long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            int rows = 2 + random.nextInt(3);
            int columns = i % 7 == 6 ? 18 : 2 + random.nextInt(5);
            text.append(rows + " " + columns + " " + (rows + columns - 2 + random.nextInt(6)) + "\n");
            for (int cell = 0; cell < rows * columns; cell++) {
                text.append(cell == 0 ? 'S' : cell == rows * columns - 1 ? 'D' : random.nextInt(8) == 0 ? 'X' : '.');
                text.append(cell % columns == columns - 1 ? "\n" : "");
            }
        }
        return text.toString();
    }

    public static Local solveLocally(String text) throws IOException {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        try (ParallelSolver solver = ParallelSolver.create()) {
            solver.solveBatch(new ByteArrayInputStream(text.getBytes(UTF_8)), lines);
            return new Local(lines.toString(UTF_8), "");
        } catch (PuzzleFormatException fault) {
            return new Local(lines.toString(UTF_8), fault.getMessage().substring("line ".length()));
        }
    }

    public static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
