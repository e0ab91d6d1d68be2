package dev.tempter.parallel.internal.pool;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stream's items, on demand. A stream's own iterator buffers all that one {@code flatMap} yields, which may be
 * endless; so one of unknown size is pushed by a thread of its own, which runs only while the consumer waits for it.
 */
public final class PulledStream<T> implements Iterator<T> {
    private static final Cleaner CLEANER = Cleaner.create();

    /** The producer hands back after so many items, or sooner if they come slowly. */
    private static final int MAX_ITEMS_PER_TURN = 512;

    private static final long MAX_TURN_NANOS = 200_000;

    private final Producer<T> producer;

    private PulledStream(Spliterator<T> source) {
        producer = new Producer<>(source);
        // A short-circuiting consumer may neither reach the end nor close its stream.
        CLEANER.register(this, producer::abandon);
    }

    /** The stream's items; the producer is stopped by what is given to {@code onClose}. */
    public static <T> Iterator<T> of(Stream<T> stream, Consumer<Runnable> onClose) {
        Spliterator<T> source = stream.sequential().spliterator();
        if (source.hasCharacteristics(Spliterator.SIZED)) {
            return Spliterators.iterator(source);
        }
        PulledStream<T> pulled = new PulledStream<>(source);
        onClose.accept(pulled.producer::abandon);
        return pulled;
    }

    @Override
    public boolean hasNext() {
        try {
            return producer.fill();
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return producer.items.remove();
    }

    /** The two semaphores pass one turn to and fro, and with it all the other fields. */
    private static final class Producer<T> {
        private final Queue<T> items = new ArrayDeque<>();
        private final Semaphore producersTurn = new Semaphore(0);
        private final Semaphore consumersTurn = new Semaphore(0);
        private final Thread thread;
        private long produced;
        private long turnBegan;
        private boolean ended;
        private @Nullable Throwable failure;
        private volatile boolean abandoned;

        Producer(Spliterator<T> source) {
            thread = new Thread(() -> produce(source), "tempter-source");
            thread.setDaemon(true);
        }

        boolean fill() {
            if (items.isEmpty() && !ended) {
                turnBegan = System.nanoTime();
                if (produced == 0) {
                    thread.start();
                } else {
                    producersTurn.release();
                }
                awaitTurn();
            }
            if (items.isEmpty() && failure != null) {
                throw Failures.unchecked(failure);
            }
            return !items.isEmpty();
        }

        /** The source sees an interrupt, as it would if the consumer read it itself. */
        private void awaitTurn() {
            try {
                consumersTurn.acquire();
            } catch (InterruptedException interrupted) {
                thread.interrupt();
                consumersTurn.acquireUninterruptibly();
                Thread.currentThread().interrupt();
            }
        }

        void abandon() {
            abandoned = true;
            producersTurn.release();
        }

        private void produce(Spliterator<T> source) {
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
}
