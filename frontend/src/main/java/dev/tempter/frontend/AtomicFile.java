package dev.tempter.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An output that gets its name only once it is whole, so an interrupted command leaves nothing that looks finished. */
public final class AtomicFile {
    /** Something to be written. */
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/std(in|out|err)|/(dev|proc/.+)/fd/\\d+");
    private static final int MAX_LINKS = 40;

    private AtomicFile() {}

    /** Where the file stands until it is whole. */
    public static Path partialOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".partial");
    }

    /** A device, a pipe or a descriptor cannot be replaced, and is written as the output comes. */
    public static boolean isWrittenDirectly(Path path) {
        return isDescriptor(behindLinks(path))
                || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }

    private static boolean isDescriptor(Path path) {
        return DESCRIPTOR.matcher(path.toAbsolutePath().normalize().toString()).matches();
    }

    /** Unlike the real path, this needs no file at the end, and does not look behind a descriptor. */
    private static Path behindLinks(Path path) {
        Path file = path;
        for (int links = 0; links < MAX_LINKS && Files.isSymbolicLink(file) && !isDescriptor(file); links++) {
            try {
                file = file.resolveSibling(Files.readSymbolicLink(file));
            } catch (IOException gone) {
                break;
            }
        }
        return file;
    }

    /**
     * Finds out now, rather than after all the work, whether the target can be replaced.
     *
     * @return the file behind any link, so that the result replaces that file and not the link
     */
    public static Path replaceable(Path target) throws IOException {
        Path file = behindLinks(target);
        if (Files.isSymbolicLink(file)) {
            throw new IOException("its links form a loop");
        }
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null) {
            throw new IOException("it is a folder");
        }
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(folder.toString());
        }
        if (Files.exists(file)) {
            requireRemovable(file, folder);
        }
        return file;
    }

    /**
     * A sticky folder or an immutable file forbids a rename over the file. The system tests that before it sees that a
     * folder cannot take a file's place, so such a rename is a harmless trial: only the reason for its failure differs.
     */
    private static void requireRemovable(Path file, Path folder) throws IOException {
        if (!file.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            return;
        }
        Path probe = Files.createTempDirectory(folder, ".tempter");
        Path ordinary = Files.createTempFile(folder, ".tempter", "");
        try {
            String reason = whyNotRenamed(probe, file);
            if (!reason.equals(whyNotRenamed(probe, ordinary))) {
                throw new IOException("it cannot be replaced: " + reason);
            }
        } finally {
            Files.deleteIfExists(probe);
            Files.delete(ordinary);
        }
        if (isMountPoint(file)) {
            throw new IOException("it cannot be replaced: it is a mount point");
        }
    }

    private static String whyNotRenamed(Path folder, Path file) {
        try {
            Files.move(folder, file, StandardCopyOption.ATOMIC_MOVE);
            return "";
        } catch (IOException refused) {
            return IoCauses.describe(refused);
        }
    }

    /** Containers mount single files. Linux lists each mount point as a word, with octal escapes. */
    private static boolean isMountPoint(Path file) {
        try {
            String word = file.toRealPath().toString().replace("\\", "\\134").replace(" ", "\\040");
            return new String(Files.readAllBytes(Path.of("/proc/self/mounts")), UTF_8)
                    .lines()
                    .anyMatch(mount -> mount.split(" ", 3)[1].equals(word));
        } catch (IOException notLinux) {
            return false;
        }
    }

    /** As {@link #replaceable}, but for any output or none, and a refusal ends the command. */
    public static void requireWritable(@Nullable Path target) {
        try {
            if (target != null && !isWrittenDirectly(target)) {
                replaceable(target);
            }
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(target), failure);
        }
    }

    public static void write(Path target, Content content) throws IOException {
        if (isWrittenDirectly(target)) {
            try (OutputStream stream = new BufferedOutputStream(new FileOutputStream(target.toFile(), true))) {
                content.writeTo(stream);
            }
            return;
        }
        Path file = replaceable(target);
        try (FileChannel channel = openPartial(file)) {
            OutputStream stream = new BufferedOutputStream(Channels.newOutputStream(channel.truncate(0)));
            content.writeTo(stream);
            stream.flush();
            channel.force(false);
        }
        publish(file);
    }

    /** Opens the file's partial one, which from the start lets no more people read it than the file that it replaces. */
    public static FileChannel openPartial(Path file) throws IOException {
        FileChannel channel = FileChannel.open(partialOf(file), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        inheritPermissions(file, EnumSet.of(PosixFilePermission.OWNER_WRITE));
        return channel;
    }

    /** Gives the partial file, which must be on the disk, the file's name and permissions. */
    public static void publish(Path file) throws IOException {
        inheritPermissions(file, EnumSet.noneOf(PosixFilePermission.class));
        rename(partialOf(file), file);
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

    private static void inheritPermissions(Path file, Set<PosixFilePermission> permissions) {
        try {
            PosixFileAttributes earlier = Files.readAttributes(file, PosixFileAttributes.class);
            PosixFileAttributeView partial = Files.getFileAttributeView(partialOf(file), PosixFileAttributeView.class);
            permissions.addAll(earlier.permissions());
            partial.setPermissions(permissions);
            partial.setGroup(earlier.group());
            partial.setOwner(earlier.owner());
        } catch (IOException | UnsupportedOperationException notInherited) {
            // There is no earlier file, its file system has no permissions, or this user may not give a file away.
        }
    }
}
