package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.testing.CaseFiles;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the real reader, its fast path included, to the plain one. */
class ReaderDifferentialTest {
    private static final Dialect STRICT = new Dialect(true, false, false, false);
    private static final Dialect KEEP_GOING = new Dialect(false, false, true, false);

    @Property(seed = "1", tries = 1000)
    void everyLooseFormGivesTheCasesThatWereWritten(@ForAll Random random) {
        List<String> cases = CaseFiles.easyCases(random, random.nextInt(1, 6));
        String file = CaseFiles.loose(random, cases);

        assertThat(Reading.of(file)).as(file).isEqualTo(new Reading(cases, List.of()));
        assertThat(PlainReader.read(file, false)).as(file).isEqualTo(new PlainReader.Content(cases, PlainReader.SOUND));
    }

    @Property(seed = "2", tries = 3000)
    void readersAgreeOnDamagedFiles(@ForAll Random random, @ForAll boolean concatenated) {
        agree(CaseFiles.damaged(random, anyFile(random) + (concatenated ? anyFile(random) : "")), concatenated);
    }

    @Property(seed = "3", tries = 25)
    void readersAgreeOnEveryTruncation(@ForAll Random random) {
        String file = anyFile(random);
        for (int length = 0; length <= file.length(); length++) {
            agree(file.substring(0, length), false);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 3 5\nS.X\n..D\n",
                "2 8 12\r\nS.X....X\r\nX......D\r\n",
                "2 8 9\nS.X....X\nX......D\n",
                "2 9 104\nS.X....X.\nX.......D\n",
                "2 17 9\r\nS.X....X.........\r\nX...............D\r\n",
                "10 1 1000\nS\n.\n.\nX\n.\n.\n.\n.\n.\nD\n",
                "8 1 17\nS\n.\n.\nX\n.\n.\n.\nD\n"
            })
    void theFastPathChecksEveryByteOfACase(String sound) {
        for (int at = 0; at < sound.length(); at++) {
            for (char replacement = 0; replacement < 128; replacement++) {
                String changed = sound.substring(0, at) + replacement + sound.substring(at + 1);
                agree(sound + changed + sound, false);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 3 5\nS.X\n..D\n", "1 18 17\nS.X..............D\n"})
    void theFastPathChecksTheHighestBitOfEveryByte(String sound) {
        for (int at = 0; at < sound.length(); at++) {
            byte[] file = sound.repeat(40).getBytes(UTF_8);
            file[20 * sound.length() + at] ^= (byte) 0x80;

            assertThat(Reading.of(file, Dialect.DEFAULT).cases()).hasSize(20);
        }
    }

    @Test
    void readersAgreeOnALongCleanFile() {
        agree(CaseFiles.clean(new Random(4), 1500).replaceAll("(?m)^(9 .*|. 9 .*)\n([.XSD]+\n)+", ""), false);
    }

    @Property(seed = "5", tries = 200)
    void aStallAtAnyByteChangesNothing(@ForAll Random random) {
        String file = CaseFiles.damaged(random, anyFile(random) + anyFile(random));
        byte[] text = file.getBytes(UTF_8);
        Dialect dialect = new Dialect(random.nextInt(4) == 0, random.nextBoolean(), random.nextBoolean(), false);
        Reading whole = Reading.of(text, dialect);
        for (int stall = 1; stall <= text.length; stall++) {
            assertThat(Reading.inTwoParts(text, stall, dialect))
                    .as("%s at %d of%n%s", dialect, stall, file)
                    .isEqualTo(whole);
        }
    }

    @Property(seed = "6", tries = 2000)
    void strictTakesExactlyTheSoundFilesInTheJudgesLayout(@ForAll Random random) {
        String file = CaseFiles.damaged(random, CaseFiles.clean(random, 3));
        PlainReader.Content plain = PlainReader.read(file, false);
        String layout = "([1-9]\\d* [1-9]\\d* (0|[1-9]\\d*)(\r?\n[.XSD]+)+\r?\n)*0 0 0(\r?\n[\r\n]*)?";
        boolean sound = plain.faultLine() == PlainReader.SOUND
                && file.replaceAll("\\b0+(?=\\d)", "").matches(layout);

        Reading strict = Reading.of(file, STRICT);

        assertThat(strict.faults().isEmpty()).as(file).isEqualTo(sound);
        assertThat(strict.cases()).as(file).isSubsetOf(Reading.of(file).cases());
    }

    @Property(seed = "7", tries = 2000)
    void keepGoingNeverLetsLaterCasesSlipOutOfLine(@ForAll Random random) {
        List<String> cases = CaseFiles.easyCases(random, 4);
        StringBuilder second = new StringBuilder(cases.get(1));
        int at = random.nextInt(second.length() - 1);
        boolean inRow = at > second.indexOf("\n") && second.charAt(at) != '\n';
        int lost = random.nextInt(4);
        String put = List.of("", "?", "S", ".", " ", "\n", "7", "-").get(random.nextInt(8));
        second.replace(at, at + lost, put);
        String file = cases.get(0) + second + "\n" + cases.get(2) + cases.get(3);

        Reading read = Reading.of(file, KEEP_GOING);

        if (read.hasStopped()) {
            // A slip within one row leaves no doubt.
            assertThat(inRow && lost < 2 && !put.equals("\n") && !put.equals("7"))
                    .as(file)
                    .isFalse();
            assertThat(read.cases()).as(file).hasSizeBetween(1, 2);
        } else {
            assertThat(read.cases()).as(file).hasSize(4).endsWith(cases.get(2), cases.get(3));
        }
    }

    private static String anyFile(Random random) {
        return switch (random.nextInt(4)) {
            case 0 -> CaseFiles.clean(random, 3);
            case 1 -> CaseFiles.clean(random, 3).replace("\n", "\r\n");
            default -> CaseFiles.loose(random, CaseFiles.easyCases(random, random.nextInt(4)));
        };
    }

    static void agree(String file, boolean concatenated) {
        Reading real = Reading.of(file, new Dialect(false, concatenated, false, false));

        PlainReader.Content plain = PlainReader.read(file, concatenated);

        assertThat(real.cases().stream().limit(plain.cases().size())).as(file).containsExactlyElementsOf(plain.cases());
        if (plain.faultLine() != PlainReader.DOUBTFUL) {
            assertThat(real.cases()).as(file).isEqualTo(plain.cases());
            assertThat(real.faultLines())
                    .as(file)
                    .isEqualTo(plain.faultLine() == PlainReader.SOUND ? List.of() : List.of(plain.faultLine()));
        }
    }
}
