package dev.tempter.parallel.internal.pool;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** Helpers race to join a group whose owner is finishing. */
@JCStressTest
@Outcome(
        id = {"1, 1", "2, 2", "3, 3"},
        expect = Expect.ACCEPTABLE,
        desc = "The owner sees the writes of all who ever start.")
@Outcome(expect = Expect.FORBIDDEN, desc = "A helper works on, or starts, after the owner has returned.")
@State
public class HelperGroupStress {
    private static final int MEMBERS = 3;
    private static final Pool POOL = new Pool(2);

    private final AtomicInteger started = new AtomicInteger();
    private final int[] finished = new int[MEMBERS];

    @Actor
    public void owner(II_Result result) {
        HelperGroup.run(POOL, MEMBERS, () -> finished[started.getAndIncrement()] = 1);
        result.r1 = Arrays.stream(finished).sum();
    }

    @Arbiter
    public void afterwards(II_Result result) {
        result.r2 = started.get();
    }
}
