package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.text.CaseReader;
import dev.tempter.internal.text.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Queue;
import org.jctools.queues.atomic.SpscAtomicArrayQueue;

/**
 * Takes parsed chunks in input order, checks that each began where the one before ended, numbers their cases and lines,
 * and only then has them solved. It has no thread: the worker that finishes a parse runs it, unless another already is.
 */
final class ChunkSequencer {
    private final InputRun run;
    private final Queue<Chunk> dispatched;
    private final long answeredBefore;

    /** Whoever is running it owns all the fields below. */
    private final SerialSection section = new SerialSection();

    private Position position;
    private byte[] unfinished = new byte[0];
    private boolean closed;

    ChunkSequencer(InputRun run, ResumePoint from, int capacity) {
        this.run = run;
        this.dispatched = new SpscAtomicArrayQueue<>(capacity);
        this.position = from.position();
        this.answeredBefore = from.answered();
    }

    /** Called by the reader, in input order. */
    void expect(Chunk chunk) {
        dispatched.add(chunk);
    }

    /** Called by a worker after it has marked a chunk as parsed. */
    void advance(CaseReader reader) {
        section.request(() -> {
            for (Chunk chunk = dispatched.peek(); !closed && chunk != null && chunk.parsed; chunk = dispatched.peek()) {
                enter(dispatched.remove(), reader);
            }
        });
    }

    private void enter(Chunk chunk, CaseReader reader) {
        if (chunk.failure != null) {
            closed = true;
            run.toWriter(chunk);
            return;
        }
        if (unfinished.length > 0 || chunk.assumedPhase != position.phase()) {
            // The cut was a wrong guess, or the input stalled in the middle of a case.
            chunk.prepend(unfinished);
            chunk.parse(reader, position.phase());
        }
        closed = chunk.extent.finished();
        unfinished = closed ? new byte[0] : Arrays.copyOfRange(chunk.text, chunk.extent.bytes(), chunk.length);
        chunk.faults = new ArrayList<>();
        chunk.start = position;
        position = position.after(chunk.extent, chunk.cases, chunk.faults);
        chunk.end = position;

        int alreadyAnswered = (int) Math.max(0, Math.min(chunk.cases.size(), answeredBefore - chunk.start.cases()));
        chunk.output.clear();
        Slice slice = new Slice(chunk, alreadyAnswered, chunk.cases.size(), chunk.output);
        chunk.first = slice;
        run.toWriter(chunk);
        run.solve(slice);
    }
}
