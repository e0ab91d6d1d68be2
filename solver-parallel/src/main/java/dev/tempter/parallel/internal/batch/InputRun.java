package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.io.Text;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One input on its way through the pipeline: its serial section, and the work that this hands out. */
final class InputRun implements AutoCloseable {
    /** A thread that is blocked on a pipe cannot be woken; it is a daemon, and ends when its read returns. */
    private static final long EXIT_MILLIS = 50;

    final Pipeline pipeline;
    final Input input;
    final ResumePoint from;

    final OutputStage output;
    final Signal readersSignal = new Signal();

    /** Set by {@link #close} alone. */
    volatile boolean over;

    private final ChunkTask.@Nullable Source tasks;
    private final long rank;
    private final Thread thread = new Thread(() -> guarded(this::read), "tempter-reader");
    private final SerialSection section = new SerialSection();
    private final AtomicInteger workspaces = new AtomicInteger();

    /** The pieces of lists that the serial section has started. */
    private long pieces;

    /** There is one once the input is open. */
    private volatile @Nullable InputReader reader;

    /** Whether lines that wait to be written keep more from being read. */
    private volatile boolean heldBack;

    /** With no tasks, the cases are answered. */
    InputRun(Pipeline pipeline, long rank, Input input, ResumePoint from, ChunkTask.@Nullable Source tasks) {
        this.pipeline = pipeline;
        this.input = input;
        this.from = from;
        this.tasks = tasks;
        this.rank = rank;

        output = new OutputStage(this);
    }

    /** Begins to read and to solve. The lines wait until the output is given a sink. */
    void begin() {
        pipeline.running.incrementAndGet();
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        over = true;
        output.close();
        readersSignal.signal();
        pipeline.running.decrementAndGet();
        try {
            thread.join(EXIT_MILLIS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** The input's own thread opens it, which may block, and keeps it open until the run is over. */
    private void read() {
        try (Text text = input.opener().open()) {
            InputReader opened = new InputReader(this, text);
            reader = opened;
            advance();
            opened.serve();
        } catch (IOException failure) {
            output.fail(failure);
        }
    }

    /** Runs the serial section, or has it run, and then writes whatever has been given its place in a file. */
    void advance() {
        String before = Stopwatch.turnTo(Stopwatch.WRITING);
        do {
            section.request(this::pass);
        } while (output.writePlaced() && (heldBack || pipeline.job.lists()));
        Stopwatch.turnTo(before);
    }

    private void pass() {
        long begun = pipeline.serialClock.getAsLong();
        InputReader open = reader;
        if (open != null && !over) {
            Stopwatch.turnTo(Stopwatch.READING);
            open.passOnParsed();
            Stopwatch.turnTo(Stopwatch.WRITING);
            output.placeFinished();
            if (pipeline.job.lists()) {
                Lookahead.startWork(this, output);
            }
            open.readAhead();
        }
        output.endIfCancelled();
        pipeline.serialNanos.add(pipeline.serialClock.getAsLong() - begun);
    }

    /** Whether another chunk may be read. */
    boolean hasRoom() {
        int window = pipeline.chunksPerInput(output.open);
        if (workspaces.get() >= window || pipeline.isCancelled()) {
            return false;
        }
        // Raised before the look, so that a writer who makes room just after it asks for another pass.
        heldBack = true;
        heldBack = !output.hasRoom(window);
        return !heldBack;
    }

    Chunk newChunk(long number) {
        workspaces.incrementAndGet();
        return new Chunk(number, pipeline.buffers.workspace());
    }

    /** The chunk's text and cases are no longer needed. */
    void release(Chunk chunk) {
        Workspace workspace = chunk.takeWorkspace();
        if (chunk.number != Chunk.SEAM) {
            pipeline.buffers.recycle(workspace);
            workspaces.decrementAndGet();
        }
    }

    /** From the serial section: takes a chunk once it is known to be right, and its cases are numbered. */
    void accept(Chunk chunk) {
        CaseList cases = chunk.workspace().cases;
        int wanted = (int) Math.min(cases.size(), input.lastCase() - chunk.start.cases());
        int answered = (int) Math.max(0, Math.min(wanted, from.answered() - chunk.start.cases()));
        Slice slice = new Slice(chunk, answered, wanted, true);
        chunk.task = tasks == null ? null : tasks.forNext(cases, answered, wanted, slice.caseNumber(answered));
        output.laterChunks.add(slice);
        if (answered == wanted) {
            seal(slice);
        } else if (pipeline.job.lists()) {
            slice.parked = true;
        } else {
            start(slice);
        }
    }

    /** From a worker: has a slice answered, at once or, in a list of walks, when it is near enough to the output. */
    void offer(Slice slice) {
        if (pipeline.job.lists()) {
            slice.parked = true;
            advance();
        } else {
            start(slice);
        }
    }

    /** Pieces of lists, which only the serial section starts, rank before all cases, in the order of their starts. */
    void start(Slice slice) {
        slice.parked = false;
        long place = slice.piece == null ? slice.caseNumber(slice.from) : Long.MIN_VALUE + pieces++;
        dispatch(place, () -> finish(pipeline.worker().workOn(this, slice)));
    }

    /** Takes a slice from the worker that has answered it. */
    void finish(Slice slice) {
        seal(slice);
        advance();
    }

    private void seal(Slice slice) {
        String before = Stopwatch.turnTo(Stopwatch.WRITING);
        slice.pack(pipeline.job.compression(), pipeline.buffers);
        Stopwatch.turnTo(before);
        output.waitingBytes.addAndGet(slice.memory);
        if (slice.piece == null && slice.chunk.openSlices.decrementAndGet() == 0) {
            release(slice.chunk);
        }
        slice.done = true;
    }

    void dispatch(long place, Runnable work) {
        pipeline.dispatcher.offer(new Dispatcher.Item(rank, place, () -> guarded(work)));
    }

    /** Any failure on another thread must reach the caller, who would otherwise wait for ever. */
    void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error thrown) {
            if (!over) {
                output.fail(thrown);
                pipeline.cancelFor(thrown);
            }
        }
        Stopwatch.turnTo(Stopwatch.IDLE);
    }
}
