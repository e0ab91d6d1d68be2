package dev.tempter.spark;

import java.io.EOFException;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.spark.TaskContext;

/** Local files under the scheme {@code flaky}. In each stage, the first attempt at one task fails while using them. */
public final class FlakyFileSystem extends RawLocalFileSystem {
    /** What went wrong, as {@code read} or {@code write}, and in which stage. */
    static final Set<String> FAILURES = ConcurrentHashMap.newKeySet();

    private static final int BYTES_BEFORE_FAILING = 20;

    @Override
    public URI getUri() {
        return URI.create("flaky:///");
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        failOnce("read");
        long length = getFileStatus(path).getLen();
        return new FSDataInputStream(super.open(path, bufferSize)) {
            @Override
            public void seek(long offset) throws IOException {
                if (offset >= length) {
                    throw new EOFException("a seek to the end, which cloud stores refuse");
                }
                super.seek(offset);
            }
        };
    }

    @Override
    protected OutputStream createOutputStreamWithMode(Path path, boolean append, FsPermission permission)
            throws IOException {
        return new FilterOutputStream(super.createOutputStreamWithMode(path, append, permission)) {
            private int written;

            @Override
            public void write(int value) throws IOException {
                if (++written == BYTES_BEFORE_FAILING) {
                    failOnce("write");
                }
                super.write(value);
            }
        };
    }

    private static void failOnce(String action) throws IOException {
        TaskContext task = TaskContext.get();
        if (task != null && task.partitionId() == 1 && FAILURES.add(action + " in stage " + task.stageId())) {
            throw new IOException("a planned failure to " + action);
        }
    }
}
