package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Sink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result that appears under its name only once it is whole. Until then it is kept in {@link SideFiles}, and can be resumed. */
final class ResultFile implements Destination {
    /** Each checkpoint waits for the disk, so they are spaced out; a kill loses at most this much work. */
    private static final long CHECKPOINT_NANOS =
            TimeUnit.MILLISECONDS.toNanos(Long.getLong("tempter.checkpointMillis", 2000));

    private final Path target;
    private final List<SideFiles> others;
    private @Nullable SideFiles own;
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

    /** Finds any run to go on from, and checks that no other is at work, but changes nothing until the first write. */
    ResultFile(Path target, List<Source> sources, String identity, Plan plan, byte[] heading) {
        this.target = target;
        this.inputCount = sources.size();
        this.toleratesFaults = plan.job().dialect().keepGoing();
        this.listsWalks = plan.job().style().question() == Question.WALKS;
        this.compression = plan.job().compression();
        this.heading = heading.clone();
        // Records name their file, so there a renamed input would change the output.
        String names = plan.job().style().syntax() == Style.Syntax.TEXT
                ? ""
                : " names=" + sources.stream().map(Source::name).toList().hashCode();
        written = new Checkpoint(plan.fingerprint() + names, identity, Tally.EMPTY, 0, 0);
        others = SideFiles.left(target);
        Failure refusal = null;
        for (SideFiles files : others) {
            requireIdle(files);
            try {
                resumeFrom(files);
            } catch (Failure misfit) {
                refusal = misfit;
            }
        }
        others.remove(own);
        if (plan.resume() && own == null && refusal != null) {
            throw refusal;
        }
    }

    private static void requireIdle(SideFiles files) {
        try {
            if (Files.exists(files.partial())) {
                files.lockPartial().close();
            }
        } catch (IOException failure) {
            throw Failure.writing(files.partial().toString(), failure);
        }
    }

    /** The side files of earlier runs, which this one will change or delete. */
    List<Path> earlierFiles() {
        return Stream.concat(others.stream(), Stream.ofNullable(own))
                .flatMap(files -> files.all().stream())
                .filter(Files::exists)
                .toList();
    }

    /** A line on the earlier run that this one goes on from, if there is one. */
    Optional<String> resumption() {
        return Optional.ofNullable(own)
                .map(files -> "going on from " + files.checkpoint() + ", after the " + tally().lines()
                        + " cases that it has answered; delete it and the partial file to start afresh");
    }

    /** Takes up an earlier run, or throws why it cannot. A pipe cannot be read again, so a run on one is passed over. */
    private void resumeFrom(SideFiles files) {
        Checkpoint earlier;
        try {
            earlier = Checkpoint.load(files.checkpoint());
        } catch (IOException failure) {
            throw Failure.reading(files.checkpoint().toString(), failure);
        }
        if (own != null || earlier.inputs().isEmpty()) {
            return;
        }
        boolean published = isWhole(earlier.tally()) && !Files.exists(files.partial());
        String obstacle = null;
        if (!earlier.inputs().equals(written.inputs())) {
            obstacle = "the input has changed since the checkpoint";
        } else if (!earlier.options().equals(written.options())) {
            obstacle = "the options have changed from [" + earlier.optionsAsWritten() + "] to ["
                    + written.optionsAsWritten() + "]";
        } else if (Integer.compareUnsigned(earlier.tally().input(), inputCount) > 0) {
            obstacle = "the checkpoint is damaged";
        } else if (published && !(Files.exists(target) && target.toFile().length() == earlier.outputBytes())) {
            obstacle = "the result is missing or has been replaced";
        } else if ((!published && files.partial().toFile().length() < earlier.outputBytes())
                || files.undecided().toFile().length() < earlier.undecidedBytes()) {
            obstacle = "the partial result is missing or shorter than the checkpoint says";
        }
        if (obstacle != null) {
            throw Failure.at(
                    files.checkpoint() + ": cannot resume: " + obstacle + "; run without --resume to start afresh");
        }
        own = files;
        written = earlier;
        saved = earlier;
    }

