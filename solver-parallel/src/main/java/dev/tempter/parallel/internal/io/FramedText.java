package dev.tempter.parallel.internal.io;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.decode.Zstandard;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Ending;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import org.jspecify.annotations.Nullable;

/**
 * A zstd file of plain text. It deals out frames for the workers to decode, and reads only their headers. From the first
 * frame that is too large for a portion, or is no sound frame at all, it decodes the rest as a stream.
 */
final class FramedText implements Text {
    private final PlainFile file;
    private long offset;
    private @Nullable StreamText rest;

    FramedText(PlainFile file) {
        this.file = file;
    }

    @Override
    public CaseSyntax recognise(CaseSyntax.Recogniser recogniser) throws IOException {
        try (StreamText beginning = streamFrom(0)) {
            return beginning.recognise(recogniser);
        }
    }

    @Override
    public boolean deal(Portion portion, Dealing how) throws IOException {
        ZstdFrames frames = rest == null ? ZstdFrames.at(file, offset, how.portionBytes(), how.maxFrameBytes()) : null;
        if (frames == null) {
            rest = rest != null ? rest : streamFrom(offset);
            return rest.deal(portion, how);
        }
        portion.beginsAnywhere = offset > 0;
        offset = frames.end();
        portion.sourceBytes = offset;
        portion.moreIsAtHand = offset < file.size();
        portion.ending = portion.moreIsAtHand ? Ending.UNKNOWN : Ending.END_OF_INPUT;
        portion.loader = () -> decode(frames, portion);
        return portion.moreIsAtHand;
    }

    @Override
    public void close() throws IOException {
        try (file) {
            if (rest != null) {
                rest.close();
            }
        }
    }

    private StreamText streamFrom(long start) throws IOException {
        CountedStream source =
                new CountedStream(Channels.newInputStream(file.channel().position(start)), start, file.size());
        return new StreamText(Compression.ZSTD.decompress(source), source, source);
    }

    private void decode(ZstdFrames frames, Portion portion) throws IOException {
        byte[] text = portion.reserve(frames.maxTextBytes());
        byte[] compressed = file.bytesAt(frames.start(), (int) (frames.end() - frames.start()));
        try {
            portion.length = Zstandard.decodeFrames(compressed, text);
        } catch (IOException damage) {
            // The stream gives the text before the damage, and then names it.
            try (InputStream slowly = Compression.ZSTD.decompress(new ByteArrayInputStream(compressed))) {
                for (int read = 0; read >= 0; read = slowly.read(text, portion.length, text.length - portion.length)) {
                    portion.length += read;
                }
            }
            throw damage;
        }
    }
}
