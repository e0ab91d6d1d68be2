package dev.tempter.cli.output;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/**
 * The files that stand beside a result while a run makes it. Each unfinished run has a set with a number of its own. A
 * set is Tempter's only if its checkpoint says so, and that is made first; no other file is ever changed.
 */
record SideFiles(Path target, int number) {
    /** A set can go before a later one does, so this many are looked for whatever gaps there are. */
    private static final int ALWAYS_LOOKED_FOR = 8;

    /** The sets that runs on this result have left. */
    static List<SideFiles> left(Path target) {
        List<SideFiles> found = new ArrayList<>();
        for (int number = 1; number <= ALWAYS_LOOKED_FOR || !new SideFiles(target, number).isFree(); number++) {
            SideFiles files = new SideFiles(target, number);
            if (Checkpoint.isOne(files.checkpoint()) && files.all().stream().allMatch(SideFiles::isFileOrNothing)) {
                found.add(files);
            }
        }
        return found;
    }

    /** Takes the first set of which no file exists, by writing its checkpoint. */
    static SideFiles claim(Path target, Checkpoint first) throws IOException {
        byte[] text = first.toBytes();
        for (int number = 1; ; number++) {
            SideFiles files = new SideFiles(target, number);
            try (FileChannel file = files.isFree() ? Draft.create(files.checkpoint(), target) : null) {
                if (file != null) {
                    Channels.newOutputStream(file).write(text);
                    return files;
                }
            } catch (FileAlreadyExistsException taken) {
                // Another run was quicker.
            }
        }
    }

    Path partial() {
        return Draft.sideFile(target, "partial", number);
    }

    Path checkpoint() {
        return Draft.sideFile(target, "checkpoint", number);
    }

    Path undecided() {
        return Draft.sideFile(target, "partial-undecided", number);
    }

    private Path nextCheckpoint() {
        return Draft.sideFile(checkpoint(), "new", 1);
    }

    /** The checkpoint comes last, so that a set that is half deleted is still known. */
    List<Path> all() {
        return List.of(partial(), undecided(), nextCheckpoint(), checkpoint());
    }

    private boolean isFree() {
        return all().stream().noneMatch(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS));
    }

    private static boolean isFileOrNothing(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    FileChannel open(Path file) throws IOException {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                ? FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)
                : Draft.create(file, target);
    }

    /** Opens the partial file, which stays locked until it is closed. */
    FileChannel lockPartial() throws IOException {
        FileChannel file = open(partial());
        if (isLockedByAnother(file)) {
            file.close();
            throw Failure.usage("another run is writing " + partial());
        }
        return file;
    }

    static boolean isLockedByAnother(FileChannel file) {
        try {
            return file.tryLock() == null;
        } catch (IOException noLocksHere) {
            // Some NFS mounts have none. Runs of different commands still get different sets.
            return false;
        }
    }

    /** Replaces the checkpoint in one step, so that a kill leaves either the old one or this. */
    void save(Checkpoint next) throws IOException {
        Files.deleteIfExists(nextCheckpoint());
        try (FileChannel file = Draft.create(nextCheckpoint(), target)) {
            Channels.newOutputStream(file).write(next.toBytes());
            file.force(false);
        }
        Draft.rename(nextCheckpoint(), checkpoint());
    }

    void delete() throws IOException {
        for (Path file : all()) {
            Files.deleteIfExists(file);
        }
    }
}
