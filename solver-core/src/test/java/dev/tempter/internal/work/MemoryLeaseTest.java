package dev.tempter.internal.work;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Reason;
import java.time.Duration;
import java.util.ArrayList;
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
        Callable<String> growing = () -> MemoryLease.run(budget, new Meter(Limits.NONE), lease -> {
            lease.take(MEGABYTE);
            try (MemoryLease part = lease.part()) {
                for (int more = 0; more < 8; more++) {
                    part.take(MEGABYTE);
                    LockSupport.parkNanos(100_000);
                }
            }
            return "done";
        });

        for (Future<String> answer : threads.invokeAll(Collections.nCopies(32, growing))) {
            assertThat(answer.get()).isEqualTo("done");
        }

        threads.shutdown();
        assertThat(budget.left()).isEqualTo(10 * MEGABYTE);
    }

    @Test
    void aCaseThatGaveWayStartsAgainOnlyWithRoomToGetFurther() {
        MemoryBudget.Account older = new MemoryBudget.Account();
        budget.grants(older, 4 * MEGABYTE);
        List<Long> leftAtStarts = new ArrayList<>();

        MemoryLease.run(budget, new Meter(Limits.NONE), lease -> {
            leftAtStarts.add(budget.left());
            try (MemoryLease part = lease.part()) {
                part.take(3 * MEGABYTE);
                if (leftAtStarts.size() == 1) {
                    budget.grants(older, 9 * MEGABYTE);
                    try {
                        part.take(5 * MEGABYTE);
                    } finally {
                        budget.grants(older, 0);
                    }
                }
            }
            return "done";
        });

        assertThat(leftAtStarts).containsExactly(6L * MEGABYTE, 2L * MEGABYTE + budget.uncharged());
    }

    @Test
    void aWaitEndsWithACancellationAndIsNoPartOfTheTimeLimit() {
        AtomicInteger looks = new AtomicInteger();
        Meter meter = new Meter(
                Limits.NONE.withTimeout(Duration.ofMillis(200)).withCancellation(() -> looks.incrementAndGet() > 250));
        meter.begin();

        MemoryLease.run(budget, new Meter(Limits.NONE), first -> {
            first.take(6 * MEGABYTE);
            return take(6 * MEGABYTE, meter);
        });

        assertThat(meter.stop()).isEqualTo(Reason.CANCELLED);
        assertThat(budget.left()).isEqualTo(10 * MEGABYTE);
    }

    @Test
    void aCaseWaitsForWhatAnotherHasJustKept() {
        Runnable release = take(6 * MEGABYTE, new Meter(Limits.NONE));
        Meter waiting = new Meter(Limits.NONE.withCancellation(() -> {
            release.run();
            return false;
        }));

        assertThat(take(6 * MEGABYTE, waiting)).isNotNull();
    }

    @Test
    void nobodyWaitsForWhatIsTooLargeOrKeptForLong() {
        Meter meter = new Meter(Limits.NONE);
        assertThat(take(11 * MEGABYTE, meter)).isNull();
        assertThat(meter.stop()).isEqualTo(Reason.MEMORY);

        Runnable release = take(6 * MEGABYTE, new Meter(Limits.NONE));
        assertThat(take(6 * MEGABYTE, new Meter(Limits.NONE))).isNull();
        release.run();
        release.run();

        assertThat(List.of(budget.left(), budget.room())).containsOnly(10L * MEGABYTE);
    }

    /** Keeps so many bytes; null if they were refused. */
    private Runnable take(long bytes, Meter meter) {
        return MemoryLease.run(budget, meter, lease -> {
            lease.take(bytes);
            return lease.keep();
        });
    }
}
