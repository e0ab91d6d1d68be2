package dev.tempter.spark.batch;

import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.PackedPuzzle;
import dev.tempter.internal.text.CaseList;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Cases as bytes, for the way from one task of a job to another. They never outlive the job.
 *
 * <pre>
 *   a word puzzle:  index | header | open cells
 *   a wide puzzle: ~index | steps | rows | columns | start | door | open cells, a word for each 64
 * </pre>
 */
final class PackedCases {
    /** Receives cases with their indices in the block. */
    interface Visitor {
        void word(int index, long open, long header);

        void wide(int index, Maze maze, int steps);
    }

    private ByteBuffer bytes = ByteBuffer.allocate(0);

    void add(CaseList cases, int index) {
        if (cases.isWord(index)) {
            room(Integer.BYTES + 2 * Long.BYTES)
                    .putInt(index)
                    .putLong(cases.header(index))
                    .putLong(cases.open(index));
            return;
        }
        Maze maze = cases.maze(index);
        int cells = maze.rows() * maze.columns();
        long[] open = new long[wordsFor(cells)];
        for (int cell = 0; cell < cells; cell++) {
            open[cell / Long.SIZE] |= maze.isOpen(cell) ? 1L << cell % Long.SIZE : 0;
        }
        room(6 * Integer.BYTES + open.length * Long.BYTES)
                .putInt(~index)
                .putInt(PackedPuzzle.steps(cases.header(index)));
        bytes.putInt(maze.rows()).putInt(maze.columns()).putInt(maze.start()).putInt(maze.door());
        for (long word : open) {
            bytes.putLong(word);
        }
    }

    @SuppressWarnings("ByteBufferBackingArray") // Allocated here, so the array is the buffer.
    byte[] toArray() {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    static void unpack(byte[] packed, Visitor visitor) {
        ByteBuffer in = ByteBuffer.wrap(packed);
        while (in.hasRemaining()) {
            int index = in.getInt();
            if (index >= 0) {
                long header = in.getLong();
                visitor.word(index, in.getLong(), header);
            } else {
                int steps = in.getInt();
                visitor.wide(~index, unpackMaze(in), steps);
            }
        }
    }

    private static Maze unpackMaze(ByteBuffer in) {
        int rows = in.getInt();
        int columns = in.getInt();
        int start = in.getInt();
        int door = in.getInt();
        long[] open = new long[wordsFor(rows * columns)];
        Arrays.setAll(open, word -> in.getLong());
        return new Maze(rows, columns, open, start, door);
    }

    private static int wordsFor(int cells) {
        return (cells + Long.SIZE - 1) / Long.SIZE;
    }

    private ByteBuffer room(int more) {
        if (bytes.remaining() < more) {
            bytes = ByteBuffer.allocate(2 * bytes.capacity() + more).put(bytes.flip());
        }
        return bytes;
    }
}
