package dev.tempter.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.bench.Resources;
import org.junit.jupiter.api.Test;

class SignatureTest {
    @Test
    void theSearchChangesOnlyOnPurpose() {
        assertThat(Signature.compute())
                .as("if the change is meant: ./tempter bench signature > bench/src/test/resources/signature.txt")
                .isEqualTo(Resources.text(SignatureTest.class, "/signature.txt").strip());
    }
}
