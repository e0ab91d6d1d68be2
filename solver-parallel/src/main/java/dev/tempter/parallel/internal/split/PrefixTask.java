package dev.tempter.parallel.internal.split;

import dev.tempter.internal.search.Prefix;
import java.util.List;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Prefixes on offer. The task lies both in the pool, for any idle worker, and with the thread that made it, which takes
 * it back if none came. Exactly one of them gets it; the other finds it empty.
 */
@SuppressWarnings("serial") // Never serialised.
final class PrefixTask extends RecursiveAction {
    private final AtomicReference<@Nullable Content> content;

    /**
     * What the taker gets. An empty task may stay queued for long, and holds none of this.
     *
     * @param ifStolen the run that it begins if the taker is not its maker
     */
    record Content(Race race, List<Prefix> prefixes, TaskRun ifStolen) {}

    PrefixTask(Content content) {
        this.content = new AtomicReference<>(content);
    }

    boolean isOnOffer() {
        return content.get() != null;
    }

    @Nullable
    Content take() {
        return content.getAndSet(null);
    }

    @Override
    protected void compute() {
        Content offered = content.get();
        if (offered != null) {
            offered.race().steal(this);
        }
    }
}
