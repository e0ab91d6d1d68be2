package dev.tempter.cli.verify;

import static java.util.Objects.requireNonNull;

import dev.tempter.Verdict;
import dev.tempter.common.Streams;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.read.CaseList;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks the output of {@code walks}, where a case may have any number of lines. The pipeline reads the cases, and the
 * calling thread takes the lines in step with them, a block at a time, while the pool parses and replays each block.
 */
public final class ListVerification {
    private static final int RECORDS_PER_BLOCK = 8192;
    private static final int BYTES_PER_BLOCK = 4 << 20;
    private static final int RECORDS_PER_TASK = 256;

    /** A case, with no maze if it is faulty. */
    private record Case(@Nullable Maze maze, int steps) {}

    /** The lines of one case, as far as they are read. */
    private static final class Tally {
        final Repeats repeats = new Repeats();
        long distinct;
        Claim.Word ending = Claim.Word.YES;
    }

    private final ResultReader results;
    private final Pool pool;
    private final @Nullable SecondOpinion second;
    private final boolean complete;
    private final Streams streams;
    private final Findings findings = new Findings();
    private final StringBuilder faults = new StringBuilder();

    /** Runs of cases by the number of the first, from when a worker has read them until their turn. */
    private final Map<Long, List<Case>> runs = new ConcurrentHashMap<>();

    // The block in hand: for each record, what it says and what is wrong with it.
    private ResultReader.Block block;
    private final @Nullable ListedWalk[] walks = new ListedWalk[RECORDS_PER_BLOCK];
    private final @Nullable String[] causes = new String[RECORDS_PER_BLOCK];
    private int next;

    private long nextCase = 1;
    private Tally tally = new Tally();

    /**
     * Checks nothing yet.
     *
     * @param second decides the cases that have no walk, and counts those of the others if they must be complete
     * @param complete whether every list must hold each walk of its case once
     */
    public ListVerification(
            ResultReader results, Pool pool, @Nullable SecondOpinion second, boolean complete, Streams streams) {
        this.results = results;
        this.pool = pool;
        this.second = second;
        this.complete = complete;
        this.streams = streams;
        block = results.take(0);
    }

    /** Prints the faults and the summary; returns the exit status. */
    public int run(Pipeline pipeline, Input cases) throws IOException {
        long caseCount = Verification.run(pipeline, cases, size -> this::copyCases, delivery -> {
            while (nextCase <= delivery.resumePoint().answered()) {
                check(requireNonNull(runs.remove(nextCase)));
            }
        });
        for (; hasRecord(); next++) {
            ListedWalk walk = walks[next];
            fault(walk == null ? requireNonNull(causes[next]) : "there is no case " + walk.caseNumber());
        }
        printFaults();
        return findings.sumUp(caseCount, streams);
    }

    private long copyCases(ChunkTask.Cursor cursor) {
        CaseList cases = cursor.cases();
        List<Case> run = new ArrayList<>();
        for (int index = cursor.index(); index < cursor.end(); index++) {
            run.add(new Case(cases.isSkipped(index) ? null : cases.maze(index), cases.steps(index)));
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
                ListedWalk walk = walks[index];
                if (walk != null && walk.caseNumber() >= first) {
                    replay(walk, run.get((int) (walk.caseNumber() - first)));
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

    private long caseOf(int index) {
        ListedWalk walk = walks[index];
        return walk == null ? 0 : walk.caseNumber();
    }

    private static void replay(ListedWalk walk, Case of) {
        Maze maze = of.maze();
        ClaimCheck.requireErrorIf(maze == null, walk.verdict());
        if (maze != null && walk.verdict() == Claim.Word.YES) {
            ClaimCheck.replay(maze, of.steps(), walk.moves());
            if (walk.steps() >= 0 && walk.steps() != of.steps()) {
                throw new IllegalArgumentException("the record states " + walk.steps() + " steps, not " + of.steps());
            }
        }
    }

    private void count(@Nullable ListedWalk walk, @Nullable String cause) {
        if (walk == null || cause != null) {
            fault((walk == null ? "" : "case " + walk.caseNumber() + ": ") + cause);
        } else if (walk.caseNumber() < nextCase) {
            fault("case " + walk.caseNumber() + ": the line comes after those of a later case");
        } else if (walk.verdict() != Claim.Word.YES) {
            tally.ending = walk.verdict();
        } else if (!tally.repeats.add(walk.moves())) {
            tally.distinct++;
            findings.add(Finding.REPLAYED, 1);
        } else if (complete) {
            fault("case " + walk.caseNumber() + ": the walk is listed twice");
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
                if (complete && maze != null) {
                    throw new IllegalArgumentException("the list ends in UNKNOWN");
                }
                findings.add(Finding.NO_ANSWER, 1);
            } else {
                findings.add(
                        tally.distinct == 0 ? confirmNone(maze, ended.steps()) : confirmAll(maze, ended.steps()), 1);
            }
        } catch (IllegalArgumentException wrong) {
            findings.add(Finding.FAULT, 1);
            faults.append(results.name() + ": case " + nextCase + ": " + wrong.getMessage() + "\n");
        }
        nextCase++;
        tally = new Tally();
    }

    private Finding confirmNone(Maze maze, int steps) {
        if (second == null) {
            return Finding.BARE_NO;
        }
        Verdict verdict = second.recheck(maze, steps, "");
        if (verdict == Verdict.YES) {
            throw new IllegalArgumentException("no walk is listed, but a different engine finds one");
        }
        return verdict == Verdict.NO ? Finding.CONFIRMED : Finding.UNCONFIRMED;
    }

    private Finding confirmAll(Maze maze, int steps) {
        if (second == null || !complete) {
            return Finding.SOME_WALKS;
        }
        Answer.Counts counts = second.count(maze, steps);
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
            inParallel(
                    0, block.size(), index -> walks[index] = results.parse(block, index, results.syntax()::parseWalk));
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
            streams.print(faults.toString());
            faults.setLength(0);
        }
    }
}
