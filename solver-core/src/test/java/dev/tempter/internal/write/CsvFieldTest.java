package dev.tempter.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFieldTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "a", "é😀", "5", "-5", "+5", "-0.25", "-.5", "-1e-9", "-1.5E+30", "a-b"})
    void numbersAndPlainTextStayAsTheyAre(String text) {
        assertThat(field(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1", "@x", "-", "-5+1", "-E5", "-5e", "+1-1", "--5", "-5 "})
    void aFormulaGetsAnApostrophe(String text) {
        assertThat(field(text)).isEqualTo("'" + text);
    }

    @Test
    void separatorsAndQuotesAreQuoted() {
        assertThat(field("a;=b")).isEqualTo("\"a;=b\"");
        assertThat(field("-5,\"b\"\n")).isEqualTo("\"'-5,\"\"b\"\"\n\"");
    }

    private static String field(String text) {
        byte[] padded = ("[" + text + "]").getBytes(UTF_8);
        return CsvField.isPlain(padded, 1, padded.length - 1) ? text : CsvField.of(text);
    }
}
