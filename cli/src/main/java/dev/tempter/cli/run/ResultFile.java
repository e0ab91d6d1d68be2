package dev.tempter.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.frontend.AtomicFile;
import dev.tempter.frontend.Failure;
import dev.tempter.frontend.Source;
import dev.tempter.internal.format.Style;
import dev.tempter.internal.question.Question;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.input.Compression;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A result that appears under its name only once it is whole. Until then the lines go to {@code NAME.partial}, and
 * {@code NAME.checkpoint} says how many of them are durable.
 */
final class ResultFile implements Destination {
    /** Each checkpoint waits for the disk, so they are spaced out; a kill loses at most this much work. */
    private static final long CHECKPOINT_NANOS =
            TimeUnit.MILLISECONDS.toNanos(Long.getLong("tempter.checkpointMillis", 2000));

    private final Path target;
    private final Path partial;
    private final Path checkpoint;
    private final Path undecided;
    private final int inputCount;
    private final boolean toleratesFaults;
    private final boolean listsWalks;
    private final Compression compression;

    /** What has been written, though perhaps not yet saved. */
    private Checkpoint written;

    /** The walks so far of a case that has more. They count only once it is whole, as a run can be resumed only there. */
    private long midCaseBytes;

    private @Nullable Checkpoint saved;
    private long savedAt = System.nanoTime();
    private @Nullable FileChannel channel;
    private final byte[] heading;

    /** Checks any checkpoint, and that no other run is at work, but changes nothing until the first write. */
    ResultFile(Path target, List<Source> sources, String identity, Plan plan, Compression compression, byte[] heading) {
        List<Path> files = filesOf(target);
        this.target = target;
        this.partial = files.get(1);
        this.checkpoint = files.get(2);
        this.undecided = files.get(3);
        this.inputCount = sources.size();
        this.toleratesFaults = plan.job().dialect().keepGoing();
        this.listsWalks = plan.job().style().question() == Question.WALKS;
        this.compression = compression;
        this.heading = heading.clone();
        // Records name their file, so there a renamed input would change the output.
        String names = plan.job().style().syntax() == Style.Syntax.TEXT
                ? ""
                : " names=" + sources.stream().map(Source::name).toList().hashCode();
        written = new Checkpoint(plan.fingerprint() + names, identity, Tally.EMPTY, 0, 0);
        if (Files.isRegularFile(partial)) {
            try {
                lockPartial().close();
            } catch (IOException failure) {
                throw Failure.writing(partial.toString(), failure);
            }
        }
        if (plan.resume() && Files.exists(checkpoint)) {
            written = resumed();
            saved = written;
        }
    }

    /** Every file that a result of this name writes. */
    static List<Path> filesOf(Path target) {
        String name = target.getFileName().toString();
        Path checkpoint = target.resolveSibling(name + ".checkpoint");
        return List.of(
                target,
                AtomicFile.partialOf(target),
                checkpoint,
                target.resolveSibling(name + ".partial-undecided"),
                Checkpoint.draftOf(checkpoint));
    }

    private Checkpoint resumed() {
        Checkpoint earlier;
        try {
            earlier = Checkpoint.load(checkpoint);
        } catch (IOException failure) {
            throw Failure.reading(checkpoint.toString(), failure);
        }
        Path holder = isWhole(earlier.tally()) && !Files.exists(partial) ? target : partial;
        String obstacle = null;
        if (!earlier.inputs().equals(written.inputs())) {
            obstacle = "the input has changed since the checkpoint";
        } else if (!earlier.options().equals(written.options())) {
            obstacle = "the options have changed from [" + earlier.options() + "] to [" + written.options() + "]";
        } else if (Integer.compareUnsigned(earlier.tally().input(), inputCount) > 0) {
            obstacle = "the checkpoint is damaged";
        } else if (holder.toFile().length() < earlier.outputBytes()
                || undecided.toFile().length() < earlier.undecidedBytes()) {
            obstacle = "the partial result is missing or shorter than the checkpoint says";
        }
        if (obstacle != null) {
            throw Failure.at(checkpoint + ": cannot resume: " + obstacle + "; run without --resume to start afresh");
        }
        return earlier;
    }

    @Override
    public Tally tally() {
        return written.tally();
    }

    /** Only the lines that have been delivered count, so a checkpoint never vouches for a gap between two writes. */
    @Override
    public Sink.Region region() {
        try {
            FileChannel file = open();
            long start = written.outputBytes();
            return (bytes, length, offset) -> {
                try {
                    writeFully(file, ByteBuffer.wrap(bytes, 0, length), start + offset);
                } catch (IOException failure) {
                    throw Failure.writing(partial.toString(), failure);
                }
            };
        } catch (IOException failure) {
            throw Failure.writing(partial.toString(), failure);
        }
    }

