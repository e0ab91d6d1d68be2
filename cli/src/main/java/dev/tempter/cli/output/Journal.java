package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.common.Access;
import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Keeps a result's draft in {@link SideFiles}, with checkpoints from which the same command can go on. */
final class Journal {
    private static final String VERSION = "1";
    private static final int SAMPLE_BYTES = 64 * 1024;

    /** Each checkpoint waits for the disk, so they are spaced out; a kill loses at most this much work. */
    private static final long CHECKPOINT_NANOS =
            TimeUnit.MILLISECONDS.toNanos(Long.getLong("tempter.checkpointMillis", 2000));

    private final Path target;
    private final Draft draft;
    private final String options;
    private final String inputs;
    private final int inputCount;
    private final List<SideFiles> others;
    private Tally tally = new Tally();
    private Properties saved = new Properties();
    private long savedAt = System.nanoTime();
    private @Nullable SideFiles own;
    private @Nullable FileChannel lines;

    /**
     * Changes nothing until {@link #begin}.
     *
     * @param options those that shape the output
     * @param inputs the {@link #identify identity} of all that the result is made from
     */
    Journal(Path target, Draft draft, String options, String inputs, int inputCount) {
        this.target = target;
        this.draft = draft;
        this.options = options;
        this.inputs = inputs;
        this.inputCount = inputCount;
        others = SideFiles.left(target);
    }

    /** A digest of each input's size, time of change and first and last bytes; reading it all could take hours. Empty for a pipe. */
    static String identify(List<Source> sources) {
        CRC32C digest = new CRC32C();
        long total = 0;
        for (Source source : sources) {
            long size = source.size();
            if (size < 0) {
                return "";
            }
            Path path = requireNonNull(source.path());
            try (FileChannel file = FileChannel.open(path)) {
                digest.update((size + "@" + Files.getLastModifiedTime(path) + ";").getBytes(UTF_8));
                for (long offset : new long[] {0, Math.max(0, size - SAMPLE_BYTES)}) {
                    digest.update(Channels.newInputStream(file.position(offset)).readNBytes(SAMPLE_BYTES));
                }
            } catch (IOException failure) {
                throw Failure.reading(source.name(), failure);
            }
            total += size;
        }
        return sources.size() + " files, " + total + " bytes, " + Long.toHexString(digest.getValue());
    }

    /**
     * Takes up an earlier run if one fits, and says what becomes of each.
     *
     * @param insist whether to refuse a fresh start where there is a checkpoint
     */
    void resume(boolean insist, Consumer<String> say) {
        String refusal = null;
        for (SideFiles files : others) {
            try {
                takeUp(files);
                say.accept("tempter: going on from " + files.checkpoint() + ", after the " + tally.lines
                        + " cases that it has answered; delete it and the partial file to start afresh");
            } catch (IllegalArgumentException misfit) {
                String cause = misfit instanceof Misfit ? misfit.getMessage() : "the checkpoint is damaged";
                refusal = files.checkpoint() + ": cannot resume: " + cause;
                if (!insist || others.size() > 1) {
                    say.accept(refusal);
                }
            }
        }
        others.remove(own);
        if (insist && own == null && refusal != null) {
            throw Failure.at(refusal + "; run without --resume to start afresh");
        }
    }

    /** What the result holds, which its writer keeps up to date. */
    Tally tally() {
        return tally;
    }

