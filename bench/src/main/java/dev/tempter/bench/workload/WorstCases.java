package dev.tempter.bench.workload;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Puzzle;
import dev.tempter.bench.Resources;
import java.util.List;

/** Draws at random from the worst finds of the {@link Hunt}. */
final class WorstCases implements CaseSource {
    private final List<byte[]> finds = Puzzle.parseAll(Resources.text(WorstCases.class, "worst.txt")).stream()
            .map(puzzle -> puzzle.toString().getBytes(US_ASCII))
            .toList();

    @Override
    public Pen pen(long seed) {
        Dice dice = new Dice();
        return (index, text, at) -> {
            dice.restart(seed, index);
            byte[] find = finds.get(dice.below(finds.size()));
            System.arraycopy(find, 0, text, at, find.length);
            return at + find.length;
        };
    }

    @Override
    public int maxCaseBytes() {
        return finds.stream().mapToInt(find -> find.length).max().orElseThrow();
    }
}
