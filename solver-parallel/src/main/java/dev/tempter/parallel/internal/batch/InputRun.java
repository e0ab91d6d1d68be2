package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.read.Ending;
import dev.tempter.internal.read.GridSyntax;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.internal.write.Format;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.io.Text;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One input on its way through the pipeline: its serial section, and the work that this hands out. */
final class InputRun implements ChunkSequencer.Listener {
    /** Reading ranks after all solving, so that a worker goes on with the chunk that it has just parsed. */
    private static final long FIRST_PLACE_OF_READING = 1L << 62;

    private final Pipeline pipeline;
    private final Input input;
    private final ResumePoint from;
    private final long rank;
    private final ChunkTask.Source tasks;
    private final Format format;
    private final InputReader reader;
    private final OutputStage outputStage;

    // Whoever is in the serial section owns these.
    private final SerialSection section = new SerialSection();
    private final @Nullable Lookahead lookahead;
    private long chunks;
    private long pieces;
    private boolean exhausted;

    private final AtomicInteger workspaces = new AtomicInteger();

    // Settled before the sequencer is set.
    private @Nullable Text text;
    private Text.@Nullable Dealing dealing;

    private volatile @Nullable ChunkSequencer sequencer;
    private volatile boolean over;

    /** Whether lines that wait to be written keep more from being read. */
    private volatile boolean heldBack;

    InputRun(Pipeline pipeline, Input input, ResumePoint from, long rank, ChunkTask.Source tasks) {
        this.pipeline = pipeline;
        this.input = input;
        this.from = from;
        this.rank = rank;
        this.tasks = tasks;
        format = pipeline.job().style().formatFor(input.name());
        outputStage = new OutputStage(this, pipeline, from);
        lookahead = pipeline.job().lists() ? new Lookahead(this, pipeline, outputStage) : null;
        reader = new InputReader(this, input);
    }

    /** Begins to read and to solve. The lines wait until {@link #deliverTo} is called. */
    void start() {
        reader.start();
    }

    Pipeline.End deliverTo(Sink sink) throws IOException {
        try {
            Pipeline.End end = outputStage.deliverTo(sink);
            if (end.reason() == Pipeline.Cause.COMPLETE) {
                input.requireEndAt(outputStage.sourceBytes());
            }
            return end;
        } finally {
            close();
        }
    }

    void close() {
        over = true;
        outputStage.awaitWrites();
        reader.stop();
    }

    /** On the reader thread, once the input is open. */
    void opened(Text opened) throws IOException {
        Job job = pipeline.job();
        CaseSyntax.Recogniser recogniser = input.recogniser();
        CaseSyntax syntax = recogniser != null ? opened.recognise(recogniser) : new GridSyntax(job.dialect());
        long offset = from.position().offset();
        long maxFrameBytes =
                pipeline.buffers().maxFrameBytes(pipeline.dispatcher().threads());
        text = opened;
        dealing = new Text.Dealing(syntax, offset, job.chunkBytes(), Buffers.MAX_PROBE_BYTES, maxFrameBytes);
        sequencer = new ChunkSequencer(
                syntax.newParser(), from.position(), opened.seeks() ? 0 : offset, input.lastCase(), this);
        advance();
    }

    /** Runs the serial section, or has it run, and then writes whatever has been given its place in a file. */
    void advance() {
        String before = Stopwatch.turnTo(Stopwatch.WRITING);
        do {
            section.request(this::pass);
        } while (outputStage.writePlaced() && (heldBack || lookahead != null));
        Stopwatch.turnTo(before);
    }

    private void pass() {
        long begun = pipeline.serialClock();
        ChunkSequencer open = sequencer;
        if (open != null && !over) {
            Stopwatch.turnTo(Stopwatch.READING);
            open.advance();
            Stopwatch.turnTo(Stopwatch.WRITING);
            if (outputStage.isOpen()) {
                outputStage.placeFinished();
                if (lookahead != null) {
                    lookahead.startWork();
                }
            }
            while (!exhausted && !open.isClosed() && hasRoom()) {
                request(open);
            }
        }
        if (outputStage.isOpen() && outputStage.awaited() == null && pipeline.isCancelled()) {
            outputStage.endAsCancelled();
        }
        pipeline.addSerialNanos(pipeline.serialClock() - begun);
    }

    private boolean hasRoom() {
        int window = pipeline.chunksPerInput(outputStage.isOpen());
        if (workspaces.get() >= window || pipeline.isCancelled()) {
            return false;
        }
        // Raised before the look, so that a writer who makes room just after it asks for another pass.
        heldBack = true;
        heldBack = !outputStage.hasRoom(window);
        return !heldBack;
    }

