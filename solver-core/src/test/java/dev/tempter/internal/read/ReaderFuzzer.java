package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.testing.WrittenForm;
import java.io.ByteArrayOutputStream;

/** A target for Jazzer; docs/development.md says how to run it. */
public final class ReaderFuzzer {
    private static final byte[] SOUND_CASE = "1 2 1\nSD\n".getBytes(UTF_8);

    private ReaderFuzzer() {}

    /** The first two bytes choose the dialect, the options for forms, the place of a stall, and whether a sound case opens the file. */
    public static void fuzzerTestOneInput(byte[] data) {
        if (data.length < 2) {
            return;
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(SOUND_CASE, 0, (data[0] & 8) != 0 ? SOUND_CASE.length : 0);
        file.write(data, 2, data.length - 2);
        byte[] text = file.toByteArray();
        Dialect dialect = new Dialect((data[0] & 1) != 0, (data[0] & 2) != 0, (data[0] & 4) != 0, false);
        int stall = (data[1] & 0xFF) % (text.length + 1);

        assertThat(Reading.inTwoParts(text, stall, dialect)).isEqualTo(Reading.of(text, dialect));
        Forms forms =
                WrittenForm.values()[((data[0] >> 4 & 15) + 16 * (data[1] & 1)) % WrittenForm.values().length].forms(
                        dialect.keepGoing());
        assertThat(Reading.inTwoParts(text, stall, forms)).isEqualTo(Reading.inTwoParts(text, 0, forms));
        ReaderDifferentialTest.agree(file.toString(UTF_8), dialect.concatenated());
    }
}
