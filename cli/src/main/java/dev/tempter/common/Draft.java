package dev.tempter.common;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/**
 * An output that is being written: in place, or as a partial file that takes its target's name once it is whole. Closing
 * one that is not published leaves an earlier file as it was. Nothing is buffered.
 */
public final class Draft extends OutputStream {
    private record Partial(Path name, FileChannel file) {}

    /** Null for an output that is written in place. */
    private final @Nullable Path target;

    /** The lock on the target's name, or a stream that was opened for this draft. */
    private @Nullable Closeable held;

    private @Nullable OutputStream stream;
    private @Nullable Partial partial;
    private volatile boolean kept;

    Draft(Path target) {
        this.target = target;
    }

    Draft(OutputStream place, boolean owned) {
        target = null;
        stream = place;
        held = owned ? place : null;
    }

    /** {@code NAME.partial} for the number 1, then {@code NAME.partial-2} and so on. */
    public static Path sideFile(Path target, String suffix, int number) {
        return target.resolveSibling(target.getFileName() + "." + suffix + (number == 1 ? "" : "-" + number));
    }

    /** Renames in one step, and waits until the folder's new entry is on the disk too. */
    public static void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel folder =
                FileChannel.open(requireNonNull(to.toAbsolutePath().getParent()))) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows and some network file systems cannot sync a folder; the rename stands all the same.
        }
    }

    /** Keeps other runs from the target until this draft is closed, or fails if one has it. The first write does so too. */
    public void lock() throws IOException {
        if (target != null && held == null) {
            held = NameLock.take(target);
        }
    }

    /** Makes or takes up a partial file of the caller's choice, and cuts it to a length. It outlasts the draft. */
    public void keepIn(Path name, long length) throws IOException {
        kept = true;
        (partial == null ? open(name) : partial.file).truncate(length);
    }

    /** Writes at an offset of a partial file, from any thread. Anywhere else, the offset must be the end. */
    public void writeAt(long offset, byte[] bytes, int length) throws IOException {
        if (partial == null) {
            write(bytes, 0, length);
            return;
        }
        for (ByteBuffer rest = ByteBuffer.wrap(bytes, 0, length); rest.hasRemaining(); ) {
            partial.file.write(rest, offset + rest.position());
        }
    }

    /** Leaves what is written in the partial file, and returns that. */
    public Path keep() throws IOException {
        stream();
        kept = true;
        requireNonNull(partial).file.force(false);
        return partial.name;
    }

    /** For a long file that cannot be resumed, and so would only take up room after Ctrl-C. */
    public void discardOnSignal() throws IOException {
        stream();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                discard();
            } catch (IOException stays) {
                // Its name shows that it is not whole.
            }
        }));
    }

    @Override
    public void write(int oneByte) throws IOException {
        stream().write(oneByte);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        stream().write(bytes, offset, length);
    }

    /** All is written, and may take the place of an earlier file. */
    public void publish() throws IOException {
        if (target != null) {
            Path whole = keep();
            requireNonNull(partial).file.close();
            Access.handOn(target, whole);
            rename(whole, target);
        }
    }

    @Override
    public void close() throws IOException {
        if (partial != null) {
            partial.file.close();
        }
        discard();
    }

    private void discard() throws IOException {
        if (partial != null && !kept) {
            kept = true;
            Files.deleteIfExists(partial.name);
        }
        if (held != null) {
            held.close();
        }
    }

    /** A partial file takes the first name that nobody else has. */
    private OutputStream stream() throws IOException {
        lock();
        for (int number = 1; stream == null; number++) {
            Path name = sideFile(requireNonNull(target), "partial", number);
            if (!Files.exists(name, NOFOLLOW_LINKS)) {
                open(name);
            }
        }
        return stream;
    }

    private FileChannel open(Path name) throws IOException {
        partial = new Partial(name, Access.openBeside(requireNonNull(target), name));
        stream = Channels.newOutputStream(partial.file);
        return partial.file;
    }
}
