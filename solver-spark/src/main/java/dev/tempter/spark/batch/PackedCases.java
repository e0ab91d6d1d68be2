package dev.tempter.spark.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Labels;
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
 *
 * A record is followed by the parts of its label.
 */
final class PackedCases {

    private ByteBuffer bytes = ByteBuffer.allocate(0);

    void add(CaseList cases, int index) {
        addPuzzle(cases, index);
        for (int part = 0; part < Labels.PARTS && !cases.labels().isEmpty(); part++) {
            byte[] text = cases.labels().text(index, part).getBytes(UTF_8);
            room(Integer.BYTES + text.length).putInt(text.length).put(text);
        }
    }

    private void addPuzzle(CaseList cases, int index) {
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
    static void unpack(byte[] packed, boolean ids, CaseList cases, IntArrayList indices) {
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
            for (int part = 0; ids && part < Labels.PARTS; part++) {
                byte[] text = new byte[in.getInt()];
                in.get(text);
                cases.labels().add(text, 0, text.length);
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
