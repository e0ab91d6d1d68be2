package dev.tempter.cli.output;

import static dev.tempter.common.Failure.refuseIf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.internal.work.Question;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A result that is a file. Its draft is kept in {@link SideFiles}, with checkpoints from which the same command can go on. */
final class JournaledResult extends Result {
    /** Each checkpoint waits for the disk, so they are spaced out; a kill loses at most this much work. */
    private static final long CHECKPOINT_MILLIS = Long.getLong("tempter.checkpointMillis", 2000);

    private final Identity identity;
    private final List<SideFiles> others;
    private @Nullable SideFiles own;
    private Properties saved = new Properties();
    private long savedAt = System.nanoTime();

    private boolean finished;

    /** Changes nothing until the first input's turn. */
    JournaledResult(Output output, Draft draft, Job job, Consumer<byte[]> undecided, Identity identity) {
        super(output, draft, job, undecided);
        this.identity = identity;
        others = SideFiles.left(output.path());
    }

    /**
     * Takes up an earlier run if one fits, and says what becomes of each.
     *
     * @param insist whether to refuse a fresh start where there is a checkpoint
     */
    void resume(boolean insist, Consumer<String> say) {
        for (SideFiles files : others) {
            Properties checkpoint = files.load();
            try {
                tally = identity.tallyOf(checkpoint, files);
                own = files;
                saved = checkpoint;
                say.accept("tempter: going on from " + files.checkpoint() + ", after the " + tally.lines
                        + " cases that it has answered; delete it and the partial file to start afresh");
                break;
            } catch (Failure misfit) {
                say.accept(files.checkpoint() + ": cannot resume: " + misfit.getMessage());
            }
        }
        others.remove(own);
        boolean misfits = own == null && !others.isEmpty();
        refuseIf(insist && misfits, "no checkpoint fits; run without --resume to start afresh");
    }

    /** Any thread writes its lines there. Only those delivered count, so a checkpoint never vouches for a gap. */
    @Override
    public Region region() {
        writing(this::openPartial);
        super.region();
        long start = tally.outputBytes;
        return (bytes, length, offset) -> writing(() -> draft.writeAt(start + offset, bytes, length));
    }

    /** Drops whatever stands in it beyond the tally, such as part of a line after a kill or a failed write. */
    private void openPartial() throws IOException {
        draft.lock();
        if (own == null) {
            saved = identity.checkpointOf(tally);
            own = SideFiles.claim(output.path(), saved);
        } else if (!saved.equals(own.load())) {
            throw Failure.usage("another run has changed " + own.partial() + " since this one began");
        }
        draft.keepIn(own.partial(), tally.outputBytes);
    }

    @Override
    public void accept(Delivery delivery) {
        byte[] cases = delivery.undecided().getBytes(UTF_8);
        if (cases.length > 0) {
            writing(() -> requireNonNull(own).writeUndecided(tally.undecidedBytes, cases));
            tally.undecidedBytes += cases.length;
        }

        tally.add(delivery);
        idle();
    }

    @Override
    public void idle() {
        if (System.nanoTime() - savedAt >= TimeUnit.MILLISECONDS.toNanos(CHECKPOINT_MILLIS)) {
            writing(this::save);
        }
    }

    /** The lines reach the disk before the checkpoint that vouches for them. */
    private void save() throws IOException {
        Properties checkpoint = identity.checkpointOf(tally);
        if (!checkpoint.equals(saved)) {
            draft.keep();
            requireNonNull(own).save(checkpoint);
            saved = checkpoint;
        }
        savedAt = System.nanoTime();
    }

    /** Publishes the result if it is whole, and lets go of its name. */
    @Override
    void finish() {
        writing(() -> {
            try (draft) {
                if (!finished && isPartial()) {
                    finished = true;
                    region();
                    settle();
                }
            }
        });
    }

    private void settle() throws IOException {
        if (isWhole() && tally.outputBytes == 0) {
            // An archive with no member would be corrupt.
            append("");
        }
        boolean erases = tally.isBlank() && output.path().toFile().length() > tally.outputBytes;
        if (isWhole() && !erases) {
            save();
            // Other runs' files go first, since a checkpoint among them may vouch for the result being replaced.
            for (SideFiles other : others) {
                other.delete();
            }
            draft.publish();
        } else if (tally.lines > 0) {
            save();
        } else {
            forget();
        }
        refuseIf(isWhole() && erases, "the input is empty, so " + output.name() + " is left as it was");
    }

    boolean isWhole() {
        boolean sound = tally.gaps == 0 && (job.dialect().keepGoing() || tally.faults == 0);
        return sound && tally.input == identity.inputCount();
    }

    /** Whether it is begun, and not published. */
    boolean isPartial() {
        return own != null && Files.exists(own.partial());
    }

    /** Where the answers of a partial result are. */
    String whereabouts() {
        boolean lists = job.style().question() == Question.WALKS;
        String lines = lists ? "walks of the " + tally.lines + " whole cases" : tally.lines + " lines";
        return "the " + lines + " so far are in " + requireNonNull(own).partial();
    }

    /** Once it is finished. */
    void passOnUndecided() {
        if (tally.undecidedBytes > 0) {
            writing(() -> requireNonNull(own).copyUndecided(tally.undecidedBytes, undecided));
        }
    }

    /** Removes what only a resumed run would need, unless a later run has taken its place. */
    void forget() {
        if (own != null && saved.equals(own.load())) {
            writing(own::delete);
        }
    }
}
