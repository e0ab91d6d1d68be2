package dev.tempter.bench.measure;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.work.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReferenceTest {
    private static byte[] letters(String text) {
        return text.getBytes(US_ASCII);
    }

    private static Reference expecting(String verdicts) {
        return new Reference(Preset.JUDGE.workload(verdicts.length(), 1), letters(verdicts), new long[0]);
    }

    @ParameterizedTest
    @EnumSource(names = {"JUDGE", "LIVE6", "EDGE6"})
    void agreesWithTheTextbook(Preset preset) throws IOException {
        Workload workload = preset.workload(300, 9);
        byte[] lines = Textbook.answerAll(workload.text());

        assertThat(Reference.of(workload, Limits.NONE).verdicts())
                .isEqualTo(Reference.letters(lines, lines.length))
                .contains('Y', 'N');
    }

    @Test
    void theSplitPuzzlesAreWhatTheyClaim() {
        assertThat(Reference.of(SplitPuzzles.earlyExit(), Limits.NONE).verdicts())
                .containsOnly('Y');
        for (SplitPuzzles.Grade grade : SplitPuzzles.Grade.values()) {
            assertThat(Reference.of(grade.workload(), Limits.NONE).verdicts()).containsExactly('N');
        }
    }

    @Test
    void anUnknownContradictsNothing() {
        assertThat(expecting("YNU").check(letters("UNY"), Variant.USUAL)).isEqualTo(1);
    }

    @Test
    void crewsUseEveryThreadOnceAndSustainTheirLoad(@TempDir Path folder) throws IOException {
        ForkMain.Stored stored = new ForkMain.Stored(
                Files.writeString(folder.resolve("cases"), "1 2 1\nSD\n").toString(),
                Files.writeString(folder.resolve("verdicts"), "Y").toString());
        Variant variant =
                Variant.USUAL.withMode(Variant.Mode.SINGLE).withThreads(35).withCrew(16);

        ForkMain.Reply reply =
                ForkMain.carryOut(new ForkMain.Order(stored, stored, variant, new Effort(1, 0, 0), false, true));

        assertThat(variant.crews()).extracting(Variant::threads).containsExactly(11, 12, 12);
        assertThat(reply.readings()).singleElement().matches(reading -> reading.seconds() >= 1);
    }

    @Test
    void aMissingAnswerIsWrong() {
        assertThatThrownBy(() -> expecting("YN").check(letters("Y"), Variant.USUAL))
                .hasMessageContaining("1 answers came for 2");
    }

    @ParameterizedTest
    @EnumSource
    void aWrongAnswerEndsTheMeasurementWithItsCase(Variant.Mode mode, @TempDir Path folder) throws IOException {
        ForkMain.Stored stored = new ForkMain.Stored(
                Files.writeString(folder.resolve("cases"), "1 2 1\nSD\n1 2 2\nSD\n")
                        .toString(),
                Files.writeString(folder.resolve("verdicts"), "YY").toString());
        Variant variant = Variant.USUAL
                .withMode(mode)
                .withThreads(2)
                .withRules("default,forks")
                .withLimits(60, 0);
        assertThatThrownBy(() -> ForkMain.carryOut(
                        new ForkMain.Order(stored, stored, variant, new Effort(1, 0, 0), false, false)))
                .hasMessage("""
                        wrong answer: case 2 should be YES. To repeat it:
                        tempter solve --engine auto --rules default,forks -j 2 <<END
                        1 2 2
                        SD
                        0 0 0
                        END""");
    }
}
