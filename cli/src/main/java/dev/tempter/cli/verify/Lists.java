package dev.tempter.cli.verify;

import static java.util.Objects.requireNonNull;

import dev.tempter.Verdict;
import dev.tempter.common.Exit;
import dev.tempter.common.Streams;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Label;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.Worker;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Pairs cases with the lines of {@code walks}, of which each may have any number. The pipeline reads the cases, and the
 * calling thread takes the lines in step with them, a block at a time, while the pool parses and replays each block.
 */
final class Lists {
    private static final int RECORDS_PER_BLOCK = 8192;
    private static final int BYTES_PER_BLOCK = 4 << 20;
    private static final int RECORDS_PER_TASK = 256;

    /** A case, with no maze if it is faulty. */
    private record Case(
            @Nullable Maze maze, int steps, @Nullable Label label) {}

    /** The lines of one case, as far as they are read. */
    private static final class Tally {
        final Repeats repeats = new Repeats();
        long distinct;
        Claim.Word ending = Claim.Word.YES;
    }

    private final ResultReader results;
    private final Pool pool;
    private final ClaimCheck check;
    private final @Nullable SecondOpinion counter;
    private final Streams streams;
    private final Findings findings;
    private final StringBuilder faults = new StringBuilder();

    /** Runs of cases by the number of the first, from when a worker has read them until their turn. */
    private final Map<Long, List<Case>> runs = new ConcurrentHashMap<>();

    // The block in hand: for each record, what it says and what is wrong with it.
    private ResultReader.Block block;
    private final @Nullable Claim[] walks = new Claim[RECORDS_PER_BLOCK];
    private final @Nullable String[] causes = new String[RECORDS_PER_BLOCK];
    private int next;

    private String input = Streams.STDIN;
    private long nextCase;
    private Tally tally = new Tally();

    /** @param counter counts the walks, if every list must hold each of its case once */
    Lists(
            ResultReader results,
            ClaimCheck check,
            Findings findings,
            Pool pool,
            @Nullable SecondOpinion counter,
            Streams streams) {
        this.results = results;
        this.check = check;
        this.findings = findings;
        this.pool = pool;
        this.counter = counter;
        this.streams = streams;
        block = results.take(0);
    }

    /** Prints the faults; returns the number of cases. */
    long run(Pipeline pipeline, List<Input> inputs) {
        long caseCount = 0;
        for (Input cases : inputs) {
            input = inputs.size() > 1 ? cases.name() : Streams.STDIN;
            nextCase = 1;
            caseCount += Verification.run(pipeline, cases, (from, to) -> this::copyCases, delivery -> {
                while (nextCase <= delivery.resumePoint().answered()) {
                    check(requireNonNull(runs.remove(nextCase)));
                }
            });
        }
        for (; hasRecord(); next++) {
            Claim walk = walks[next];
            fault(
                    walk == null
                            ? requireNonNull(causes[next])
                            : "there is no case " + walk.origin().caseNumber());
        }
        printFaults();
        return caseCount;
    }

    private long copyCases(Worker cursor) {
        CaseList cases = cursor.cases();
        List<Case> run = new ArrayList<>();
        for (int index = cursor.index(); index < cursor.end(); index++) {
            run.add(new Case(
                    cases.isSkipped(index) ? null : cases.maze(index), cases.steps(index), cases.label(index)));
        }
        runs.put(cursor.caseNumber(), run);
        cursor.moveTo(cursor.end());
        return run.size();
    }

    /** Takes all the lines of some consecutive cases. */
    private void check(List<Case> run) {
        long first = nextCase;
        long end = first + run.size();
        while (hasRecord() && caseOf(next) < end) {
            int to = next;
            while (to < block.size() && caseOf(to) < end) {
                to++;
            }
            inParallel(next, to, index -> {
                Claim walk = walks[index];
                if (walk != null && walk.origin().caseNumber() >= first) {
                    Case of = run.get((int) (walk.origin().caseNumber() - first));
                    walk.origin().requireCase(walk.origin().caseNumber(), of.label());
                    check.check(walk, of.maze(), of.steps());
                }
            });
            for (; next < to; next++) {
                while (nextCase < caseOf(next)) {
                    endCase(run.get((int) (nextCase - first)));
                }
                count(walks[next], causes[next]);
            }
        }
        while (nextCase < end) {
            endCase(run.get((int) (nextCase - first)));
        }
        printFaults();
    }