    private void request(ChunkSequencer expecting) {
        Chunk chunk = new Chunk(chunks, pipeline.buffers().workspace());
        chunk.assumedPhase = chunks++ == 0 ? from.position().phase() : syntax().usualPhase();
        workspaces.incrementAndGet();
        expecting.expect(chunk);
        if (requireNonNull(text).seeks()) {
            exhausted = !fill(chunk);
        } else {
            reader.request(chunk);
        }
    }

    /** Has the text fill a chunk, and a worker parse it; returns whether there is more. */
    boolean fill(Chunk chunk) {
        String before = Stopwatch.turnTo(Stopwatch.READING);
        boolean more = false;
        try {
            more = requireNonNull(text).deal(chunk, requireNonNull(dealing));
        } catch (IOException thrown) {
            chunk.failure = thrown;
        }
        dispatch(FIRST_PLACE_OF_READING + chunk.number, () -> parse(chunk));
        Stopwatch.turnTo(before);
        return more;
    }

    private void parse(Chunk chunk) {
        Stopwatch.turnTo(Stopwatch.READING);
        if (over) {
            return;
        }
        try {
            if (chunk.loader != null) {
                chunk.loader.load();
            }
        } catch (IOException thrown) {
            chunk.failure = thrown;
            chunk.ending = Ending.UNKNOWN;
        }
        if (chunk.beginsAnywhere) {
            int cut = syntax().firstCut(chunk.workspace().text, 0, chunk.length);
            chunk.from = cut == Cuts.NONE ? chunk.length : cut;
        }
        chunk.parse(pipeline.worker().parser(syntax()), chunk.assumedPhase);
        chunk.parsed = true;
        advance();
    }

    @Override
    public void numbered(Chunk chunk) {
        int cases = (int) Math.min(chunk.workspace().cases.size(), input.lastCase() - chunk.start.cases());
        int alreadyAnswered = (int) Math.max(0, Math.min(cases, from.answered() - chunk.start.cases()));
        chunk.task = tasks.forNext(
                chunk.workspace().cases, alreadyAnswered, cases, chunk.start.cases() + alreadyAnswered + 1);
        Slice slice = new Slice(chunk, alreadyAnswered, cases, true);
        outputStage.expect(slice);
        if (alreadyAnswered == cases) {
            seal(slice);
        } else if (lookahead == null) {
            start(slice);
        } else {
            slice.parked = true;
        }
    }

    @Override
    public void dropped(Chunk chunk) {
        Workspace workspace = chunk.takeWorkspace();
        if (chunk.number != Chunk.SEAM) {
            pipeline.buffers().recycle(workspace);
            workspaces.decrementAndGet();
        }
    }

    /** Has a slice answered: at once, or in a list of walks when it is near enough to the output. */
    void offer(Slice slice) {
        if (lookahead == null) {
            start(slice);
        } else {
            slice.parked = true;
            advance();
        }
    }

    /** Pieces of lists, which only the serial section starts, rank before all cases, in the order of their starts. */
    void start(Slice slice) {
        if (slice.piece == null) {
            dispatch(slice.caseNumber(slice.from), () -> pipeline.worker().answer(this, slice));
        } else {
            dispatch(Long.MIN_VALUE + pieces++, () -> {
                pipeline.worker().list(slice);
                finish(slice);
            });
        }
    }

    /** Takes a slice from the worker that has answered it. */
    void finish(Slice slice) {
        seal(slice);
        advance();
    }

    private void seal(Slice slice) {
        String before = Stopwatch.turnTo(Stopwatch.WRITING);
        slice.pack(pipeline.job().compression(), pipeline.buffers());
        Stopwatch.turnTo(before);
        outputStage.hold(slice);
        if (slice.piece == null && slice.chunk.openSlices.decrementAndGet() == 0) {
            dropped(slice.chunk);
        }
        slice.done = true;
    }

    private void dispatch(long place, Runnable work) {
        pipeline.dispatcher().offer(new Dispatcher.Item(rank, place, () -> guarded(work)));
    }

    /** Any failure on another thread must reach the caller, who would otherwise wait for ever. */
    void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error thrown) {
            if (!over) {
                outputStage.fail(thrown);
                pipeline.cancelFor(thrown);
            }
        }
        Stopwatch.turnTo(Stopwatch.IDLE);
    }

    /** The input could not be opened. */
    void failToOpen(IOException failure) {
        outputStage.fail(failure);
    }

    private CaseSyntax syntax() {
        return requireNonNull(dealing).syntax();
    }

    String name() {
        return input.name();
    }

    Format format() {
        return format;
    }

    boolean isOver() {
        return over;
    }
}
