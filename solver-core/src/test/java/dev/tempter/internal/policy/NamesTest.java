package dev.tempter.internal.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Techniques;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @Test
    void aListNamesTheTechniquesInUse() {
        assertThat(Names.techniques("none")).isEqualTo(Techniques.NONE);
        assertThat(Names.techniques("Parity, manhattan"))
                .isEqualTo(Techniques.NONE.with(Stage.PARITY).with(Stage.MANHATTAN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"default,-blocks", "-blocks"})
    void aMinusTakesATechniqueFromTheDefault(String list) {
        assertThat(Names.techniques(list)).isEqualTo(Techniques.DEFAULT.without(Stage.BLOCKS));
    }

    @Test
    void anUnknownNameIsRefusedWithTheChoices() {
        assertThatThrownBy(() -> Names.techniques("parity,luck")).hasMessageContainingAll("'luck'", "dead-ends");
        assertThatThrownBy(() -> Names.withEngine(Settings.DEFAULT, "luck")).hasMessageContainingAll("'luck'", "sweep");
    }

    @Test
    void noTwoStagesShareANameOrASlot() {
        assertThat(Names.stages()).extracting(Stage::label).doesNotHaveDuplicates();
        assertThat(Names.stages()).extracting(Stage::id).doesNotHaveDuplicates();
    }
}