    /** A line of a later input comes after every case of this one. */
    private long caseOf(int index) {
        Claim walk = walks[index];
        return walk == null ? 0 : walk.origin().isOf(input) ? walk.origin().caseNumber() : Long.MAX_VALUE;
    }

    private void count(@Nullable Claim walk, @Nullable String cause) {
        if (walk == null || cause != null) {
            fault((walk == null ? "" : "case " + walk.origin().caseNumber() + ": ") + cause);
        } else if (walk.origin().caseNumber() < nextCase) {
            fault("case " + walk.origin().caseNumber() + ": the line comes after those of a later case");
        } else if (walk.verdict() != Claim.Word.YES) {
            tally.ending = walk.verdict();
        } else if (!tally.repeats.add(String.valueOf(walk.walk()))) {
            tally.distinct++;
            findings.add(Finding.REPLAYED, 1);
        } else if (counter != null) {
            fault("case " + walk.origin().caseNumber() + ": the walk is listed twice");
        } else {
            findings.add(Finding.REPLAYED, 1);
            findings.add(Finding.REPEATED, 1);
        }
    }

    private void endCase(Case ended) {
        Maze maze = ended.maze();
        try {
            if (maze == null || tally.ending != Claim.Word.YES) {
                ClaimCheck.requireErrorIf(maze == null, tally.ending);
                if (counter != null && maze != null) {
                    throw new IllegalArgumentException("the list ends in UNKNOWN");
                }
                findings.add(Finding.NO_ANSWER, 1);
            } else {
                findings.add(
                        tally.distinct == 0
                                ? check.confirmNone(maze, ended.steps(), false, "no walk is listed, but there is one")
                                : confirmAll(maze, ended.steps()),
                        1);
            }
        } catch (IllegalArgumentException wrong) {
            findings.add(Finding.FAULT, 1);
            faults.append(results.name() + ": case " + nextCase + ": " + wrong.getMessage() + "\n");
        }
        nextCase++;
        tally = new Tally();
    }

    private Finding confirmAll(Maze maze, int steps) {
        if (counter == null) {
            return Finding.SOME_WALKS;
        }
        Answer.Counts counts = counter.count(maze, steps);
        if (counts.verdict() == Verdict.UNKNOWN) {
            return Finding.UNCONFIRMED;
        }
        if (!counts.total().equals(BigInteger.valueOf(tally.distinct))) {
            throw new IllegalArgumentException(tally.distinct + " walks are listed, but there are " + counts.total());
        }
        return tally.repeats.isExact() ? Finding.ALL_WALKS : Finding.UNCONFIRMED;
    }

    /** Whether a record is left; it is then the next of the block in hand. */
    private boolean hasRecord() {
        if (next == block.size()) {
            printFaults();
            block = results.take(RECORDS_PER_BLOCK, BYTES_PER_BLOCK);
            next = 0;
            Arrays.fill(walks, 0, block.size(), null);
            Arrays.fill(causes, 0, block.size(), null);
            inParallel(0, block.size(), index -> {
                Claim claim = results.parse(block, index, results.syntax()::parse);
                if (claim.kind() != Claim.Kind.WALKS) {
                    throw new IllegalArgumentException("the line is no result of walks");
                }
                walks[index] = claim;
            });
        }
        return next < block.size();
    }

    /** Works on some records of the block, and notes the cause where the work finds one wrong. */
    private void inParallel(int from, int to, IntConsumer work) {
        pool.forEach((to - from + RECORDS_PER_TASK - 1) / RECORDS_PER_TASK, new Meter(Limits.NONE), (task, meter) -> {
            int first = from + task * RECORDS_PER_TASK;
            for (int index = first; index < Math.min(to, first + RECORDS_PER_TASK); index++) {
                try {
                    work.accept(index);
                } catch (IllegalArgumentException wrong) {
                    causes[index] = wrong.getMessage();
                }
            }
        });
    }

    private void fault(String cause) {
        findings.add(Finding.FAULT, 1);
        faults.append(results.name() + ":" + block.line(next) + ": " + cause + "\n");
    }

    private void printFaults() {
        if (!faults.isEmpty()) {
            streams.printVerdict(faults.toString(), Exit.REFUTED);
            faults.setLength(0);
        }
    }
}
