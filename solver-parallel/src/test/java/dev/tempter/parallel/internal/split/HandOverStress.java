package dev.tempter.parallel.internal.split;

import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Techniques;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.testing.Board;
import dev.tempter.testing.Watcher;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** Workers race the owner for the tasks of a small split, in which every walk is counted and none accepted. */
@JCStressTest
@Outcome(id = "0, 1", expect = Expect.ACCEPTABLE, desc = "NO comes after each walk was visited once.")
@Outcome(expect = Expect.FORBIDDEN, desc = "A task was lost, or ran twice.")
@State
public class HandOverStress {
    static final PoolWorkers WORKERS = new PoolWorkers(new Pool(3));

    private final AtomicInteger unseen = new AtomicInteger(48);

    @Actor
    public void owner(II_Result result) {
        SearchJob job = job(Watcher.among(Techniques.NONE, moves -> unseen.decrementAndGet() < 0));
        String verdict = split(job, new Walk());
        result.r1 = unseen.get();
        result.r2 = verdict.equals("NO") ? 1 : 0;
    }

    /** Corner to corner on an empty 4 by 4 board, which has 48 walks of 10 steps. */
    static SearchJob job(Techniques techniques) {
        return SearchJob.of(techniques, Board.empty(4, 4).maze(), 10);
    }

    static String split(SearchJob job, Walk walk) {
        return CompletableFuture.supplyAsync(
                        () -> WORKERS.split(job, 2, new Meter(Limits.NONE), walk), WORKERS.pool()::start)
                .join()
                .name();
    }
}
