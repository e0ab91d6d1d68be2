package dev.tempter.cli.verify;

import static dev.tempter.common.Failure.refuseIf;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.Verdict;
import dev.tempter.common.Source;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.Worker;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The verifier. It judges each case's result, on any thread, and notes what that proved. */
public final class Verification extends Join {
    private static final Set<Question> CHECKED = EnumSet.of(Question.SOLVE, Question.LONGEST, Question.WALKS);

    /** What a second opinion is charged, in nodes: enough for an idle thread to be looked for after each. */
    private static final int NODES_PER_OPINION = 4096;

    private final Findings findings;
    private final boolean complete;
    private final boolean hasWalks;
    private final @Nullable Lists lists;

    private final SecondOpinion second;

    /** False if only walks are checked. */
    private final boolean recheck;

    /**
     * What is checked beyond the walks.
     *
     * @param complete that lists hold every walk once, which takes a recheck too
     */
    public record Depth(boolean recheck, boolean complete, SecondOpinion second) {}

    /** Looks at the first results, and refuses those that it cannot check. */
    public Verification(ResultReader results, List<Source> inputs, Depth depth, Findings findings) {
        super(results, depth.complete ? EnumSet.of(Question.WALKS) : CHECKED, inputs.size() > 1 ? inputs : List.of());
        this.findings = findings;
        boolean text = results.syntax == Style.Syntax.TEXT;
        boolean empty = results.peek().isEmpty();
        // Only a list of walks can be empty and right, and only if no case has one, so that is always checked.
        complete = depth.complete || (empty && text);
        recheck = depth.recheck || complete;
        second = depth.second;
        hasWalks = firstLinesHaveWalks();
        boolean listed = complete
                || results.columns.contains("steps")
                || (mayAnswer(Question.WALKS) && !mayAnswer(Question.SOLVE));
        lists = listed ? new Lists(this, second.workers, findings, !complete) : null;
        boolean unnamed = listed
                && !empty
                && inputs.size() > (text ? 1 : Set.copyOf(inputs).size());
        refuseIf(unnamed, "lists of several inputs must name them: use --format jsonl or csv, and each input once");
    }

    /** They also settle the file's question. */
    private boolean firstLinesHaveWalks() {
        for (Line line : results.peek()) {
            try {
                Claim claim = read(line);
                if (claim.assertsWalk() && !mayAnswer(Question.LENGTHS)) {
                    return claim.hasWalk();
                }
            } catch (IllegalArgumentException reportedInItsTurn) {
                // It tells nothing of the file.
            }
        }
        return false;
    }

    /** Whether the cases must have a T, which those of {@code longest} need not. */
    public boolean needsSteps() {
        return lists != null || !mayAnswer(Question.LONGEST);
    }

    @Override
    List<Line> take(Case first, int count) {
        return lists != null ? lists.take(first, count) : results.take(count);
    }

    /** Text of nothing but numbers is taken for that of {@code longest}, until one of them cannot be the length of a walk. */
    @Override
    void survey(Case first, List<Line> lines) {
        for (int place = 0; place < lines.size() && mayAnswer(Question.COUNT); place++) {
            String text = lines.get(place).text();
            Maze maze = first.plus(place).maze();
            long number = Grammar.isNumber(text) ? Long.parseLong(text) : -1;
            if (maze != null && (number >= maze.openCells() || (number == 0 && !maze.startsAtDoor()))) {
                throw refusal(lines.get(place), EnumSet.of(Question.COUNT));
            }
        }
    }

    /** The faults are the pipeline's lines, and so come out in order. */
    @Override
    long handle(Worker worker, Case of, Line line) {
        try {
            Claim claim = read(line, of);
            boolean lostWalk = hasWalks && claim.assertsWalk() && !claim.hasWalk();
            Claim.require(line.isEnded() || !lostWalk, "the line is cut short");
            Maze maze = of.mazeFor(claim.verdict());
            findings.add(maze == null ? Finding.ERROR : judge(claim, maze, of.steps()));
        } catch (IllegalArgumentException fault) {
            findings.add(Finding.FAULT);
            String report = results.placeOf(line) + "case " + of.number() + ": " + fault.getMessage() + "\n";
            worker.output().put(report.getBytes(UTF_8));
        }
        worker.moveTo(of.index() + 1);
        return recheck ? NODES_PER_OPINION : 1;
    }

    private Finding judge(Claim claim, Maze maze, int caseSteps) {
        if (lists != null && claim.verdict() == Claim.Word.YES) {
            return complete ? confirmAll(claim, second.usual().count(maze, caseSteps)) : Finding.SOME_WALKS;
        }
        boolean proved = claim.replay(maze, caseSteps);
        if (claim.isLongest() && claim.found() >= 0) {
            int longer = PackedPuzzle.clampSteps(claim.bound() + 1);
            findings.add(recheck ? confirmNone(maze, longer, true) : Finding.NOT_LONGER);
        }
        int steps = claim.isLongest() ? PackedPuzzle.clampSteps(Math.max(0, claim.found())) : caseSteps;
        if (claim.verdict() == Claim.Word.YES) {
            return proved ? Finding.REPLAYED : recheck ? findWalk(maze, steps) : Finding.BARE_YES;
        }
        if (claim.verdict() == Claim.Word.NO) {
            return recheck ? confirmNone(maze, steps, claim.isLongest()) : Finding.BARE_NO;
        }
        Claim.require(!complete, "the list ends in UNKNOWN");
        if (proved) {
            findings.add(Finding.REPLAYED);
        }
        return Finding.UNKNOWN;
    }

    private Finding confirmNone(Maze maze, int steps, boolean orMore) {
        Finding finding = second.confirmNone(maze, steps, orMore);
        if (finding != null) {
            return finding;
        }
        String none = lists != null ? "no walk is listed, but there is one" : "the result is NO, but there is a walk";
        throw new IllegalArgumentException(
                orMore && steps > 0 ? "there is a walk of more than " + (steps - 1) + " steps" : none);
    }

    private Finding findWalk(Maze maze, int steps) {
        Verdict verdict = second.usual().solve(maze, steps, true).verdict();
        if (verdict == Verdict.UNKNOWN) {
            return Finding.UNCONFIRMED;
        }
        Claim.require(verdict == Verdict.YES, "the result has a walk of " + steps + " steps, but there is none");
        Claim.replay(maze, steps, second.usual().walk().moves(maze.columns()));
        return Finding.WALK_FOUND;
    }

    private static Finding confirmAll(Claim list, Answer.Counts counts) {
        if (counts.verdict() == Verdict.UNKNOWN || list.value().isEmpty()) {
            return Finding.UNCONFIRMED;
        }
        String all = counts.total().toString();
        Claim.require(all.equals(list.value()), list.value() + " walks are listed, but there are " + all);
        return Finding.ALL_WALKS;
    }

    /** After the last case: prints the summary, and returns the exit status. */
    public int sumUp() {
        long resultCount = dealt + (lists == null ? results.skip(Long.MAX_VALUE) : 0);
        if (lists != null) {
            lists.end();
        } else if (resultCount != caseCount) {
            findings.printFault(results.source.name() + ": " + resultCount + " results for " + caseCount + " cases");
        }
        return findings.sumUp(caseCount);
    }
}
