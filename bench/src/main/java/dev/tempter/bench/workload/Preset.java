package dev.tempter.bench.workload;

import dev.tempter.internal.decode.Compression;
import dev.tempter.parallel.internal.pool.Pool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;

/** The named kinds of case, from easiest to hardest. */
public enum Preset {
    JUDGE,
    LIVE6,
    LIVE8,
    LIVE12,
    LIVE16,
    EDGE6,
    EDGE8,
    ADVERSARIAL;

    public static Preset named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    public CaseSource source() {
        return switch (this) {
            case JUDGE -> Recipe.square(new Range(2, 6), 30, Recipe.Steps.UNIFORM);
            case LIVE6 -> Recipe.square(Range.of(6), 30, Recipe.Steps.LIVE);
            case LIVE8 -> Recipe.square(Range.of(8), 30, Recipe.Steps.LIVE);
            case LIVE12 -> Recipe.square(Range.of(12), 30, Recipe.Steps.LIVE);
            case LIVE16 -> Recipe.square(Range.of(16), 30, Recipe.Steps.LIVE);
            case EDGE6 -> Recipe.square(Range.of(6), 20, Recipe.Steps.EDGE);
            case EDGE8 -> Recipe.square(Range.of(8), 20, Recipe.Steps.EDGE);
            case ADVERSARIAL -> new WorstCases();
        };
    }

    public Workload workload(int cases, long seed) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            new Generator(source(), seed, Compression.NONE).write(cases, Long.MAX_VALUE, Pool.defaultThreads(), text);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return Workload.of(toString(), text.toByteArray());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
