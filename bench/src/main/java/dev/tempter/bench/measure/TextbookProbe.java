package dev.tempter.bench.measure;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.bench.baseline.Textbook;
import dev.tempter.bench.workload.Workload;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** Runs the contest solution from text to text. */
final class TextbookProbe implements Probe {
    private byte[] lines = new byte[0];

    @Override
    public long pass(Workload workload) throws IOException {
        long begun = System.nanoTime();
        lines = Textbook.answerAll(new ByteArrayInputStream(workload.text())).getBytes(US_ASCII);
        return System.nanoTime() - begun;
    }

    @Override
    public byte[] answers() {
        return Reference.letters(lines, lines.length);
    }
}