    private SideFiles own() {
        return requireNonNull(own);
    }

    private Failure cannotWrite(IOException cause) {
        return Failure.writing((own == null ? target : own.partial()).toString(), cause);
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
                    throw cannotWrite(failure);
                }
            };
        } catch (IOException failure) {
            throw cannotWrite(failure);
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
            throw cannotWrite(failure);
        }
        idle();
    }

    @Override
    public void idle() {
        if (channel != null && System.nanoTime() - savedAt >= CHECKPOINT_NANOS) {
            try {
                save();
            } catch (IOException failure) {
                throw cannotWrite(failure);
            }
        }
    }

    @Override
    public void endInput(boolean whole) {
        written = written.with(tally().nextInput(whole), 0, 0);
    }

    @Override
    public Optional<String> close() {
        boolean whole = isWhole(tally());
        if (channel == null && (own == null || (whole && !Files.exists(own.partial())))) {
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
                throw cannotWrite(failure);
            }
        }
        channel = null;
        if (whole) {
            publish();
        } else if (tally().lines() == 0) {
            forget();
        } else {
            String lines = listsWalks ? "walks of the " + tally().lines() + " whole cases" : tally().lines() + " lines";
            return Optional.of("the " + lines + " so far are in " + own().partial());
        }
        return Optional.empty();
    }

    /** Other runs' files go first, since a checkpoint among them may vouch for the result that is being replaced. */
    private void publish() {
        try {
            for (SideFiles other : others) {
                other.delete();
            }
            Draft.replace(target, own().partial());
        } catch (IOException failure) {
            throw Failure.writing(target.toString(), failure);
        }
    }

    boolean isWhole() {
        return isWhole(tally());
    }

    private boolean isWhole(Tally tally) {
        return tally.input() == inputCount && tally.gaps() == 0 && (toleratesFaults || tally.faults() == 0);
    }

    void copyUndecidedTo(UndecidedFile all) {
        if (written.undecidedBytes() > 0) {
            try (FileChannel kept = FileChannel.open(own().undecided())) {
                all.add(kept, written.undecidedBytes());
            } catch (IOException failure) {
                throw Failure.reading(own().undecided().toString(), failure);
            }
        }
    }

    /** Once the whole run is over, removes what only a resumed run would need. */
    void forget() {
        try {
            own().delete();
        } catch (IOException failure) {
            throw cannotWrite(failure);
        }
    }

    private FileChannel open() throws IOException {
        if (channel != null) {
            return channel;
        }
        own = own != null ? own : SideFiles.claim(target, written);
        FileChannel file = own.lockPartial();
        if (saved != null && !(Files.exists(own.checkpoint()) && saved.equals(Checkpoint.load(own.checkpoint())))) {
            file.close();
            throw Failure.usage("another run has changed " + own.partial() + " since this one began");
        }
        channel = file;
        file.truncate(written.outputBytes());
        if (written.outputBytes() == 0) {
            append(heading);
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
            try (FileChannel kept = own().open(own().undecided())) {
                writeFully(kept, ByteBuffer.wrap(cases), written.undecidedBytes());
            }
        }
        written = written.with(after, length, cases.length);
    }

    private static void writeFully(FileChannel file, ByteBuffer bytes, long offset) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes, offset + bytes.position());
        }
    }

    /** The lines reach the disk before the checkpoint that vouches for them.  */
    private void save() throws IOException {
        if (!written.equals(saved)) {
            open().force(false);
            if (written.undecidedBytes() > 0) {
                try (FileChannel kept = own().open(own().undecided())) {
                    kept.force(false);
                }
            }
            own().save(written);
            saved = written;
        }
        savedAt = System.nanoTime();
    }
}
