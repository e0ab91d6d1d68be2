package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.common.TimeConverter;
import dev.tempter.internal.read.Phase;
import dev.tempter.internal.read.Position;
import dev.tempter.parallel.internal.batch.ResumePoint;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * How much of a partial result is durable, and how it was made. Stored as Java properties.
 *
 * @param inputs the {@link #identify identity} of the inputs
 */
record Checkpoint(String options, String inputs, Tally tally, long outputBytes, long undecidedBytes) {
    private static final int VERSION = 1;
    private static final String TITLE = "Tempter checkpoint";
    private static final int SAMPLE_BYTES = 64 * 1024;

    /** A digest of each input's size, time of change and first and last bytes; reading it all could take hours. */
    static String identify(List<Source> sources) {
        CRC32C digest = new CRC32C();
        long total = 0;
        for (Source source : sources) {
            long size = source.size();
            if (size < 0) {
                return "";
            }
            Path path = requireNonNull(source.path());
            try (FileChannel file = FileChannel.open(path)) {
                digest.update((size + "@" + Files.getLastModifiedTime(path) + ";").getBytes(UTF_8));
                for (long offset : new long[] {0, Math.max(0, size - SAMPLE_BYTES)}) {
                    digest.update(Channels.newInputStream(file.position(offset)).readNBytes(SAMPLE_BYTES));
                }
            } catch (IOException failure) {
                throw Failure.reading(source.name(), failure);
            }
            total += size;
        }
        return sources.size() + " files, " + total + " bytes, " + Long.toHexString(digest.getValue());
    }

    /** Whether a file is a checkpoint of Tempter's, sound or not. */
    static boolean isOne(Path file) {
        byte[] mark = ("#" + TITLE).getBytes(UTF_8);
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return Arrays.equals(mark, in.readNBytes(mark.length));
        } catch (IOException unreadable) {
            return false;
        }
    }

    String optionsAsWritten() {
        return Pattern.compile("(\\d{1,18})ns")
                .matcher(options)
                .replaceAll(nanos -> TimeConverter.text(Duration.ofNanos(Long.parseLong(nanos.group(1)))));
    }

    Checkpoint with(Tally after, long moreOutput, long moreUndecided) {
        return new Checkpoint(options, inputs, after, outputBytes + moreOutput, undecidedBytes + moreUndecided);
    }

    byte[] toBytes() throws IOException {
        Position position = tally.resumePoint().position();
        Properties fields = new Properties();
        BiConsumer<String, Object> put = (key, value) -> fields.setProperty(key, value.toString());
        put.accept("version", VERSION);
        put.accept("options", options);
        put.accept("inputs", inputs);
        put.accept("outputBytes", outputBytes);
        put.accept("undecidedBytes", undecidedBytes);
        put.accept("input", tally.input());
        put.accept("lines", tally.lines());
        put.accept("unknown", tally.unknown());
        put.accept("faults", tally.faults());
        put.accept("gaps", tally.gaps());
        put.accept("answered", tally.resumePoint().answered());
        put.accept("offset", position.offset());
        put.accept("line", position.line());
        put.accept("cases", position.cases());
        put.accept("phase", position.phase());
        put.accept("countLine", position.countLine());
        put.accept("countFrom", position.countFrom());
        put.accept("count", position.count());
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        fields.store(text, TITLE);
        return text.toByteArray();
    }

    static Checkpoint load(Path path) throws IOException {
        Properties fields = new Properties();
        try (InputStream in = Files.newInputStream(path)) {
            fields.load(in);
            Function<String, String> text = key -> fields.getProperty(key, "");
            ToLongFunction<String> number = key -> Long.parseUnsignedLong(text.apply(key));
            if (number.applyAsLong("version") != VERSION) {
                throw Failure.at(
                        path + ": this checkpoint has version " + text.apply("version") + ", from a newer Tempter");
            }
            Position position = new Position(
                    number.applyAsLong("offset"),
                    number.applyAsLong("line"),
                    number.applyAsLong("cases"),
                    Phase.valueOf(text.apply("phase")),
                    number.applyAsLong("countLine"),
                    number.applyAsLong("countFrom"),
                    number.applyAsLong("count"));
            Tally tally = new Tally(
                    (int) number.applyAsLong("input"),
                    new ResumePoint(position, number.applyAsLong("answered")),
                    number.applyAsLong("lines"),
                    number.applyAsLong("unknown"),
                    number.applyAsLong("faults"),
                    (int) number.applyAsLong("gaps"));
            return new Checkpoint(
                    text.apply("options"),
                    text.apply("inputs"),
                    tally,
                    number.applyAsLong("outputBytes"),
                    number.applyAsLong("undecidedBytes"));
        } catch (IllegalArgumentException damaged) {
            throw Failure.at(path + ": the checkpoint is damaged; run without --resume to start afresh");
        }
    }
}
