package dev.tempter.internal.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tempter.Reason;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class MemoryLeaseTest {
    private static final int MEGABYTE = 1 << 20;

    private final MemoryBudget budget = new MemoryBudget(10 * MEGABYTE);

    @Test
    void casesThatEachFitAloneAllFinishHoweverTheyGrow() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(32);
        List<Callable<String>> cases = Collections.nCopies(32, () -> {
            try (MemoryLease lease = lease(Limits.NONE)) {
                return lease.run(() -> {
                    lease.take(MEGABYTE);
                    try (MemoryLease part = lease.part()) {
                        for (int more = 0; more < 8; more++) {
                            part.take(MEGABYTE);
                            LockSupport.parkNanos(100_000);
                        }
                    }
                    return "done";
                });
            }
        });

        for (Future<String> answer : threads.invokeAll(cases)) {
            assertThat(answer.get()).isEqualTo("done");
        }

        threads.shutdown();
        assertThat(budget.left()).isEqualTo(10 * MEGABYTE);
    }

    @Test
    void aWaitEndsWithACancellationAndIsNoPartOfTheTimeLimit() {
        AtomicInteger looks = new AtomicInteger();
        Meter meter = new Meter(
                Limits.NONE.withTimeout(Duration.ofMillis(200)).withCancellation(() -> looks.incrementAndGet() > 250));
        try (MemoryLease first = lease(Limits.NONE);
                MemoryLease second = new MemoryLease(budget, meter)) {
            first.take(6 * MEGABYTE);
            meter.begin();

            assertThat(second.run(() -> second.longs(MEGABYTE / 2))).isNull();
        }
        assertThat(meter.stop()).isEqualTo(Reason.CANCELLED);
    }

    @Test
    void nobodyWaitsForWhatIsTooLargeOrKept() {
        try (MemoryLease keeper = lease(Limits.NONE);
                MemoryLease other = lease(Limits.NONE)) {
            assertThatExceptionOfType(MemoryLease.Exceeded.class).isThrownBy(() -> other.take(11 * MEGABYTE));
            keeper.take(6 * MEGABYTE);
            keeper.keep();
            assertThatExceptionOfType(MemoryLease.Exceeded.class).isThrownBy(() -> other.take(6 * MEGABYTE));
        }
        assertThat(List.of(budget.left(), budget.room())).containsOnly(10L * MEGABYTE);
    }

    private MemoryLease lease(Limits limits) {
        return new MemoryLease(budget, new Meter(limits));
    }
}
