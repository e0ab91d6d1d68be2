package dev.tempter.common;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** What a failed read or write means, so that every command says it alike. */
public final class IoCauses {
    private IoCauses() {}

    /** The cause in a few words, without the file's name. */
    public static String describe(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException onFile ? onFile.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }

    /** Java gives the system's message, in the user's language, and no code; so a pipe is broken here to compare. */
    public static boolean isClosedPipe(IOException cause) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException broken) {
            return describe(cause).equals(broken.getMessage());
        }
    }
}
