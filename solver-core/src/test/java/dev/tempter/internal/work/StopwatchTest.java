package dev.tempter.internal.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;

class StopwatchTest {
    private final AtomicLong processor = new AtomicLong(1_000_000);

    @Test
    void anActivityGetsItsOwnProcessorTimeAndNotThatOfOneInsideItOrOfIdleness() throws InterruptedException {
        Stopwatch.start(processor::get);
        Stopwatch.turnTo("outer");
        spend(5);
        String before = Stopwatch.turnTo("inner");
        spend(30);
        Stopwatch.turnTo(before);
        spend(7);
        Stopwatch.turnTo(Stopwatch.IDLE);
        spend(900);
        Stopwatch.turnTo(Stopwatch.IDLE);

        Map<String, LongAdder> nanos = Stopwatch.stop();

        assertThat(nanos).containsOnlyKeys("outer", "inner");
        assertThat(nanos.get("outer").sum()).isEqualTo(12);
        assertThat(nanos.get("inner").sum()).isEqualTo(30);
    }

    @Test
    void nothingIsNotedWhileNoneRuns() {
        Stopwatch.turnTo("work");

        assertThat(Stopwatch.activity()).isEqualTo(Stopwatch.IDLE);
        assertThat(Stopwatch.stop()).isEmpty();
    }

    /** The wall clock moves far more, as it does for a thread that waits. */
    private void spend(long nanos) throws InterruptedException {
        Thread.sleep(1);
        processor.addAndGet(nanos);
    }
}