    private void takeUp(SideFiles files) {
        Properties checkpoint = files.load();
        String version = checkpoint.getProperty("version", VERSION);
        require(version.equals(VERSION), "it has version " + version + ", from a newer Tempter");
        Tally earlier = new Tally(checkpoint);
        require(Long.compareUnsigned(earlier.input, inputCount) <= 0, "the checkpoint is damaged");
        require(own == null, "an earlier checkpoint is in use");
        require(!inputs.isEmpty(), "a pipe cannot be read again");
        require(inputs.equals(checkpoint.getProperty("inputs")), "the input has changed since the checkpoint");
        // The limits may change. Releases up to the third stored them too.
        String given = checkpoint.getProperty("options", "").replaceAll(" (timeout=\\d+ns|max-nodes=\\d+)", "");
        require(options.equals(given), "the options have changed from [" + given + "] to [" + options + "]");
        boolean published = earlier.input == inputCount && !Files.exists(files.partial());
        require(
                !published || (Files.exists(target) && target.toFile().length() == earlier.outputBytes),
                "the result is missing or has been replaced");
        require(
                (published || files.partial().toFile().length() >= earlier.outputBytes)
                        && files.undecided().toFile().length() >= earlier.undecidedBytes,
                "the partial result is missing or shorter than the checkpoint says");
        own = files;
        tally = earlier;
        saved = checkpoint;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Misfit(otherwise);
        }
    }

    /** Why a checkpoint is not for this run. */
    private static final class Misfit extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Misfit(String cause) {
            super(cause);
        }
    }

    /** Null before the result is begun, and once it is published. */
    @Nullable
    Path partial() {
        return own != null && Files.exists(own.partial()) ? own.partial() : null;
    }

    /** Opens the partial file, and drops whatever stands in it beyond the tally. */
    void begin() throws IOException {
        if (lines == null) {
            draft.lock();
            if (own == null) {
                saved = checkpoint();
                own = SideFiles.claim(target, saved);
            } else if (!saved.equals(own.load())) {
                throw Failure.usage("another run has changed " + own.partial() + " since this one began");
            }
            lines = draft.keepIn(own.partial());
        }
        lines.truncate(tally.outputBytes);
    }

    /** From any thread. Only what the tally counts is vouched for, so a checkpoint never covers a gap between two writes. */
    void write(byte[] bytes, int length, long offset) throws IOException {
        writeFully(requireNonNull(lines), ByteBuffer.wrap(bytes, 0, length), offset);
    }

    void keepUndecided(byte[] cases) throws IOException {
        try (FileChannel file = Access.openBeside(target, undecided())) {
            writeFully(file, ByteBuffer.wrap(cases), tally.undecidedBytes);
        }
        tally.undecidedBytes += cases.length;
    }

    void copyUndecidedTo(OutputStream text) throws IOException {
        try (FileChannel file = FileChannel.open(undecided(), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            Channels.newInputStream(file.truncate(tally.undecidedBytes)).transferTo(text);
        }
    }

    private Path undecided() {
        return requireNonNull(own).undecided();
    }

    private static void writeFully(FileChannel file, ByteBuffer bytes, long offset) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes, offset + bytes.position());
        }
    }

    void saveIfDue() throws IOException {
        if (System.nanoTime() - savedAt >= CHECKPOINT_NANOS) {
            save();
        }
    }

    /** The lines reach the disk before the checkpoint that vouches for them. */
    void save() throws IOException {
        Properties checkpoint = checkpoint();
        if (lines != null && !checkpoint.equals(saved)) {
            lines.force(false);
            if (tally.undecidedBytes > 0) {
                try (FileChannel file = Access.openBeside(target, undecided())) {
                    file.force(false);
                }
            }
            requireNonNull(own).save(checkpoint);
            saved = checkpoint;
        }
        savedAt = System.nanoTime();
    }

    private Properties checkpoint() {
        Properties checkpoint = new Properties();
        checkpoint.setProperty("version", VERSION);
        checkpoint.setProperty("options", options);
        checkpoint.setProperty("inputs", inputs);
        tally.storeIn(checkpoint);
        return checkpoint;
    }

    /** Other runs' files go first, since a checkpoint among them may vouch for the result that is being replaced. */
    void publish() throws IOException {
        for (SideFiles other : others) {
            other.delete();
        }
        draft.publish();
    }

    /** Removes what only a resumed run would need, unless a later run has taken its place. */
    void forget() throws IOException {
        if (own != null && saved.equals(own.load())) {
            own.delete();
        }
    }
}
