package dev.tempter.parallel;

import dev.tempter.LongestWalk;
import dev.tempter.Puzzle;
import dev.tempter.PuzzleFormatException;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.UndecidedException;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.policy.PolicySolver;
import dev.tempter.internal.policy.Settings;
import dev.tempter.internal.text.Fault;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Stop;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.input.Input;
import dev.tempter.parallel.internal.pool.OrderedMap;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Gives each thread a solver of its own, all of which call on one pool. */
final class PooledSolver implements ParallelSolver {
    private final Pool pool;
    private final Settings settings;
    private final Limits.Flag closing;
    private final ThreadLocal<Solver> solvers;
    private volatile boolean closed;

    PooledSolver(Settings chosen, int threads) {
        pool = new Pool(threads);
        closing = new Limits.Flag(chosen.limits().cancelled());
        settings = chosen.withLimits(chosen.limits().withCancellation(closing));
        solvers = ThreadLocal.withInitial(() -> new PolicySolver(new Policy(settings, new PoolWorkers(pool))));
    }

    @Override
    public Result solve(Puzzle puzzle) {
        return solver().solve(puzzle);
    }

    @Override
    public int[] lengths(Puzzle puzzle) {
        return solver().lengths(puzzle);
    }

    @Override
    public LongestWalk longest(Puzzle puzzle) {
        return solver().longest(puzzle);
    }

    @Override
    public BigInteger count(Puzzle puzzle) {
        return solver().count(puzzle);
    }

    @Override
    public SortedMap<Integer, BigInteger> countByLength(Puzzle puzzle) {
        return solver().countByLength(puzzle);
    }

    @Override
    public <R> Stream<R> askAll(Stream<Puzzle> puzzles, BiFunction<Solver, Puzzle, R> question) {
        requireOpen();
        OrderedMap<Puzzle, R> answers =
                new OrderedMap<>(puzzles.iterator(), puzzle -> question.apply(solvers.get(), puzzle), pool);
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(answers, Spliterator.ORDERED), false)
                .onClose(answers::abandon)
                .onClose(puzzles::close);
    }

    @Override
    public long solveBatch(InputStream cases, OutputStream results) throws IOException {
        requireOpen();
        List<Fault> faults = new ArrayList<>();
        Sink sink = new Sink() {
            @Override
            public void accept(Delivery delivery) throws IOException {
                results.write(delivery.bytes(), 0, delivery.length());
                faults.addAll(delivery.faults());
            }

            @Override
            public void idle() throws IOException {
                results.flush();
            }
        };
        Pipeline.End end =
                new Pipeline(pool, Job.solve(settings)).run(Input.ofText("cases", cases), ResumePoint.START, sink);
        results.flush();
        if (!faults.isEmpty()) {
            throw new PuzzleFormatException(faults.get(0).line(), faults.get(0).detail());
        }
        if (end.reason() == Pipeline.Reason.CANCELLED) {
            throw new UndecidedException(Stop.CANCELLED.reason());
        }
        return end.resumePoint().answered();
    }

    @Override
    public void close() {
        closed = true;
        closing.raise();
        pool.close();
        solvers.remove();
    }

    private Solver solver() {
        requireOpen();
        return solvers.get();
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the solver is closed");
        }
    }
}
