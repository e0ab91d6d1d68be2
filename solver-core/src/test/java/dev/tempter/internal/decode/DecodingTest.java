package dev.tempter.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.testing.CaseFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DecodingTest {
    private static final String TEXT = CaseFiles.clean(new Random(1), 6);

    @ParameterizedTest
    @CsvSource({"UTF-8, NONE", "UTF-16LE, NONE", "UTF-16BE, NONE", "UTF-8, GZIP", "UTF-16LE, GZIP", "UTF-16BE, ZSTD"})
    void recognisesEncodingAndCompressionByContent(Charset encoding, Compression compression) throws IOException {
        for (String text : List.of(TEXT, "\u8FF7\u5BAB\n" + TEXT)) {
            assertThat(decode(pack(compression, ("\uFEFF" + text).getBytes(encoding)))
                            .replace("\uFEFF", ""))
                    .isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource({"33002000, iconv -f UTF-16LE", "00330020, iconv -f UTF-16BE", "89504E47, image", "FFD8FFE0, image"})
    void namesWhatItDoesNotRead(String head, String cause) {
        assertThatThrownBy(() -> decode(HexFormat.of().parseHex(head))).hasMessageContaining(cause);
    }

    @Test
    void aGzipHeaderMayHaveAnyExtraFieldAndAName() throws IOException {
        String member = HexFormat.of().formatHex(members(Compression.GZIP, TEXT));
        String header = "1f8b080c" + member.substring(8, 20) + "0300aabbcc" + "6100";

        assertThat(decode(HexFormat.of().parseHex(header + member.substring(20))))
                .isEqualTo(TEXT);
    }

    @Test
    void flushedGzipIsReadBeforeItsMemberEnds() throws IOException {
        PipedInputStream pipe = new PipedInputStream(1 << 16);
        OutputStream open = new GZIPOutputStream(new PipedOutputStream(pipe), true);
        open.write(TEXT.getBytes(UTF_8));
        open.flush();

        assertThat(Decoding.decode(pipe).readNBytes(TEXT.length()))
                .asString(UTF_8)
                .isEqualTo(TEXT);
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "ZSTD"})
    void readsEveryMemberEmptyOnesIncluded(Compression compression) throws IOException {
        assertThat(decode(members(compression, TEXT, "", TEXT))).isEqualTo(TEXT + TEXT);
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "ZSTD"})
    void anArchiveThatEndsInsideAnyMemberIsCorrupt(Compression compression) {
        byte[] archive = members(compression, TEXT, TEXT);
        for (int length = Compression.SIGNATURE_BYTES; length < archive.length; length++) {
            byte[] cut = Arrays.copyOf(archive, length);
            if (length != archive.length / 2) {
                assertThatThrownBy(() -> decode(cut), "%d of %d bytes", length, archive.length)
                        .isInstanceOf(CorruptInputException.class);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "ZSTD"})
    void aDamagedByteNeverPassesForOtherText(Compression compression) throws IOException {
        byte[] archive = members(compression, TEXT, TEXT);
        for (int at = Compression.SIGNATURE_BYTES; at < archive.length; at++) {
            byte[] damaged = archive.clone();
            damaged[at] ^= 0x10;
            try {
                assertThat(decode(damaged)).as("byte %d", at).isEqualTo(TEXT + TEXT);
            } catch (CorruptInputException noticed) {
                assertThat(noticed).hasMessageContaining("data is corrupt");
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "ZSTD"})
    void zerosAfterAMemberArePaddingAndOtherBytesCostNoneOfItsText(Compression compression) throws IOException {
        byte[] member = members(compression, TEXT);
        byte[] padded = Arrays.copyOf(member, member.length + 512);
        assertThat(decode(padded)).isEqualTo(TEXT);

        Arrays.fill(padded, member.length, padded.length, (byte) '?');
        InputStream text = Decoding.decode(new ByteArrayInputStream(padded));
        assertThat(text.readNBytes(TEXT.length())).asString(UTF_8).isEqualTo(TEXT);
        assertThatThrownBy(text::read).isInstanceOf(CorruptInputException.class);
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "ZSTD"})
    void aWholeMemberIsReadWithoutAskingForMore(Compression compression) throws IOException {
        InputStream stalled = new ByteArrayInputStream(members(compression, TEXT)) {
            @Override
            public int read(byte[] into, int offset, int length) {
                assertThat(available()).as("what a pipe would have to wait for").isPositive();
                return super.read(into, offset, length);
            }
        };
        InputStream text = Decoding.decode(stalled);

        assertThat(text.readNBytes(TEXT.length())).asString(UTF_8).isEqualTo(TEXT);
    }

    private static byte[] members(Compression compression, String... texts) {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        for (String text : texts) {
            archive.writeBytes(pack(compression, text.getBytes(UTF_8)));
        }
        return archive.toByteArray();
    }

    private static byte[] pack(Compression compression, byte[] bytes) {
        return compression.compress(bytes, bytes.length);
    }

    private static String decode(byte[] bytes) throws IOException {
        try (InputStream text = Decoding.decode(new ByteArrayInputStream(bytes))) {
            return new String(text.readAllBytes(), UTF_8);
        }
    }
}
