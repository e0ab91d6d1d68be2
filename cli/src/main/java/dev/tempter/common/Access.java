package dev.tempter.common;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Sees to it that the files which stand in for an earlier one, or replace it, never let more people in than it did. */
public final class Access {
    private Access() {}

    /** Opens or makes a file for writing, never through a link. If the target exists, a new one is its maker's alone. */
    public static FileChannel openBeside(Path target, Path file) throws IOException {
        Set<OpenOption> options = Set.of(CREATE, WRITE, NOFOLLOW_LINKS);
        return hasPermissions(target)
                ? FileChannel.open(
                        file,
                        options,
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                : FileChannel.open(file, options);
    }

    /** Gives a file the group, the permissions and the owner of an earlier one, as far as this user may. */
    static void handOn(Path earlier, Path file) throws IOException {
        if (!hasPermissions(earlier)) {
            return;
        }
        PosixFileAttributes wanted = Files.readAttributes(earlier, PosixFileAttributes.class);
        PosixFileAttributeView own = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        if (!succeeds(() -> own.setGroup(wanted.group())) || !succeeds(() -> copyPermissions(earlier, file))) {
            // The group's bits would now be another group's, or may have been the mask of an ACL.
            Set<PosixFilePermission> narrow = wanted.permissions();
            narrow.removeIf(right ->
                    !narrow.contains(PosixFilePermission.valueOf(right.name().replace("GROUP", "OTHERS"))));
            succeeds(() -> own.setPermissions(narrow));
        }
        succeeds(() -> own.setOwner(wanted.owner()));
    }

    /** Java cannot see a POSIX ACL, and the mode bits without it would open the file to its whole group. */
    private static void copyPermissions(Path from, Path to) throws IOException {
        Process copy = new ProcessBuilder(
                        "cp", "--attributes-only", "--preserve=mode", "--", from.toString(), to.toString())
                .start();
        if (copy.onExit().join().exitValue() != 0) {
            throw new IOException("cp cannot copy permissions here");
        }
    }

    private static boolean hasPermissions(Path file) {
        return Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
    }

    private static boolean succeeds(Failure.Step step) {
        try {
            step.run();
            return true;
        } catch (IOException refused) {
            return false;
        }
    }
}
