package dev.tempter.bench.measure;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Makes passes over a workload in one of the ways that {@link Variant.Mode} lists. */
interface Probe extends AutoCloseable {
    static Probe of(Variant variant) {
        return switch (variant.mode()) {
            case BATCH -> new BatchProbe(variant, new Endpoints.Files());
            case PIPE -> new BatchProbe(variant, new Endpoints.Pipes());
            case SINGLE -> new SingleProbe(variant);
            case TEXTBOOK -> new OfTextbook();
        };
    }

    /** Answers every case; returns the nanoseconds that count. */
    long pass(Workload workload) throws IOException;

    /** The first letter of each answer of the last pass. */
    byte[] answers() throws IOException;

    /** Forgets the warm-up. */
    default void startCounting() {}

    /** What was counted since then, over so many passes. */
    default Map<String, Double> metrics(int passes) {
        return Map.of();
    }

    /** The cases of the last pass, if they were timed one by one. */
    default List<CaseCost> costs() {
        return List.of();
    }

    @Override
    default void close() {}

    /** Runs the contest solution from text to text. */
    final class OfTextbook implements Probe {
        private byte[] lines = new byte[0];

        @Override
        public long pass(Workload workload) throws IOException {
            long begun = System.nanoTime();
            lines = Textbook.answerAll(new ByteArrayInputStream(workload.text()))
                    .getBytes(US_ASCII);
            return System.nanoTime() - begun;
        }

        @Override
        public byte[] answers() {
            return Reference.letters(lines, lines.length);
        }
    }
}
