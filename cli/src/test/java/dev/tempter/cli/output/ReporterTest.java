package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.common.Streams;
import dev.tempter.internal.read.Position;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.io.Input;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ReporterTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void aSlowCaseIsNamedOnceWithTheWayOut() {
        Reporter reporter = reporter(false);

        reporter.waitingFor(6, TimeUnit.SECONDS.toNanos(1), "");
        reporter.waitingFor(7, TimeUnit.SECONDS.toNanos(11), "");
        reporter.waitingFor(7, TimeUnit.SECONDS.toNanos(12), "");

        assertThat(err.toString(UTF_8))
                .hasLineCount(1)
                .startsWith("cases.txt: case 7 ")
                .contains("--timeout");
    }

    @Test
    void aSlowCaseGoesUnremarkedUnderATimeLimit() {
        reporter(true).waitingFor(7, TimeUnit.SECONDS.toNanos(11), "");

        assertThat(err.size()).isZero();
    }

    private Reporter reporter(boolean limited) {
        Streams streams = new Streams(
                System.in, OutputStream.nullOutputStream(), new PrintStream(err, true, UTF_8), descriptor -> false);
        return new Reporter(
                new Share.Located(Input.ofBytes("cases.txt", new byte[0]), ResumePoint.START, 0, () -> Position.START),
                delivery -> {},
                new Progress(streams, List.of(), null, false),
                limited);
    }
}
