package dev.tempter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.common.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real processes, with less memory than their work would like. */
class SmallHeapTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {"longest", "solve --path", "solve --engine split --rules reach", "count", "walks --limit 1"})
    void largeBoardsWaitForMemoryOrAreUnknown(String question) throws Exception {
        Path cases = folder.resolve("cases");
        assertThat(Ran.tempter("gen --count 8 --side 512 --walls 10 --steps live -o %", cases))
                .isEqualTo(Ran.ok(""));
        ProcessBuilder builder = Ran.process(question + " -j 8 --timeout 50ms %", cases)
                .redirectError(folder.resolve("err").toFile());
        builder.command().add(1, "-Xmx32m");
        Process run = builder.start();

        assertThat(run.inputReader().lines().count()).isGreaterThanOrEqualTo(8);
        assertThat(run.waitFor()).as(Files.readString(folder.resolve("err"))).isIn(0, 3);
    }

    @Test
    void aWrappedLackOfMemoryIsReportedAsOne() {
        Failure failure = Failure.of(new IllegalArgumentException("Self-suppression", new OutOfMemoryError()));

        assertThat(failure).hasMessageContaining("out of memory");
    }

    @Test
    void aLongListOfMatricesOnOneLineIsAStream() throws Exception {
        Path cases =
                Files.writeString(folder.resolve("cases"), "[" + "[[2,0,0],[0,0,3]], ".repeat(500_000) + "[[2,3]]]");
        ProcessBuilder builder = Ran.process("solve --steps 3 --legend open=0,start=2,door=3 %", cases);
        builder.command().add(1, "-Xmx32m");

        assertThat(builder.start().inputReader().lines().filter("YES"::equals)).hasSize(500_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -j 2 --input-format jsonl   | 1 | {"maze":"
            -j 256 --input-format jsonl | 1 | {"maze":"
            -j 256 --input-format csv   | 2 | 'maze\n"'
            -j 256                      | 3 | 'SD\n\n'
            """)
    void aCaseThatTheHeapCannotHoldIsRefused(String options, int line, String beginning) throws Exception {
        Path cases = Files.writeString(folder.resolve("cases"), beginning + ".".repeat(40_000_000));
        ProcessBuilder builder = Ran.process("longest " + options + " %", cases);
        builder.command().add(1, "-Xmx32m");
        Process run = builder.start();

        assertThat(run.errorReader().readLine()).contains(":" + line + ": ", " is longer than the limit");
        assertThat(run.waitFor()).isEqualTo(2);
    }
}
