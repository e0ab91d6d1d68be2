package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Sink;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where the lines of one or more inputs go: a draft, written as they come. That of a file is a {@link JournaledResult}.
 * One thread at a time uses it, and a failed write throws {@link Failure}.
 */
class Result implements Sink {
    final Output output;
    final Draft draft;
    final Job job;

    /** Takes the text of the unknown cases. */
    final Consumer<byte[]> undecided;

    Tally tally = new Tally();

    Result(Output output, Draft draft, Job job, Consumer<byte[]> undecided) {
        this.output = output;
        this.draft = draft;
        this.job = job;
        this.undecided = undecided;
    }

    /** Asked as each input's turn begins. */
    @Override
    public @Nullable Region region() {
        if (tally.outputBytes == 0 && !job.style().heading().isEmpty()) {
            append(job.style().heading());
        }
        return null;
    }

    final void append(String text) {
        byte[] bytes = job.compression().compress(text);
        writing(() -> draft.writeAt(tally.outputBytes, bytes, bytes.length));
        tally.outputBytes += bytes.length;
    }

    @Override
    public void accept(Delivery delivery) {
        writing(() -> delivery.writeTo(draft));
        if (!delivery.undecided().isEmpty()) {
            undecided.accept(delivery.undecided().getBytes(UTF_8));
        }
        tally.add(delivery);
    }

    /** No more will be written. It may be called again. */
    void finish() {}

    final void writing(Failure.Step step) {
        Failure.whileWriting(output.name(), step);
    }
}