    @Override
    public void write(Delivery delivery) {
        try {
            midCaseBytes += delivery.length();
            if (!delivery.midCase()) {
                account(midCaseBytes, delivery.undecided(), tally().after(delivery));
                midCaseBytes = 0;
            }
        } catch (IOException failure) {
            throw Failure.writing(undecided.toString(), failure);
        }
        idle();
    }

    @Override
    public void idle() {
        if (channel != null && System.nanoTime() - savedAt >= CHECKPOINT_NANOS) {
            try {
                save();
            } catch (IOException failure) {
                throw Failure.writing(checkpoint.toString(), failure);
            }
        }
    }

    @Override
    public void endInput(boolean whole) {
        written = new Checkpoint(
                written.options(),
                written.inputs(),
                tally().nextInput(whole),
                written.outputBytes(),
                written.undecidedBytes());
    }

    @Override
    public Optional<String> close() {
        boolean whole = isWhole(tally());
        if (channel == null && (whole ? !Files.exists(partial) : saved == null)) {
            return Optional.empty();
        }
        try (FileChannel file = open()) {
            if (whole && written.outputBytes() == 0 && compression != Compression.NONE) {
                append(compression.compress(new byte[0], 0));
            }
            // A write that failed may have left part of a line.
            file.truncate(written.outputBytes());
            save();
        } catch (IOException failure) {
            if (whole) {
                throw Failure.writing(partial.toString(), failure);
            }
        }
        channel = null;
        if (!whole) {
            String lines = listsWalks ? "walks of the " + tally().lines() + " whole cases" : tally().lines() + " lines";
            return Optional.of("the " + lines + " so far are in " + partial);
        }
        try {
            AtomicFile.publish(target);
        } catch (IOException failure) {
            throw Failure.writing(target.toString(), failure);
        }
        return Optional.empty();
    }

    boolean isWhole() {
        return isWhole(tally());
    }

    private boolean isWhole(Tally tally) {
        return tally.input() == inputCount && tally.gaps() == 0 && (toleratesFaults || tally.faults() == 0);
    }

    void copyUndecidedTo(UndecidedFile all) {
        if (written.undecidedBytes() > 0) {
            try (FileChannel kept = FileChannel.open(undecided)) {
                all.add(kept, written.undecidedBytes());
            } catch (IOException failure) {
                throw Failure.reading(undecided.toString(), failure);
            }
        }
    }

    /** Once the whole run is over, removes what only a resumed run would need. */
    void forget() {
        try {
            Files.deleteIfExists(checkpoint);
            Files.deleteIfExists(Checkpoint.draftOf(checkpoint));
            Files.deleteIfExists(undecided);
        } catch (IOException failure) {
            throw Failure.writing(checkpoint.toString(), failure);
        }
    }

    private FileChannel open() throws IOException {
        if (channel != null) {
            return channel;
        }
        FileChannel file = lockPartial();
        if (saved != null && !(Files.exists(checkpoint) && saved.equals(Checkpoint.load(checkpoint)))) {
            file.close();
            throw Failure.usage("another run has changed " + partial + " since this one began");
        }
        channel = file;
        if (saved == null) {
            forget();
        }
        file.truncate(written.outputBytes());
        if (written.outputBytes() == 0) {
            append(heading);
        }
        return file;
    }

    private FileChannel lockPartial() throws IOException {
        FileChannel file = AtomicFile.openPartial(target);
        if (file.tryLock() == null) {
            file.close();
            throw Failure.usage("another run is writing " + partial);
        }
        return file;
    }

    private void append(byte[] bytes) throws IOException {
        writeFully(open(), ByteBuffer.wrap(bytes), written.outputBytes());
        account(bytes.length, "", tally());
    }

    private void account(long length, String unknownCases, Tally after) throws IOException {
        byte[] cases = unknownCases.getBytes(UTF_8);
        if (cases.length > 0) {
            try (FileChannel kept = FileChannel.open(undecided, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                writeFully(kept, ByteBuffer.wrap(cases), written.undecidedBytes());
            }
        }
        written = new Checkpoint(
                written.options(),
                written.inputs(),
                after,
                written.outputBytes() + length,
                written.undecidedBytes() + cases.length);
    }

    private static void writeFully(FileChannel file, ByteBuffer bytes, long offset) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes, offset + bytes.position());
        }
    }

    /** The lines reach the disk before the checkpoint that vouches for them. A pipe cannot be read again, so gets none. */
    private void save() throws IOException {
        if (!written.equals(saved)) {
            open().force(false);
            if (written.undecidedBytes() > 0) {
                try (FileChannel kept = FileChannel.open(undecided, StandardOpenOption.WRITE)) {
                    kept.force(false);
                }
            }
            if (!written.inputs().isEmpty()) {
                written.save(checkpoint);
            }
            saved = written;
        }
        savedAt = System.nanoTime();
    }
}
