package dev.tempter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.tempter.parallel.internal.split.TraceFile;
import dev.tempter.testing.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitOptionsTest {
    private static final String SEALED = "6 6 22\nS.....\n......\n......\n......\n.....X\n....XD\n";
    private static final String SPLIT = "solve --engine split --rules parity,manhattan ";

    @TempDir
    Path folder;

    /** Each of these is sure to race. On several threads, a head start may finish before another is seen to be idle. */
    @ParameterizedTest
    @ValueSource(strings = {"static -j 1", "steal -j 1", "static -j 4 --split-depth 3", "steal -j 4 --split-depth 3"})
    void aTraceHoldsEveryNodeThatTheStatisticsCount(String schedule) throws IOException {
        Path file = folder.resolve("trace.json");

        Ran ran = Ran.piped(SEALED, SPLIT + "--stats --trace % --schedule " + schedule, file);

        ran.ended(0, "NO\n", "k = ", "tasks", "steals", "idle", "repeated", "speculative");
        assertTraceHasTheNodesOf(ran, file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"static", "steal"})
    void aTraceHoldsEveryNodeWhereverTheHeadStartEnds(String schedule) throws IOException {
        Path file = folder.resolve("trace.json");

        Ran ran = Ran.piped(SEALED, SPLIT + "-j 4 --stats --trace % --schedule " + schedule, file);

        ran.ended(0, "NO\n", "cases split");
        assertTraceHasTheNodesOf(ran, file);
    }

    private static void assertTraceHasTheNodesOf(Ran ran, Path file) throws IOException {
        long nodes = new Gson()
                .fromJson(Files.readString(file), TraceFile.class).traceEvents().stream()
                        .filter(event -> event.ph().equals("X"))
                        .mapToLong(event -> ((Number) event.args().get("nodes")).longValue())
                        .sum();
        assertThat(ran.err()).containsPattern(String.format(Locale.ROOT, "nodes +%,d ", nodes));
    }

    @Test
    void mistakesAreRefusedBeforeAnyWork() throws IOException {
        Path input = Files.writeString(folder.resolve("in.txt"), SEALED);

        Ran.tempter("solve --schedule magic %", input).ended(2, "", "no schedule is called 'magic'", "static");
        Ran.tempter("solve --engine sweep --schedule static %", input).ended(2, "", "never splits");
        Ran.tempter("solve --trace % %", input, input).ended(2, "", "would overwrite the input");
        Ran.tempter("solve --trace % %", folder.resolve("absent/t.json"), input).ended(2, "", "cannot write");
    }

    @Test
    void anEmptyTraceIsExplained() {
        Ran.piped(SEALED, "solve --trace %", folder.resolve("t.json")).ended(0, "NO\n", "no case was split");
    }

    @Test
    void anExperimentThatAWideBoardIgnoresDrawsANote() {
        Ran.piped(Board.empty(9, 9).text(20), "solve --engine backwards").ended(0, "YES\n", "note: backwards");
        assertThat(Ran.piped(SEALED + Samples.END, "solve --engine backwards")).isEqualTo(Ran.ok("NO\n"));
    }
}
