package dev.tempter.common;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * One run's hold on the name of a file that need not exist yet. It is the system's lock on an empty file beside it, so it
 * ends with its process, however that ends.
 */
record NameLock(Path path, FileChannel file) implements Closeable {
    static NameLock take(Path target) throws IOException {
        Path path = target.resolveSibling("." + target.getFileName() + ".tempter-lock");
        FileChannel file = FileChannel.open(path, CREATE, WRITE, NOFOLLOW_LINKS);
        if (isHeld(file) || file.size() > 0) {
            file.close();
            throw Failure.usage("another run is writing " + target);
        }
        return new NameLock(path, file);
    }

    static boolean isHeld(FileChannel file) {
        try {
            return file.tryLock() == null;
        } catch (OverlappingFileLockException byThisProcess) {
            return true;
        } catch (IOException noLocksHere) {
            // Some network mounts have none. Runs of different commands still get different partial files.
            return false;
        }
    }

    /** A run that opened the file just before it was deleted would lock a file with no name; the byte tells it so. */
    @Override
    public synchronized void close() {
        try (file) {
            if (file.isOpen() && Files.deleteIfExists(path)) {
                file.write(ByteBuffer.allocate(1));
            }
        } catch (IOException stays) {
            // On a full disk, say. An empty file that nobody holds is in nobody's way.
        }
    }
}
