package dev.tempter.bench.measure;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The answers that every pass is checked against. They come from the default rules and, on word boards, from the sweep,
 * so a fault in the search, the split, the pipeline or an experiment shows as a difference.
 */
public final class Reference {
    private static final int CASES_PER_TASK = 256;

    /** The first letter of each verdict. */
    private final byte[] verdicts;

    private final long[] nodes;

    private Reference(int cases) {
        verdicts = new byte[cases];
        nodes = new long[cases];
    }

    public static Reference of(Workload workload, Limits limits) {
        Reference reference = new Reference(workload.size());
        Settings auto = Settings.DEFAULT.withLimits(limits);
        IntStream.rangeClosed(0, workload.size() / CASES_PER_TASK).parallel().forEach(task -> {
            Policy word = new Policy(auto.withEngine(Engine.SWEEP), Workers.ALONE);
            Policy wide = new Policy(auto, Workers.ALONE);
            int end = Math.min(workload.size(), (task + 1) * CASES_PER_TASK);
            for (int index = task * CASES_PER_TASK; index < end; index++) {
                Policy policy = workload.cases().isWord(index) ? word : wide;
                reference.verdicts[index] = letter(workload.solve(index, policy).verdict());
                reference.nodes[index] = policy.meter().nodes();
            }
        });
        return reference;
    }

    static byte letter(Verdict verdict) {
        return (byte) verdict.name().charAt(0);
    }

    /** The first letter of each line. */
    static byte[] letters(byte[] lines, int length) {
        byte[] letters = new byte[length];
        int count = 0;
        for (int at = 0; at < length; at++) {
            if (at == 0 || lines[at - 1] == '\n') {
                letters[count++] = lines[at];
            }
        }
        return Arrays.copyOf(letters, count);
    }

    /** Returns how many answers are unknown; throws if any contradicts its expected one. */
    static int check(byte[] expected, byte[] answers) {
        if (answers.length != expected.length) {
            throw new WrongAnswer(
                    WrongAnswer.WORDS + answers.length + " answers came for " + expected.length + " cases");
        }
        int unknown = 0;
        for (int index = 0; index < expected.length; index++) {
            if (answers[index] == 'U') {
                unknown++;
            } else if (answers[index] != expected[index] && expected[index] != 'U') {
                throw new WrongAnswer(WrongAnswer.WORDS + "case " + (index + 1) + " should be "
                        + (expected[index] == 'Y' ? "YES" : "NO"));
            }
        }
        return unknown;
    }

    /** A checksum of the verdicts, if all are known. */
    @Nullable
    String checksum() {
        CRC32 sum = new CRC32();
        sum.update(verdicts);
        boolean whole = IntStream.range(0, verdicts.length).noneMatch(index -> verdicts[index] == 'U');
        return whole ? HexFormat.of().toHexDigits((int) sum.getValue()) : null;
    }

    byte[] verdicts() {
        return verdicts;
    }

    /** The index of the case with this verdict that took the most nodes. */
    public Optional<Integer> hardest(Verdict verdict) {
        return IntStream.range(0, verdicts.length)
                .filter(index -> verdicts[index] == letter(verdict))
                .boxed()
                .max(Comparator.comparingLong(index -> nodes[index]));
    }

    /** A pass disagreed with the reference, so its time means nothing. */
    public static final class WrongAnswer extends RuntimeException {
        static final String WORDS = "wrong answer: ";

        private static final long serialVersionUID = 1;

        WrongAnswer(String message) {
            super(message);
        }
    }
}
