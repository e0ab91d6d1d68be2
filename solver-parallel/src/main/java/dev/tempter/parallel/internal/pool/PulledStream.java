package dev.tempter.parallel.internal.pool;

import dev.tempter.internal.work.Unsplit;
import java.lang.ref.Cleaner;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Spliterator;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stream's items, on demand. A stream's own spliterator buffers all that one {@code flatMap} yields, which may be
 * endless; so one of unknown size is pushed by a thread of its own, which runs only while the consumer waits for it.
 */
public final class PulledStream<T> extends Unsplit<T> {
    private static final Cleaner CLEANER = Cleaner.create();

    /** The producer hands back after so many items, or sooner if they come slowly. */
    private static final int MAX_ITEMS_PER_TURN = 512;

    private static final long MAX_TURN_NANOS = 200_000;

    private final Spliterator<T> source;
    private final @Nullable Thread producer;
    private volatile boolean abandoned;

    // The two semaphores pass one turn to and fro, and with it the fields after them.
    private final Semaphore producersTurn = new Semaphore(0);
    private final Semaphore consumersTurn = new Semaphore(0);
    private final Queue<T> items = new ArrayDeque<>();
    private long produced;
    private long turnBegan;
    private boolean ended;
    private @Nullable Throwable failure;

    public PulledStream(Stream<T> stream) {
        source = stream.sequential().spliterator();
        producer = source.hasCharacteristics(SIZED) ? null : new Thread(this::produce, "tempter-source");
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        if (producer == null) {
            return source.tryAdvance(action);
        }
        if (items.isEmpty() && !ended) {
            giveTurn(producer);
        }
        if (items.isEmpty()) {
            Failures.rethrow(failure);
            return false;
        }
        action.accept(items.remove());
        return true;
    }

    /**
     * Lets the producer end once the consumer is garbage, since one that short-circuits may neither reach the end nor close
     * its stream. Returns a way to end it sooner.
     */
    public Runnable endWith(Object consumer) {
        return CLEANER.register(consumer, this::abandon)::clean;
    }

    private void abandon() {
        abandoned = true;
        producersTurn.release();
    }

    private void giveTurn(Thread thread) {
        turnBegan = System.nanoTime();
        if (produced == 0) {
            thread.setDaemon(true);
            thread.start();
        } else {
            producersTurn.release();
        }
        try {
            consumersTurn.acquire();
        } catch (InterruptedException interrupted) {
            // The source sees the interrupt, as it would if the consumer read it itself.
            thread.interrupt();
            consumersTurn.acquireUninterruptibly();
            Thread.currentThread().interrupt();
        }
    }

    private void produce() {
        try {
            source.forEachRemaining(this::accept);
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        }
        ended = true;
        consumersTurn.release();
    }

    private void accept(T item) {
        items.add(item);
        if (items.size() >= Math.min(MAX_ITEMS_PER_TURN, ++produced / 8)
                || System.nanoTime() - turnBegan > MAX_TURN_NANOS) {
            consumersTurn.release();
            producersTurn.acquireUninterruptibly();
        }
        if (abandoned) {
            throw new CancellationException("the stream was closed");
        }
    }
}
