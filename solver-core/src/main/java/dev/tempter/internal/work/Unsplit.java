package dev.tempter.internal.work;

import java.util.Spliterator;
import java.util.Spliterators;
import org.jspecify.annotations.Nullable;

/** The source of a lazy stream. It stays whole under {@code parallel()}, which would buffer ever larger batches of it. */
public abstract class Unsplit<T> extends Spliterators.AbstractSpliterator<T> {
    protected Unsplit() {
        super(Long.MAX_VALUE, ORDERED);
    }

    @Override
    public final @Nullable Spliterator<T> trySplit() {
        return null;
    }
}
