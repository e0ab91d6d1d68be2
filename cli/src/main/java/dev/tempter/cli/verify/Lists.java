package dev.tempter.cli.verify;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Folds the lines of {@code walks} into one for each case, which the {@link Join} then pairs like any other: NO for no
 * line, YES for walks, or else the word that ends the list early. A list
 * may be far larger than the memory, so it is taken a block at a time, and all threads parse and replay each block.
 */
final class Lists {
    private static final int LINES_PER_TASK = 256;

    private final Join join;
    private final ParallelFor threads;
    private final Findings findings;
    private final boolean mayRepeat;

    // The block in hand: for each line, what it says and what is wrong with it.
    private List<Line> block = List.of();
    private @Nullable Claim[] claims = {};
    private @Nullable String[] causes = {};
    private int next;

    // The list in hand.
    private Claim.Word verdict = Claim.Word.NO;
    private long distinct;
    private Repeats repeats = new Repeats();

    Lists(Join join, ParallelFor threads, Findings findings, boolean mayRepeat) {
        this.join = join;
        this.threads = threads;
        this.findings = findings;
        this.mayRepeat = mayRepeat;
    }

    /** Takes all the lines of some consecutive cases, and prints the faults in them. */
    List<Line> take(Case first, int count) {
        List<Line> lists = new ArrayList<>();
        long end = first.number() + count;
        while (hasLine() && caseOf(next, first) < end) {
            int to = next;
            while (to < block.size() && caseOf(to, first) < end) {
                to++;
            }
            inParallel(next, to, index -> replay(claims[index], first));
            for (; next < to; next++) {
                endLists(lists, caseOf(next, first) - first.number());
                fold(first.number() + lists.size());
            }
        }
        endLists(lists, count);
        return lists;
    }

    /** After the last case. */
    void end() {
        if (hasLine()) {
            fault(Objects.requireNonNullElse(causes[next], "there is no such case"));
        }
    }

    /** A line of another input comes after every case of this one. */
    private long caseOf(int index, Case first) {
        Claim claim = claims[index];
        return claim == null ? 0 : join.isOf(claim, first.input()) ? claim.caseNumber() : Long.MAX_VALUE;
    }

    private void replay(@Nullable Claim claim, Case first) {
        if (claim != null && claim.caseNumber() >= first.number()) {
            Case of = first.plus((int) (claim.caseNumber() - first.number()));
            join.requireOrigin(claim, of);
            Maze maze = of.mazeFor(claim.verdict());
            Claim.require(claim.verdict() != Claim.Word.NO, "a list has no line for NO");
            if (maze != null) {
                claim.replay(maze, of.steps());
            }
        }
    }

    private void endLists(List<Line> lists, long count) {
        while (lists.size() < count) {
            String walks = repeats.isExact() ? Long.toString(distinct) : "";
            lists.add(new Line(new byte[0], 0, 0, 0, true, new Claim(verdict, Grammar.OF_WALKS, -1, -1, walks, null)));
            verdict = Claim.Word.NO;
            distinct = 0;
            repeats = new Repeats();
        }
    }

    private void fold(long caseInHand) {
        Claim claim = claims[next];
        if (claim == null || causes[next] != null || claim.caseNumber() < caseInHand) {
            fault(Objects.requireNonNullElse(causes[next], "the line comes after those of a later case"));
            return;
        }
        verdict = verdict == Claim.Word.NO || !claim.isDecided() ? claim.verdict() : verdict;
        if (claim.isDecided()) {
            findings.add(Finding.REPLAYED);
            if (!repeats.add(String.valueOf(claim.walk()))) {
                distinct++;
            } else if (mayRepeat) {
                findings.add(Finding.REPEATED);
            } else {
                fault("the walk is listed twice");
            }
        }
    }

    private void fault(String cause) {
        Claim claim = claims[next];
        String about = claim == null ? "" : "case " + claim.caseNumber() + ": ";
        findings.printFault(join.results.placeOf(block.get(next)) + about + cause);
    }

    /** Whether a line is left; it is then the next of the block in hand. */
    private boolean hasLine() {
        if (next == block.size()) {
            block = join.results.take(join.results.peek().size());
            claims = new Claim[block.size()];
            causes = new String[block.size()];
            next = 0;
            inParallel(0, block.size(), index -> claims[index] = join.read(block.get(index)));
        }
        return next < block.size();
    }

    /** Works on some lines of the block, and notes the cause where the work finds one wrong. */
    private void inParallel(int from, int to, IntConsumer work) {
        threads.forEach((to - from + LINES_PER_TASK - 1) / LINES_PER_TASK, new Meter(Limits.NONE), (task, meter) -> {
            int first = from + task * LINES_PER_TASK;
            for (int index = first; index < Math.min(to, first + LINES_PER_TASK); index++) {
                try {
                    work.accept(index);
                } catch (IllegalArgumentException wrong) {
                    causes[index] = wrong.getMessage();
                }
            }
        });
    }
}
