package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.cli.output.Progress;
import dev.tempter.cli.output.Reporter;
import dev.tempter.cli.output.RunOptions;
import dev.tempter.cli.output.Share;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.read.Fault;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.PooledSolver;
import dev.tempter.parallel.internal.batch.Worker;
import dev.tempter.parallel.internal.io.Input;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The verifier. It joins the cases with their results, has a {@link ClaimCheck} judge each pair, and sums up. */
public final class Verification {
    /** The lines that tell what a file holds are among its first so many. */
    private static final int TELLING_LINES = 4096;

    /** What a second opinion is charged, in nodes: enough for an idle thread to be looked for after each. */
    private static final int NODES_PER_OPINION = 4096;

    private final ResultReader results;
    private final List<Share> shares;
    private final Streams streams;
    private final PooledSolver solver;
    private final Job job;
    private final Progress progress;
    private final Findings findings;
    private final Join join;
    private final ClaimCheck check;
    private final @Nullable Lists lists;
    private final boolean complete;
    private boolean hasWalks;
    private boolean inputIsBad;

    // The serial section's own.
    private long caseCount;
    private long resultCount;

    /** How much is checked beyond the walks. */
    public enum Depth {
        WALKS,
        RECHECK,
        COMPLETE
    }

    /** Looks at the first results, and refuses those that it cannot check. */
    public Verification(
            ResultReader results,
            List<Source> inputs,
            RunOptions run,
            Depth depth,
            PooledSolver solver,
            Job job,
            Streams streams) {
        this.results = results;
        this.streams = streams;
        this.solver = solver;
        this.job = job;
        shares = run.shard.sharesOf(inputs);
        progress = new Progress(streams, shares, run.progress, false);
        findings = new Findings(streams, progress);
        List<String> names = inputs.stream().map(Source::name).toList();
        // Only a list of walks can be empty and right, and only if no case has one, so that is always checked.
        boolean empty = results.peek().isEmpty();
        complete = depth == Depth.COMPLETE || (empty && results.syntax() == Style.Syntax.TEXT);
        Set<Question> accepted =
                complete ? EnumSet.of(Question.WALKS) : EnumSet.of(Question.SOLVE, Question.LONGEST, Question.WALKS);
        join = new Join(results, accepted, names.size() > 1 ? names : List.of());
        boolean listed = lookAtFirstLines()
                ? join.mayAnswer(Question.WALKS)
                : complete || results.columns().contains("steps");
        if (listed
                && !empty
                && shares.size() > 1
                && (results.syntax() == Style.Syntax.TEXT || Set.copyOf(names).size() < names.size())) {
            throw Failure.usage(
                    "these lists do not say which input a line is for; use --format jsonl or csv, and name each input once");
        }
        lists = listed ? new Lists(join, solver.workers().pool(), findings, !complete) : null;
        check = new ClaimCheck(
                findings,
                complete || depth == Depth.RECHECK ? new SecondOpinion(job.settings(), solver.workers()) : null);
    }

    /** Settles the file's question, and whether it has walks; returns whether any line told something. */
    private boolean lookAtFirstLines() {
        boolean told = false;
        for (Line line :
                results.peek().subList(0, Math.min(TELLING_LINES, results.peek().size()))) {
            try {
                Claim claim = join.read(line);
                told = true;
                hasWalks = claim.hasWalk();
                if (claim.assertsWalk() && claim.questions().size() == 1) {
                    break;
                }
            } catch (IllegalArgumentException reportedInItsTurn) {
                // It tells nothing of the file.
            }
        }
        return told;
    }

    /** Whether the cases must have a T, which those of {@code longest} need not. */
    public boolean needsSteps() {
        return lists != null || !join.mayAnswer(Question.LONGEST);
    }

    /** Prints the faults and the summary; returns the exit status. */
    public int run(Forms forms) {
        for (Share share : shares) {
            Input input = share.source().toInput(streams, forms.recogniser(share.source()));
            Share.Located located = share.locate(input, () -> solver.pipeline(job), true);
            ChunkTask.Source tasks =
                    (cases, from, to, number) -> pair(new Case(input.name(), cases, from, number), to - from);
            try {
                solver.pipeline(job)
                        .run(
                                located.input(),
                                located.start(),
                                tasks,
                                new Reporter(located, this::deliver, progress, true));
            } catch (IOException failure) {
                throw Failure.reading(input.name(), failure);
            }
            if (inputIsBad) {
                return Exit.BAD_INPUT;
            }
        }
        if (lists != null) {
            lists.requireEnd();
        } else {
            resultCount += results.skip(Long.MAX_VALUE);
            if (resultCount != caseCount) {
                findings.printFault(
                        results.source.name() + ": " + resultCount + " results for " + caseCount + " cases");
            }
        }
        return findings.sumUp(caseCount);
    }

    /** A faulty case may have its ERROR, but any other fault of the input ends the check. */
    private void deliver(Delivery delivery) {
        findings.print(new String(delivery.bytes(), 0, (int) delivery.length(), UTF_8), Exit.REFUTED);
        for (Fault fault : delivery.faults()) {
            inputIsBad |= fault.caseNumber() == 0
                    || fault.caseNumber() > delivery.resumePoint().answered();
        }
    }

    private ChunkTask pair(Case first, int count) {
        caseCount += count;
        if (lists != null) {
            return new Join.Pairs<>(
                    first,
                    lists.take(first, count),
                    pairs -> {},
                    (worker, of, list) -> judge(worker, of, null, () -> check.check(list, of, complete)));
        }
        List<Line> lines = results.take(count);
        resultCount += lines.size();
        return new Join.Pairs<>(
                first, lines, this::refuseCounts, (worker, of, line) -> judge(worker, of, line, () -> check(line, of)));
    }

    private void check(Line line, Case of) {
        Claim claim = join.read(line, of);
        Claim.require(line.isEnded() || !hasWalks || claim.hasWalk() || !claim.assertsWalk(), "the line is cut short");
        check.check(claim, of);
    }

    /** The faults are the pipeline's lines, and so come out in order. */
    private long judge(Worker worker, Case of, @Nullable Line line, Runnable judgement) {
        try {
            judgement.run();
        } catch (IllegalArgumentException fault) {
            findings.add(Finding.FAULT);
            String place = line == null ? results.source.name() + ": " : results.placeOf(line);
            worker.output().put((place + "case " + of.number() + ": " + fault.getMessage() + "\n").getBytes(UTF_8));
        }
        worker.moveTo(of.index() + 1);
        return check.second() == null ? 1 : NODES_PER_OPINION;
    }

    /** Text of nothing but numbers is taken for that of {@code longest}, until one of them cannot be the length of a walk. */
    private void refuseCounts(Join.Pairs<Line> pairs) {
        for (int place = 0; place < pairs.results().size() && join.mayAnswer(Question.COUNT); place++) {
            Line line = pairs.results().get(place);
            Maze maze = pairs.first().plus(place).maze();
            long number = line.text().matches("\\d{1,18}") ? Long.parseLong(line.text()) : -1;
            if (maze != null && (number >= maze.openCells() || (number == 0 && !maze.startsAtDoor()))) {
                throw join.refusal(line, EnumSet.of(Question.COUNT));
            }
        }
    }
}
