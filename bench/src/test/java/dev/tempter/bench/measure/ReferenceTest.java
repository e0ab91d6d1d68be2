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

    @ParameterizedTest
    @EnumSource(names = {"JUDGE", "LIVE6", "EDGE6"})
    void agreesWithTheTextbook(Preset preset) throws IOException {
        Workload workload = preset.workload(300, 9);
        Probe textbook = new Probe.OfTextbook();
        textbook.pass(workload);
        assertThat(Reference.of(workload, Limits.NONE).verdicts())
                .isEqualTo(textbook.answers())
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
        assertThat(Reference.check(letters("YNU"), letters("UNY"))).isEqualTo(1);
    }

    @Test
    void crewsUseEveryThreadOnceAndSustainTheirLoad(@TempDir Path folder) throws IOException {
        ForkMain.Stored stored = new ForkMain.Stored(
                Files.writeString(folder.resolve("cases"), "1 2 1\nSD\n").toString(),
                Files.writeString(folder.resolve("verdicts"), "Y").toString());
        Variant variant = new Variant(Variant.Mode.SINGLE, "auto", "default", 35, 0, 0).withCrew(16);

        ForkMain.Reply reply =
                ForkMain.carryOut(new ForkMain.Order(stored, stored, variant, new Effort(1, 0, 0), false, true));

        assertThat(variant.crews()).extracting(Variant::threads).containsExactly(11, 12, 12);
        assertThat(reply.readings()).singleElement().matches(reading -> reading.seconds() >= 1);
    }

    @Test
    void aMissingAnswerIsWrong() {
        assertThatThrownBy(() -> Reference.check(letters("YN"), letters("Y")))
                .hasMessageContaining("1 answers came for 2");
    }

    @ParameterizedTest
    @EnumSource
    void aWrongAnswerEndsTheMeasurement(Variant.Mode mode, @TempDir Path folder) throws IOException {
        ForkMain.Stored stored = new ForkMain.Stored(
                Files.writeString(folder.resolve("cases"), "1 2 1\nSD\n1 2 2\nSD\n")
                        .toString(),
                Files.writeString(folder.resolve("verdicts"), "YY").toString());
        Variant variant = new Variant(mode, "auto", "default", 2, 0, 0);
        assertThatThrownBy(() -> ForkMain.carryOut(
                        new ForkMain.Order(stored, stored, variant, new Effort(1, 0, 0), false, false)))
                .hasMessage("wrong answer: case 2 should be YES");
    }
}
