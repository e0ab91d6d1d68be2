package dev.tempter.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogTest {
    @Test
    void aListNamesTheTechniquesInUse() {
        assertThat(Catalog.techniques("none")).isEqualTo(Techniques.NONE);
        assertThat(Catalog.techniques("Parity, manhattan"))
                .isEqualTo(Techniques.NONE.with(Technique.PARITY).with(Technique.MANHATTAN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"default,-blocks", "-blocks"})
    void aMinusTakesATechniqueFromTheDefault(String list) {
        assertThat(Catalog.techniques(list)).isEqualTo(Techniques.DEFAULT.without(Technique.BLOCKS));
    }

    @Test
    void anUnknownNameIsRefusedWithTheChoices() {
        assertThatThrownBy(() -> Catalog.techniques("parity,luck")).hasMessageContainingAll("'luck'", "dead-ends");
        assertThatThrownBy(() -> Settings.DEFAULT.withEngine("luck")).hasMessageContainingAll("'luck'", "sweep");
    }

    @Test
    void noTwoStagesShareANameOrASlot() {
        assertThat(Catalog.stages()).extracting(Stage::label).doesNotHaveDuplicates();
        assertThat(Catalog.stages()).extracting(Stage::id).doesNotHaveDuplicates();
    }
}
