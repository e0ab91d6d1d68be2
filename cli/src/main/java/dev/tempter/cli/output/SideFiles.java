package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.tempter.common.Access;
import dev.tempter.common.Draft;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;

/**
 * The files that stand beside a result while a run makes it. Each unfinished run has a set with a number of its own. A
 * set is Tempter's only if its checkpoint says so, and that is made first; no other file is ever changed.
 */
record SideFiles(Path target, int number) {
    private static final String TITLE = "Tempter checkpoint";
    private static final int MAX_CHECKPOINT_BYTES = 1 << 20;
    private static final int PIECE_BYTES = 512 * 1024;

    /** A set can go before a later one does, so this many are looked for whatever gaps there are. */
    private static final int ALWAYS_LOOKED_FOR = 8;

    /** The sets that runs on this result have left. */
    static List<SideFiles> left(Path target) {
        List<SideFiles> found = new ArrayList<>();
        for (int number = 1; number <= ALWAYS_LOOKED_FOR || !new SideFiles(target, number).isFree(); number++) {
            if (new SideFiles(target, number).isOurs()) {
                found.add(new SideFiles(target, number));
            }
        }
        return found;
    }

    /** Takes the first set of which no file exists, by writing its checkpoint. */
    static SideFiles claim(Path target, Properties checkpoint) throws IOException {
        SideFiles files = new SideFiles(target, 1);
        while (!files.isFree()) {
            files = new SideFiles(target, files.number + 1);
        }
        files.write(files.checkpoint(), checkpoint);
        return files;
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

    /** Those that exist. The checkpoint comes last, so that a set that is half deleted is still known. */
    List<Path> all() {
        List<Path> files = new ArrayList<>(List.of(partial(), undecided(), nextCheckpoint(), checkpoint()));
        files.removeIf(file -> !Files.exists(file, NOFOLLOW_LINKS));
        return files;
    }

    private boolean isFree() {
        return all().isEmpty();
    }

    private boolean isOurs() {
        boolean plain = all().stream().allMatch(file -> Files.isRegularFile(file, NOFOLLOW_LINKS));
        return plain && !isFree() && !load().isEmpty();
    }

    /** The checkpoint's fields; none if it is gone, unreadable or somebody else's. */
    Properties load() {
        Properties fields = new Properties();
        try (InputStream in = Files.newInputStream(checkpoint())) {
            String text = new String(in.readNBytes(MAX_CHECKPOINT_BYTES), ISO_8859_1);
            fields.load(new StringReader(text.startsWith("#" + TITLE) ? text : ""));
        } catch (IOException | IllegalArgumentException unreadable) {
            // What could be read of a damaged one marks it as ours.
        }
        return fields;
    }

    /** Replaces the checkpoint in one step, so that a kill leaves either the old one or this. */
    void save(Properties checkpoint) throws IOException {
        if (Files.exists(undecided())) {
            try (FileChannel file = Access.openBeside(target, undecided())) {
                file.force(false);
            }
        }
        write(nextCheckpoint(), checkpoint);
        Draft.rename(nextCheckpoint(), checkpoint());
    }

    private void write(Path path, Properties checkpoint) throws IOException {
        try (FileChannel file = Access.openBeside(target, path)) {
            checkpoint.store(Channels.newOutputStream(file.truncate(0)), TITLE);
            file.force(false);
        }
    }

    void writeUndecided(long offset, byte[] cases) throws IOException {
        try (FileChannel file = Access.openBeside(target, undecided())) {
            Channels.newOutputStream(file.position(offset)).write(cases);
        }
    }

    /** Passes on the first so many bytes, in pieces. */
    void copyUndecided(long bytes, Consumer<byte[]> pieces) throws IOException {
        try (InputStream in = Files.newInputStream(undecided())) {
            for (long left = bytes; left > 0; left -= PIECE_BYTES) {
                pieces.accept(in.readNBytes((int) Math.min(left, PIECE_BYTES)));
            }
        }
    }

    void delete() throws IOException {
        for (Path file : all()) {
            Files.deleteIfExists(file);
        }
    }
}
