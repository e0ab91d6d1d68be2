package dev.tempter.bench.jmh;

import dev.tempter.bench.workload.Preset;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.CaseList;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** A pool of puzzles that is shuffled before each iteration, so that the branch predictor cannot learn it. */
final class Puzzles {
    /** The cases that one invocation takes, which hides JMH's own cost. */
    static final int BATCH = 32;

    private static final int CHEAP_POOL = 1 << 16;
    private static final int COSTLY_POOL = 1 << 10;
    private static final long SEED = 1;

    private final Random random = new Random(SEED);
    private final long[] open;
    private final long[] headers;
    private int at;

    Puzzles(String presetName) {
        Preset preset = Preset.valueOf(presetName.toUpperCase(Locale.ROOT));
        CaseList cases = preset.workload(preset.source().isCostly() ? COSTLY_POOL : CHEAP_POOL, SEED)
                .cases();
        open = IntStream.range(0, cases.size()).mapToLong(cases::open).toArray();
        headers = IntStream.range(0, cases.size()).mapToLong(cases::header).toArray();
    }

    void shuffle() {
        for (int last = open.length - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            swap(open, last, other);
            swap(headers, last, other);
        }
    }

    private static void swap(long[] words, int first, int second) {
        long word = words[first];
        words[first] = words[second];
        words[second] = word;
    }

    /** Moves to the next puzzle, round and round. */
    void advance() {
        at = (at + 1) & (open.length - 1);
    }

    long open() {
        return open[at];
    }

    long header() {
        return headers[at];
    }

    Grid grid() {
        return Grid.of(PackedPuzzle.columns(header()));
    }

    long start() {
        return 1L << PackedPuzzle.start(header());
    }

    long door() {
        return 1L << PackedPuzzle.door(header());
    }

    long free() {
        return open() & ~start() & ~door();
    }

    int steps() {
        return PackedPuzzle.steps(header());
    }
}
