package dev.tempter.parallel.internal.batch;

import java.util.concurrent.atomic.AtomicBoolean;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.I_Result;

/** The waiter has endless patience, so a lost signal is a hang, which the harness reports. */
@JCStressTest
@Outcome(id = "1", expect = Expect.ACCEPTABLE, desc = "The waiter wakes, and sees what was published.")
@Outcome(expect = Expect.FORBIDDEN, desc = "The waiter sees the flag but not the data.")
@State
public class SignalStress {
    private final Signal signal = new Signal();
    private final AtomicBoolean ready = new AtomicBoolean();
    private int data;

    @Actor
    public void publisher() {
        data = 1;
        ready.setRelease(true);
        signal.signal();
    }

    @Actor
    public void waiter(I_Result result) {
        while (!ready.getAcquire()) {
            signal.await(Long.MAX_VALUE);
        }
        result.r1 = data;
    }
}
