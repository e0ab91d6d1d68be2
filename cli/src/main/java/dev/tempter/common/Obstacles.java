package dev.tempter.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** Finds out beforehand why a file could not be replaced. */
final class Obstacles {
    private Obstacles() {}

    /** The cause, or null if nothing is in the way. */
    static @Nullable String toReplacing(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isSymbolicLink(file)) {
            return "its links form a loop";
        }
        if (Files.isDirectory(file) || folder == null) {
            return "it is a folder";
        }
        if (!Files.isDirectory(folder)) {
            return "no such file or folder";
        }
        if (!Files.isWritable(folder)) {
            return "permission denied";
        }
        try {
            return Files.exists(file) && File.separatorChar == '/' ? toRemoving(file, folder) : null;
        } catch (IOException failure) {
            return IoCauses.describe(failure);
        }
    }

    /**
     * A sticky folder or an immutable file forbids a rename over the file. The system tests that before it sees that a
     * folder cannot take a file's place, so such a rename is a harmless trial: only the reason for its failure differs.
     */
    private static @Nullable String toRemoving(Path file, Path folder) throws IOException {
        Path probe = Files.createTempDirectory(folder, ".tempter");
        Path ordinary = Files.createTempFile(folder, ".tempter", "");
        try {
            String reason = whyNotRenamed(probe, file);
            if (!reason.equals(whyNotRenamed(probe, ordinary))) {
                return "it cannot be replaced: " + reason;
            }
        } finally {
            Files.deleteIfExists(probe);
            Files.delete(ordinary);
        }
        return isMountPoint(file) ? "it cannot be replaced: it is a mount point" : null;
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
}
