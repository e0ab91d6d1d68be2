package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.work.Question;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Sink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the lines of one or more inputs go: a draft, and for a file its journal. One thread at a time uses it, and a failed
 * write throws {@link Failure}.
 */
final class Result implements Sink {
    final Tally tally;

    private final Output output;
    private final Draft draft;
    private final @Nullable Journal journal;
    private final int inputCount;
    private final Job job;
    private final @Nullable UndecidedFile undecided;

    /** The walks so far of a case that has more. They count only once it is whole, as a run can be resumed only there. */
    private long midCaseBytes;

    private boolean sawText;
    private boolean finished;

    Result(
            Output output,
            Draft draft,
            @Nullable Journal journal,
            int inputCount,
            Job job,
            @Nullable UndecidedFile undecided) {
        this.output = output;
        this.draft = draft;
        this.journal = journal;
        this.inputCount = inputCount;
        this.job = job;
        this.undecided = undecided;
        tally = journal == null ? new Tally() : journal.tally();
    }

    /** Asked as each input's turn begins. */
    @Override
    public @Nullable Region region() {
        writing(this::begin);
        long start = tally.outputBytes;
        Journal file = journal;
        return file == null
                ? null
                : (bytes, length, offset) -> writing(() -> file.write(bytes, length, start + offset));
    }

    private void begin() throws IOException {
        if (journal != null) {
            journal.begin();
        }
        if (tally.outputBytes == 0 && !job.style().heading().isEmpty()) {
            append(job.style().heading());
        }
    }

    private void append(String text) throws IOException {
        byte[] plain = text.getBytes(UTF_8);
        byte[] bytes = job.compression().compress(plain, plain.length);
        if (journal == null) {
            draft.write(bytes);
        } else {
            journal.write(bytes, bytes.length, tally.outputBytes);
        }
        tally.outputBytes += bytes.length;
    }

    @Override
    public void accept(Delivery delivery) {
        writing(() -> {
            if (journal == null) {
                delivery.writeTo(draft);
            }
            if (undecided != null && !delivery.undecided().isEmpty()) {
                byte[] cases = delivery.undecided().getBytes(UTF_8);
                if (journal == null) {
                    undecided.add(text -> text.write(cases));
                } else {
                    journal.keepUndecided(cases);
                }
            }
        });
        sawText |= delivery.resumePoint().position().offset() > 0;
        midCaseBytes += delivery.length();
        if (!delivery.midCase()) {
            tally.add(delivery);
            tally.outputBytes += midCaseBytes;
            midCaseBytes = 0;
        }
        idle();
    }

    @Override
    public void idle() {
        if (journal != null) {
            writing(journal::saveIfDue);
        }
    }

    /** Whether a later run would have nothing to do for it. */
    boolean isDone() {
        return isWhole() && whereabouts().isEmpty();
    }

    private boolean isWhole() {
        return tally.input == inputCount && tally.gaps == 0 && (job.dialect().keepGoing() || tally.faults == 0);
    }

    /** No more will be written. Publishes the result if it is whole, and lets go of its name. */
    void finish() {
        if (!finished) {
            finished = true;
            writing(() -> {
                try (draft) {
                    if (journal != null && journal.partial() != null) {
                        finish(journal);
                    }
                }
            });
        }
    }

    private void finish(Journal file) throws IOException {
        // A write that failed may have left part of a line, which this drops.
        begin();
        if (!isWhole()) {
            if (tally.lines == 0) {
                file.forget();
            } else {
                file.save();
            }
            return;
        }
        if (tally.outputBytes == 0 && job.compression() != Compression.NONE) {
            append("");
        }
        if (tally.lines == 0 && !sawText && output.path().toFile().length() > tally.outputBytes) {
            file.forget();
            throw Failure.usage("the input is empty, so " + output.name() + " is left as it was");
        }
        file.save();
        file.publish();
    }

    /** Where the answers of an unfinished result are, unless that goes without saying. */
    Optional<String> whereabouts() {
        Path partial = journal == null ? null : journal.partial();
        boolean lists = job.style().question() == Question.WALKS;
        return Optional.ofNullable(partial)
                .map(file -> "the " + (lists ? "walks of the " + tally.lines + " whole cases" : tally.lines + " lines")
                        + " so far are in " + file);
    }

    /** Once it is finished: passes on the unknown cases that its journal has kept. */
    void passOnUndecided() {
        if (journal != null && undecided != null && tally.undecidedBytes > 0) {
            undecided.add(journal::copyUndecidedTo);
        }
    }

    /** Once the whole run has succeeded. */
    void forget() {
        if (journal != null) {
            writing(journal::forget);
        }
    }

    private void writing(Failure.Step step) {
        Failure.whileWriting(output.name(), step);
    }
}
