package dev.tempter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.decode.Decoding;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.read.CaseStream;
import dev.tempter.internal.read.FaultException;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.work.Unsplit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** An immutable maze of up to 4,096 cells a side, with the number of steps T that its walk must take. */
public final class Puzzle {
    private final Maze maze;
    private final int steps;

    private Puzzle(Maze maze, int steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("T is negative");
        }
        this.maze = maze;
        this.steps = steps;
    }

    /**
     * {@return the puzzle with the given rows}
     *
     * @param steps T, which is at least 0
     * @param rows strings of one length, made of {@code .} (open), {@code X} (wall), one {@code S} and one {@code D}
     * @throws PuzzleFormatException if the rows are no maze; its line is the number of the row
     */
    public static Puzzle of(int steps, String... rows) {
        return new Puzzle(sound(() -> CaseReader.ofRows(rows)), steps);
    }

    /**
     * {@return the one puzzle in a text}
     *
     * @param text {@code N M T} and N rows of M cells
     * @throws PuzzleFormatException if the text is faulty, or holds no puzzle or several
     */
    public static Puzzle parse(String text) {
        List<Puzzle> puzzles = parseAll(text);
        if (puzzles.size() != 1) {
            throw new PuzzleFormatException(1, "expected one puzzle, found " + puzzles.size());
        }
        return puzzles.get(0);
    }

    /**
     * {@return the puzzles in a text, in order} A T beyond the range of {@code int} is read as the greatest in it.
     *
     * @param text cases in the judge's format or a looser form of it
     * @throws PuzzleFormatException if the text is faulty
     */
    public static List<Puzzle> parseAll(String text) {
        CaseList cases = text.isBlank() ? new CaseList() : sound(() -> CaseReader.readAll(text.getBytes(UTF_8)));
        return IntStream.range(0, cases.size())
                .mapToObj(index -> new Puzzle(cases.maze(index), cases.steps(index)))
                .toList();
    }

    /**
     * {@return the puzzles of a file, in order and as they are asked for} Closing the stream closes the file.
     *
     * @param file as for {@link #read(InputStream)}
     * @throws IOException if the file cannot be opened
     */
    public static Stream<Puzzle> read(Path file) throws IOException {
        InputStream in = Files.newInputStream(file);
        return read(in).onClose(() -> {
            try {
                in.close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    /**
     * {@return the puzzles of a stream, in order and as they are asked for} After the puzzles before it, a fault in the
     * text throws {@link PuzzleFormatException}, and a failure to read or a corrupt archive {@link UncheckedIOException}.
     *
     * @param cases whatever {@code tempter solve} reads with no options; zstd needs zstd-jni. It is not closed
     */
    public static Stream<Puzzle> read(InputStream cases) {
        requireNonNull(cases, "cases");
        Spliterator<Puzzle> puzzles = new Unsplit<>() {
            private @Nullable CaseStream blocks;
            private int next;

            @Override
            public boolean tryAdvance(Consumer<? super Puzzle> action) {
                try {
                    blocks = blocks != null
                            ? blocks
                            : CaseStream.of(Decoding.decode(cases), Forms.USUAL.recogniser(Forms.NO_MAPS));
                    for (; next >= blocks.cases().size(); next = 0) {
                        if (!sound(blocks::requireSound).advance()) {
                            return false;
                        }
                    }
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
                action.accept(
                        new Puzzle(blocks.cases().maze(next), blocks.cases().steps(next++)));
                return true;
            }
        };
        return StreamSupport.stream(puzzles, false);
    }

    private static <T> T sound(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (FaultException thrown) {
            throw new PuzzleFormatException(
                    thrown.fault().line(), thrown.fault().detail());
        }
    }

    Maze maze() {
        return maze;
    }

    /**
     * {@return the same maze with another T}
     *
     * @param otherSteps that T
     */
    public Puzzle withSteps(int otherSteps) {
        return new Puzzle(maze, otherSteps);
    }

    /** {@return N, the number of rows} */
    public int rows() {
        return maze.rows();
    }

    /** {@return M, the number of columns} */
    public int columns() {
        return maze.columns();
    }

    /** {@return T, the exact number of steps} */
    public int steps() {
        return steps;
    }

    /**
     * {@return one of {@code .}, {@code X}, {@code S} and {@code D}}
     *
     * @param row counted from 0 at the top
     * @param column counted from 0 at the left
     */
    public char cell(int row, int column) {
        return maze.symbol(Objects.checkIndex(row, rows()) * columns() + Objects.checkIndex(column, columns()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle puzzle && toString().equals(puzzle.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return the puzzle in the judge's format, which {@link #parse} reads} */
    @Override
    public String toString() {
        return maze.toText(steps);
    }
}
