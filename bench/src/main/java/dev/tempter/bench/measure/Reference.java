package dev.tempter.bench.measure;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.bench.LabException;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Generator;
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
 * A workload with the answers that every pass is checked against. They come from the default rules and, on word boards,
 * from the sweep, so a fault in the search, the split, the pipeline or an experiment shows as a difference.
 *
 * @param verdicts the first letter of each
 * @param nodes what each took, in the JVM that solved them; elsewhere empty
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to box.
public record Reference(Workload workload, byte[] verdicts, long[] nodes) {
    /** How the JVM of any build begins its report of one. */
    static final String WRONG_ANSWER = "wrong answer: ";

    private static final int CASES_PER_TASK = 256;

    /** Solves the workload on all processors. */
    public static Reference of(Workload workload, Limits limits) {
        long[] nodes = new long[workload.size()];
        byte[] verdicts = new byte[workload.size()];
        Settings auto = Settings.DEFAULT.withLimits(limits);
        IntStream.rangeClosed(0, workload.size() / CASES_PER_TASK).parallel().forEach(task -> {
            Policy word = new Policy(auto.withEngine(Engine.SWEEP), Workers.ALONE);
            Policy wide = new Policy(auto, Workers.ALONE);
            int end = Math.min(workload.size(), (task + 1) * CASES_PER_TASK);
            for (int index = task * CASES_PER_TASK; index < end; index++) {
                Policy policy = workload.cases().isWord(index) ? word : wide;
                verdicts[index] = letter(workload.solve(index, policy).verdict());
                nodes[index] = policy.meter().nodes();
            }
        });
        return new Reference(workload, verdicts, nodes);
    }

    /** The case with this verdict that took the most nodes. */
    public Optional<Workload> hardest(Verdict verdict) {
        return IntStream.range(0, verdicts.length)
                .filter(index -> verdicts[index] == letter(verdict))
                .boxed()
                .max(Comparator.comparingLong(index -> nodes[index]))
                .map(workload::only);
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

    /** Returns how many of a variant's answers are unknown. If one is wrong, throws a command that repeats it. */
    int check(byte[] answers, Variant variant) {
        if (answers.length != verdicts.length) {
            throw wrong(answers.length + " answers came for " + verdicts.length + " cases");
        }
        int unknown = 0;
        for (int index = 0; index < verdicts.length; index++) {
            if (answers[index] == 'U') {
                unknown++;
            } else if (answers[index] != verdicts[index] && verdicts[index] != 'U') {
                throw wrong("case " + (index + 1) + " should be " + (verdicts[index] == 'Y' ? "YES" : "NO")
                        + ". To repeat it:\ntempter solve "
                        + variant.withLimits(0, 0).options() + " <<END\n"
                        + workload.caseText(index) + Generator.TERMINATOR + "END");
            }
        }
        return unknown;
    }

    private static LabException wrong(String how) {
        return new LabException(LabException.Kind.WRONG_ANSWER, WRONG_ANSWER + how);
    }

    /** A checksum of the verdicts, if all are known. */
    @Nullable
    String checksum() {
        CRC32 sum = new CRC32();
        sum.update(verdicts);
        boolean whole = IntStream.range(0, verdicts.length).noneMatch(index -> verdicts[index] == 'U');
        return whole ? HexFormat.of().toHexDigits((int) sum.getValue()) : null;
    }
}
