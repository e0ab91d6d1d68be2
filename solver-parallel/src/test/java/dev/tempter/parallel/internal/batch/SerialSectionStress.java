package dev.tempter.parallel.internal.batch;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** Two workers finish parsing at once, as the sequencer sees them. */
@JCStressTest
@Outcome(id = "2, 0", expect = Expect.ACCEPTABLE, desc = "Both chunks are entered once, by one thread at a time.")
@Outcome(expect = Expect.FORBIDDEN, desc = "A chunk is stranded, or two passes overlap.")
@State
public class SerialSectionStress {
    private final SerialSection section = new SerialSection();
    private final AtomicIntegerArray parsed = new AtomicIntegerArray(2);
    private final AtomicInteger inPass = new AtomicInteger();
    private int entered;
    private int overlaps;

    @Actor
    public void first() {
        finishParsing(0);
    }

    @Actor
    public void second() {
        finishParsing(1);
    }

    @Arbiter
    public void afterwards(II_Result result) {
        result.r1 = entered;
        result.r2 = overlaps;
    }

    private void finishParsing(int chunk) {
        parsed.set(chunk, 1);
        section.request(() -> {
            if (inPass.getAndIncrement() != 0) {
                overlaps++;
            }
            while (entered < parsed.length() && parsed.get(entered) == 1) {
                entered++;
            }
            inPass.decrementAndGet();
        });
    }
}
