package dev.tempter.spark.input;

import dev.tempter.common.Failure;
import dev.tempter.internal.decode.Compression;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** Hadoop's file systems, from the driver or from a task. */
public record Storage(SerializableConfiguration configuration) implements Serializable {

    /** The files that the arguments name, in their order; those of a glob or a folder are in order of name. */
    public List<FileStatus> list(List<String> arguments) throws IOException {
        List<FileStatus> files = new ArrayList<>();
        for (String argument : arguments) {
            Path pattern = parse(argument);
            FileSystem system = systemOf(pattern);
            FileStatus[] matches = system.globStatus(pattern);
            if (matches == null) {
                throw Failure.usage(argument + ": no such file");
            }
            int before = files.size();
            for (FileStatus match : byName(matches)) {
                boolean named = match.getPath().getName().equals(pattern.getName());
                if (named || holdsData(match)) {
                    addFiles(system, match, files);
                }
            }
            if (files.size() == before) {
                throw Failure.usage(argument + ": there is no file to read there");
            }
        }
        files.forEach(this::requireReadable);
        return files;
    }

    public boolean exists(String name) throws IOException {
        Path path = parse(name);
        return systemOf(path).exists(path);
    }

    FSDataInputStream open(String file) throws IOException {
        Path path = new Path(file);
        return systemOf(path).open(path);
    }

    /** A file by a name that is relative to another's folder; null if there is none. */
    @Nullable
    InputStream openBeside(String file, String name) throws IOException {
        Path path = new Path(new Path(file).getParent(), new Path(null, null, name));
        return systemOf(path).exists(path) ? systemOf(path).open(path) : null;
    }

    /** Hadoop's specification lets a file system refuse a seek to a file's very end, so the last byte is skipped by reading it. */
    static FSDataInputStream at(FSDataInputStream file, long offset) throws IOException {
        if (offset > 0) {
            file.seek(offset - 1);
            file.read();
        }
        return file;
    }

    /** Refuses a file that Hadoop would decompress by its name, with a codec that Tempter does not read. */
    private void requireReadable(FileStatus file) {
        CompressionCodec codec = new CompressionCodecFactory(configuration.value()).getCodec(file.getPath());
        if (codec != null && Compression.ofName(codec.getDefaultExtension()) == Compression.NONE) {
            throw Failure.usage(file.getPath() + ": this is Hadoop's " + codec.getDefaultExtension()
                    + " compression; unpack it with hadoop fs -text, since only gzip and zstd are read");
        }
    }

    /** So many bytes from an offset on, or all that there are. */
    byte[] read(String file, long offset, int length) throws IOException {
        try (FSDataInputStream in = open(file)) {
            return at(in, offset).readNBytes(length);
        }
    }

    private static void addFiles(FileSystem system, FileStatus entry, List<FileStatus> files) throws IOException {
        if (!entry.isDirectory()) {
            files.add(entry);
            return;
        }
        for (FileStatus child : byName(system.listStatus(entry.getPath()))) {
            if (holdsData(child)) {
                addFiles(system, child, files);
            }
        }
    }

    /**
     * By Hadoop's convention, names like {@code _SUCCESS} and {@code .part.crc} hold no data, a name that ends in
     * {@code ._COPYING_} is still being uploaded, and parts may be empty.
     */
    private static boolean holdsData(FileStatus entry) {
        String name = entry.getPath().getName();
        boolean hidden = name.startsWith("_") || name.startsWith(".") || name.endsWith("._COPYING_");
        return !hidden && (entry.isDirectory() || entry.getLen() > 0);
    }

    private static List<FileStatus> byName(FileStatus[] entries) {
        return Arrays.stream(entries)
                .sorted(Comparator.comparing(entry -> entry.getPath().toString()))
                .toList();
    }

    private static Path parse(String name) {
        try {
            return new Path(name);
        } catch (IllegalArgumentException malformed) {
            throw Failure.usage("'" + name + "' is not a Hadoop path: " + malformed.getMessage());
        }
    }

    private FileSystem systemOf(Path path) throws IOException {
        try {
            return path.getFileSystem(configuration.value());
        } catch (UnsupportedFileSystemException unknown) {
            throw Failure.usage(path + ": " + unknown.getMessage());
        }
    }
}
