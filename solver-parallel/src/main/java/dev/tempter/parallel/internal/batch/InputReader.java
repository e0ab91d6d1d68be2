package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.read.Ending;
import dev.tempter.internal.read.GridSyntax;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.parallel.internal.io.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jctools.queues.atomic.SpscUnboundedAtomicArrayQueue;

/** The first stage of one input: it has the text fill chunks and workers parse them, and passes them on in order. */
final class InputReader {
    /** Reading ranks after all solving, so that a worker goes on with the chunk that it has just parsed. */
    private static final long FIRST_PLACE = 1L << 62;

    private final InputRun run;
    private final Text text;
    private final CaseSyntax syntax;
    private final Text.Dealing dealing;

    /** Chunks for the input's own thread to fill, if workers cannot. */
    private final Queue<Chunk> toFill = new SpscUnboundedAtomicArrayQueue<>(Buffers.QUEUE_SEGMENT);

    // The serial section's own.
    private final ChunkSequencer sequencer;
    private final Queue<Chunk> expected = new ArrayDeque<>();
    private long chunks;
    private boolean exhausted;

    InputReader(InputRun run, Text text) throws IOException {
        this.run = run;
        this.text = text;
        Pipeline pipeline = run.pipeline;
        CaseSyntax.Recogniser recogniser = run.input.recogniser();
        syntax = recogniser != null ? text.recognise(recogniser) : new GridSyntax(pipeline.job.dialect());
        long offset = run.from.position().offset();
        long maxFrameBytes = pipeline.buffers.maxFrameBytes(pipeline.dispatcher.threads());
        dealing = new Text.Dealing(syntax, offset, pipeline.job.chunkBytes(), Buffers.MAX_PROBE_BYTES, maxFrameBytes);
        sequencer = new ChunkSequencer(run, syntax.newParser(), text.seeks() ? 0 : offset);
    }

    /** On the input's own thread: fills the chunks that are asked of it, and returns when the run is over. */
    void serve() {
        for (boolean more = true; !run.over; ) {
            Chunk chunk = toFill.poll();
            if (chunk == null) {
                run.readersSignal.await(Long.MAX_VALUE);
            } else if (more) {
                more = fill(chunk);
            }
        }
    }

    /** From the serial section: passes on the parsed chunks whose turn has come. */
    void passOnParsed() {
        while (!sequencer.closed && !expected.isEmpty() && expected.element().parsed) {
            sequencer.enter(expected.remove());
        }
    }

    /** From the serial section: sets more chunks on their way. */
    void readAhead() {
        while (!exhausted && !sequencer.closed && run.hasRoom()) {
            Chunk chunk = run.newChunk(chunks++);
            chunk.assumedPhase = chunk.number == 0 ? run.from.position().phase() : syntax.usualPhase();
            expected.add(chunk);
            if (text.seeks()) {
                exhausted = !fill(chunk);
            } else {
                toFill.add(chunk);
                run.readersSignal.signal();
            }
        }
    }

    /** Has the text fill a chunk, and a worker parse it; returns whether there is more. */
    private boolean fill(Chunk chunk) {
        String before = Stopwatch.turnTo(Stopwatch.READING);
        boolean more = false;
        try {
            more = text.deal(chunk, dealing);
        } catch (IOException thrown) {
            chunk.failure = thrown;
        }
        run.dispatch(FIRST_PLACE + chunk.number, () -> parse(chunk));
        Stopwatch.turnTo(before);
        return more;
    }

    private void parse(Chunk chunk) {
        Stopwatch.turnTo(Stopwatch.READING);
        if (run.over) {
            return;
        }
        try {
            chunk.loader.load();
        } catch (IOException thrown) {
            chunk.failure = thrown;
            chunk.ending = Ending.UNKNOWN;
        }
        if (chunk.beginsAnywhere) {
            int cut = syntax.firstCut(chunk.workspace().text, 0, chunk.length);
            chunk.from = cut == Cuts.NONE ? chunk.length : cut;
        }
        chunk.parse(run.pipeline.worker().parser(syntax), chunk.assumedPhase);
        chunk.parsed = true;
        run.advance();
    }
}
