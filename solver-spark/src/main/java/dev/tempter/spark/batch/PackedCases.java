package dev.tempter.spark.batch;

import dev.tempter.internal.board.Bits;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.text.CaseList;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * Cases as bytes, for the way from one task of a job to another. They never outlive the job.
 *
 * <pre>
 *   a word puzzle:  index | header | open cells
 *   a wide puzzle: ~index | steps | rows | columns | start | door | open cells, a word for each 64
 * </pre>
 */
final class PackedCases {

    private ByteBuffer bytes = ByteBuffer.allocate(0);

    void add(CaseList cases, int index) {
        if (cases.isWord(index)) {
            room(Integer.BYTES + 2 * Long.BYTES)
                    .putInt(index)
                    .putLong(cases.storedHeaders()[index])
                    .putLong(cases.storedOpens()[index]);
            return;
        }
        Maze maze = cases.maze(index);
        long[] open = maze.words();
        room(6 * Integer.BYTES + open.length * Long.BYTES).putInt(~index).putInt(cases.steps(index));
        bytes.putInt(maze.rows()).putInt(maze.columns()).putInt(maze.start()).putInt(maze.door());
        for (long word : open) {
            bytes.putLong(word);
        }
    }

    @SuppressWarnings("ByteBufferBackingArray") // Allocated here, so the array is the buffer.
    byte[] toArray() {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    /** Replaces the content of the two lists with the cases, and their indices in the block. */
    static void unpack(byte[] packed, CaseList cases, IntArrayList indices) {
        cases.clear();
        indices.clear();
        ByteBuffer in = ByteBuffer.wrap(packed);
        while (in.hasRemaining()) {
            int index = in.getInt();
            indices.addInt(Math.max(index, ~index));
            if (index >= 0) {
                long header = in.getLong();
                cases.add(in.getLong(), header);
            } else {
                int steps = in.getInt();
                cases.add(unpackMaze(in), steps);
            }
        }
    }

    private static Maze unpackMaze(ByteBuffer in) {
        int rows = in.getInt();
        int columns = in.getInt();
        int start = in.getInt();
        int door = in.getInt();
        long[] open = Bits.create(rows * columns);
        Arrays.setAll(open, word -> in.getLong());
        return new Maze(rows, columns, open, start, door);
    }

    private ByteBuffer room(int more) {
        if (bytes.remaining() < more) {
            bytes = ByteBuffer.allocate(2 * bytes.capacity() + more).put(bytes.flip());
        }
        return bytes;
    }
}
