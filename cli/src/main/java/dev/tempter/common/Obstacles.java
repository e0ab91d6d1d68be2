package dev.tempter.common;

import static dev.tempter.common.Failure.refuseIf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Finds out beforehand why a file could not be replaced. */
final class Obstacles {
    private Obstacles() {}

    /** Refuses a file that could not be replaced, with the cause after the given words. */
    static void requireNone(Path file, String cannot) {
        refuseIf(Files.isSymbolicLink(file), cannot + "its links form a loop");
        refuseIf(Files.isDirectory(file), cannot + "it is a folder");
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        refuseIf(!Files.isDirectory(folder), cannot + "no such file or folder");
        refuseIf(!Files.isWritable(folder), cannot + "permission denied");
        try {
            if (Files.exists(file) && File.separatorChar == '/') {
                requireRemovable(file, folder, cannot + "it cannot be replaced: ");
            }
        } catch (IOException failure) {
            throw Failure.usage(cannot + IoCauses.describe(failure));
        }
    }

    /**
     * A sticky folder or an immutable file forbids a rename over the file. The system tests that before it sees that a
     * folder cannot take a file's place, so such a rename is a harmless trial: only the reason for its failure differs.
     */
    private static void requireRemovable(Path file, Path folder, String cannot) throws IOException {
        Path probe = Files.createTempDirectory(folder, ".tempter");
        Path ordinary = Files.createTempFile(folder, ".tempter", "");
        try {
            String reason = whyNotRenamed(probe, file);
            refuseIf(!reason.equals(whyNotRenamed(probe, ordinary)), cannot + reason);
        } finally {
            Files.deleteIfExists(probe);
            Files.delete(ordinary);
        }
        refuseIf(isMountPoint(file), cannot + "it is a mount point");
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
