package dev.tempter.bench.workload;

import dev.tempter.internal.decode.Compression;
import dev.tempter.parallel.internal.pool.OrderedMap;
import dev.tempter.parallel.internal.pool.Pool;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Streams a source's cases as a file. Threads draw blocks of them, which are written in order. */
public record Generator(CaseSource source, long seed, Compression compression) {
    public static final String TERMINATOR = "0 0 0\n";

    private static final int BLOCK_BYTES = 512 * 1024;
    private static final int COSTLY_BLOCK_CASES = 64;
    private static final int BLOCKS_PER_THREAD = 4;

    @SuppressWarnings("ArrayRecordComponent") // A buffer in transit, never compared.
    private record Block(long firstCase, int textLength, byte[] bytes) {}

    /** Writes as many cases as both limits allow, and the terminator, which counts among the bytes of text. */
    public void write(long maxCases, long maxBytes, int threads, OutputStream out) throws IOException {
        int blockCases = source.isCostly() ? COSTLY_BLOCK_CASES : Math.max(1, BLOCK_BYTES / source.maxCaseBytes());
        Spliterator<Long> firstCases = LongStream.iterate(0, first -> first < maxCases, first -> first + blockCases)
                .spliterator();
        Function<List<Long>, List<Block>> drawing =
                one -> List.of(draw(one.get(0), (int) Math.min(blockCases, maxCases - one.get(0)), maxBytes));
        long room = maxBytes - TERMINATOR.length();
        try (Pool pool = new Pool(threads)) {
            int window = BLOCKS_PER_THREAD * Math.min(threads, Pool.defaultThreads());
            Iterator<Block> blocks =
                    Spliterators.iterator(new OrderedMap<>(firstCases, first -> false, drawing, pool, window));
            while (room > 0 && blocks.hasNext()) {
                Block block = blocks.next();
                Block fitting = block.textLength() <= room ? block : draw(block.firstCase(), blockCases, room);
                out.write(fitting.bytes());
                room -= block.textLength();
            }
        }
        out.write(compression.compress(TERMINATOR));
    }

    /** Draws so many cases, or the fewer that fit. */
    private Block draw(long firstCase, int cases, long room) {
        CaseSource.Pen pen = source.pen(seed);
        byte[] text = new byte[cases * source.maxCaseBytes() + CaseSource.SLACK];
        int length = 0;
        for (int offset = 0; offset < cases; offset++) {
            int end = pen.write(firstCase + offset, text, length);
            if (end > room) {
                break;
            }
            length = end;
        }
        return new Block(firstCase, length, compression.compress(text, length));
    }
}
