package dev.tempter.common;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An {@link Output} that is being written. Closing one that is not published leaves an earlier file as it was. */
public final class Draft extends OutputStream {
    private record Replacement(Path target, Path partial, FileChannel channel) {}

    private final OutputStream place;
    private final OutputStream buffered;
    private final boolean owned;
    private volatile @Nullable Replacement pending;

    private Draft(OutputStream place, boolean owned, @Nullable Replacement pending) {
        this.place = place;
        this.buffered = new BufferedOutputStream(place);
        this.owned = owned;
        this.pending = pending;
    }

    static Draft inPlace(OutputStream place, boolean owned) {
        return new Draft(place, owned, null);
    }

    /** Takes the first name for a partial file that nobody else has. */
    static Draft beside(Path target) throws IOException {
        for (int number = 1; ; number++) {
            Path partial = sideFile(target, "partial", number);
            try {
                FileChannel channel = create(partial, target);
                return new Draft(Channels.newOutputStream(channel), true, new Replacement(target, partial, channel));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }

    /** {@code NAME.partial} for the number 1, then {@code NAME.partial-2} and so on. */
    public static Path sideFile(Path target, String suffix, int number) {
        return target.resolveSibling(target.getFileName() + "." + suffix + (number == 1 ? "" : "-" + number));
    }

    /** Makes a new file, never through a link, which from the start lets no more people read it than the target does. */
    public static FileChannel create(Path file, Path target) throws IOException {
        Set<OpenOption> options = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        if (!Files.exists(target) || Files.getFileAttributeView(target, PosixFileAttributeView.class) == null) {
            return FileChannel.open(file, options);
        }
        Set<PosixFilePermission> owners = PosixFilePermissions.fromString("rw-------");
        FileChannel channel = FileChannel.open(file, options, PosixFilePermissions.asFileAttribute(owners));
        inheritPermissions(file, target, owners);
        return channel;
    }

    /** Gives a partial file, which must be on the disk, the target's name and permissions. */
    public static void replace(Path target, Path partial) throws IOException {
        inheritPermissions(partial, target, Set.of());
        rename(partial, target);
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

    private static void inheritPermissions(Path file, Path target, Set<PosixFilePermission> more) {
        try {
            PosixFileAttributes earlier = Files.readAttributes(target, PosixFileAttributes.class);
            PosixFileAttributeView own = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            Set<PosixFilePermission> permissions = new HashSet<>(earlier.permissions());
            permissions.addAll(more);
            own.setPermissions(permissions);
            own.setGroup(earlier.group());
            own.setOwner(earlier.owner());
        } catch (IOException | UnsupportedOperationException notInherited) {
            // There is no earlier file, its file system has no permissions, or this user may not give a file away.
        }
    }

    /** For a long file that cannot be resumed, and so would only take up room after Ctrl-C. */
    public void discardOnSignal() {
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
        buffered.write(oneByte);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        buffered.write(bytes, offset, length);
    }

    @Override
    public void flush() throws IOException {
        buffered.flush();
    }

    /** All is written, and may take the place of an earlier file. */
    public void publish() throws IOException {
        Replacement whole = keep();
        if (whole != null) {
            replace(whole.target, whole.partial);
        }
    }

    /** Leaves what is written in the partial file, and returns that; null for an output that is written in place. */
    public @Nullable Path leavePartial() throws IOException {
        Replacement kept = keep();
        return kept == null ? null : kept.partial;
    }

    private @Nullable Replacement keep() throws IOException {
        flush();
        Replacement kept = pending;
        if (kept != null) {
            kept.channel.force(false);
            kept.channel.close();
        }
        pending = null;
        return kept;
    }

    @Override
    public void close() throws IOException {
        if (owned) {
            place.close();
        }
        discard();
    }

    private void discard() throws IOException {
        Replacement unfinished = pending;
        pending = null;
        if (unfinished != null) {
            Files.deleteIfExists(unfinished.partial);
        }
    }
}
