package dev.tempter.parallel.internal.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PoolTest {
    @Test
    void aHelperThatNeverStartedKeepsNothingOfTheWorkAlive() {
        CompletableFuture<Void> release = new CompletableFuture<>();
        try (Pool pool = new Pool(1)) {
            CompletableFuture<Void> occupied = new CompletableFuture<>();
            pool.start(() -> {
                occupied.complete(null);
                release.join();
            });
            occupied.join();
            try {
                WeakReference<long[]> memory = runWithMemory(pool);
                for (int attempt = 0; attempt < 5 && !memory.refersTo(null); attempt++) {
                    System.gc();
                }
                assertThat(memory.refersTo(null)).isTrue();
            } finally {
                release.complete(null);
            }
        }
    }

    private static WeakReference<long[]> runWithMemory(Pool pool) {
        long[] memory = new long[1];
        HelperGroup.run(pool, 3, () -> memory[0]++);
        assertThat(memory).containsExactly(1);
        return new WeakReference<>(memory);
    }

    @Test
    void anIdleWorkerDoesNotRetire() throws InterruptedException {
        assertThat(Pool.IDLE_LIFETIME).isGreaterThan(Duration.ofDays(10 * 365));
        try (Pool pool = new Pool(1)) {
            Thread worker = CompletableFuture.supplyAsync(Thread::currentThread, pool::start)
                    .join();
            // A lifetime that overflowed the pool's deadline would end the thread here.
            worker.join(100);
            assertThat(CompletableFuture.supplyAsync(Thread::currentThread, pool::start)
                            .join())
                    .isSameAs(worker);
        }
    }

    @Test
    void forEachRunsEveryIndexOnceEvenWhenNested() {
        Meter meter = new Meter(Limits.NONE);
        AtomicIntegerArray runs = new AtomicIntegerArray(400);

        try (Pool pool = new Pool(4)) {
            pool.forEach(
                    20,
                    meter,
                    (outer, own) -> pool.forEach(20, own, (inner, innermost) -> {
                        runs.incrementAndGet(20 * outer + inner);
                        innermost.tick();
                    }));
        }

        assertThat(IntStream.range(0, 400).map(runs::get)).containsOnly(1);
        assertThat(meter.nodes()).isEqualTo(400);
    }
}
