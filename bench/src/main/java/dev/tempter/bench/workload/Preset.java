package dev.tempter.bench.workload;

import dev.tempter.internal.decode.Compression;
import dev.tempter.parallel.internal.pool.Pool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The named kinds of case, from easiest to hardest. */
@SuppressWarnings("ImmutableEnumChecker") // A recipe is a record of numbers.
public enum Preset {
    JUDGE(Recipe.square(new Range(2, 6), 30, Recipe.Steps.UNIFORM)),
    LIVE6(Recipe.square(Range.of(6), 30, Recipe.Steps.LIVE)),
    LIVE8(Recipe.square(Range.of(8), 30, Recipe.Steps.LIVE)),
    LIVE12(Recipe.square(Range.of(12), 30, Recipe.Steps.LIVE)),
    LIVE16(Recipe.square(Range.of(16), 30, Recipe.Steps.LIVE)),
    EDGE6(Recipe.square(Range.of(6), 20, Recipe.Steps.EDGE)),
    EDGE8(Recipe.square(Range.of(8), 20, Recipe.Steps.EDGE)),
    ADVERSARIAL(null);

    private final @Nullable Recipe recipe;

    Preset(@Nullable Recipe recipe) {
        this.recipe = recipe;
    }

    public static Preset named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    public CaseSource source() {
        return recipe != null ? recipe : new WorstCases();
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
