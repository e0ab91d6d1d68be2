package dev.tempter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStream;
import dev.tempter.internal.decode.Compression;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Cases and files that the command's tests share. */
final class Samples {
    /** It has one walk of 2 steps and one of 8. */
    static final Board RING = Board.of("""
            S.D
            .X.
            .X.
            ...
            """);

    static final String YES = RING.text(8);
    static final String NO = RING.text(4);
    static final String END = "0 0 0\n";
    static final String FAULTY = "1 2 1\nS?\n";

    /** A NO, which is endless with {@link #BARE}. */
    static final String HARD = Boards.ENDLESS.text(Boards.ENDLESS_STEPS);

    /** A NO that no count or rule decides: a walk takes one step, or at least 13 round the wall. */
    static final String SWEPT = Board.of("""
            SD...
            .XXX.
            .XXX.
            .....
            .....
            """).text(7);

    static final String BARE = "--engine search --rules none";

    private Samples() {}

    static Path resource(String name) {
        return Path.of(URI.create(Samples.class.getResource(name).toString()));
    }

    /** Compressed if the name says so. */
    static Path write(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        return Files.write(file, Compression.ofName(file.toString()).compress(bytes, bytes.length));
    }

    /** Decompresses as the name says, and not by the product's own decoder. */
    static String read(Path file) throws IOException {
        try (InputStream raw = Files.newInputStream(file);
                InputStream text = switch (Compression.ofName(file.toString())) {
                    case NONE -> raw;
                    case GZIP -> new GZIPInputStream(raw);
                    case ZSTD -> new ZstdInputStream(raw);
                }) {
            return new String(text.readAllBytes(), UTF_8);
        }
    }

    static List<String> namesIn(Path folder) {
        return List.of(folder.toFile().list());
    }
}
