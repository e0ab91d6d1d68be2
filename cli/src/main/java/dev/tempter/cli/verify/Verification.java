package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Streams;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.read.Fault;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.batch.Worker;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The verifier. It sends the cases through the pipeline with their results beside them, has a {@link ClaimCheck} judge each
 * line, and sums up what was proved and what was not. Where a case has any number of lines, {@link Lists} pairs them up.
 */
public final class Verification {
    private static final int RECORDS_PER_LOOK = 256;
    private static final List<Finding> FINDINGS = List.of(Finding.values());

    private final ResultReader results;
    private final ClaimCheck check;
    private final @Nullable SecondOpinion second;
    private final int workPerCase;
    private final Findings findings = new Findings();

    // The serial section's own.
    private Claim.Kind kind = Claim.Kind.EITHER;
    private boolean withWalks;
    private boolean formIsKnown;
    private long resultCount;

    public Verification(ResultReader results, @Nullable SecondOpinion second) {
        this.results = results;
        this.second = second;
        this.check = new ClaimCheck(second);
        workPerCase = second == null ? 1 : RECORDS_PER_LOOK;
    }

    /** Checks a line for each case. Prints the faults and the summary; returns the exit status. */
    public int checkLines(Pipeline pipeline, List<Input> inputs, Streams streams) {
        long caseCount = 0;
        for (Input input : inputs) {
            String name = inputs.size() > 1 ? input.name() : Streams.STDIN;
            caseCount += run(
                    pipeline,
                    input,
                    (from, to) -> nextBlock(to, name),
                    delivery -> streams.printVerdict(
                            new String(delivery.bytes(), 0, (int) delivery.length(), UTF_8), Exit.REFUTED));
        }
        for (int surplus = 1; surplus > 0; resultCount += surplus) {
            surplus = results.take(RECORDS_PER_LOOK).size();
        }
        if (caseCount != resultCount) {
            findings.add(Finding.FAULT, 1);
            streams.printVerdict(
                    results.name() + ": " + resultCount + " results for " + caseCount + " cases\n", Exit.REFUTED);
        }
        return findings.sumUp(caseCount, streams);
    }

    /** Likewise for lists of walks; {@code complete} says whether each must hold every walk of its case once. */
    public int checkLists(Pipeline pipeline, List<Input> inputs, Pool pool, boolean complete, Streams streams) {
        if (inputs.size() > 1 && results.format() == Style.Syntax.TEXT && !results.isEmpty()) {
            throw Failure.usage(
                    "lists of walks in text do not say which input a line is for; use --format jsonl or csv");
        }
        return findings.sumUp(
                new Lists(results, check, findings, pool, complete ? second : null, streams).run(pipeline, inputs),
                streams);
    }

    /** Runs tasks on all the cases; returns how many those are, unless a fault keeps some from being read. */
    static long run(Pipeline pipeline, Input cases, ChunkTask.Source tasks, Sink sink) {
        List<Fault> stops = new ArrayList<>();
        Pipeline.End end;
        try {
            end = pipeline.run(cases, tasks, delivery -> {
                sink.accept(delivery);
                delivery.faults().stream()
                        .filter(fault -> fault.caseNumber() == 0
                                || fault.caseNumber() > delivery.resumePoint().answered())
                        .forEach(stops::add);
            });
        } catch (IOException failure) {
            throw Failure.reading(cases.name(), failure);
        }
        if (!stops.isEmpty()) {
            throw Failure.at(stops.get(0).message(cases.name()));
        }
        return end.resumePoint().answered();
    }

    /** The first results that show it fix the question of the whole file, and whether it has walks. */
    private ChunkTask nextBlock(int cases, String input) {
        ResultReader.Block block = results.take(cases);
        resultCount += block.size();
        for (int index = 0;
                index < block.size() && (kind == Claim.Kind.EITHER || (index < RECORDS_PER_LOOK && !formIsKnown));
                index++) {
            try {
                Claim claim = parse(block, index);
                kind = kind == Claim.Kind.EITHER ? claim.kind() : kind;
                withWalks |= claim.hasWalk();
                formIsKnown |= claim.assertsWalk();
            } catch (IllegalArgumentException reportedInItsTurn) {
                // It tells nothing of the file.
            }
        }
        return new Checking(block, input, kind, withWalks);
    }

    private Claim parse(ResultReader.Block block, int index) {
        return results.parse(block, index, results.syntax()::parse);
    }

    private final class Checking implements ChunkTask {
        private final ResultReader.Block block;
        private final String input;
        private final Claim.Kind fileKind;
        private final boolean fileHasWalks;

        Checking(ResultReader.Block block, String input, Claim.Kind fileKind, boolean fileHasWalks) {
            this.input = input;
            this.block = block;
            this.fileKind = fileKind;
            this.fileHasWalks = fileHasWalks;
        }

        @Override
        public long handle(Worker cursor) {
            int[] tally = new int[FINDINGS.size()];
            int work = 0;
            for (; work < RECORDS_PER_LOOK && cursor.index() < cursor.end(); work += workPerCase) {
                if (cursor.index() < block.size()) {
                    judge(cursor, tally);
                }
                cursor.moveTo(cursor.index() + 1);
            }
            for (int finding = 0; finding < tally.length; finding++) {
                findings.add(FINDINGS.get(finding), tally[finding]);
            }
            return work;
        }

        private void judge(Worker cursor, int[] tally) {
            int index = cursor.index();
            try {
                Claim claim = parse(block, index);
                if (claim.kind() != fileKind && claim.kind() != Claim.Kind.EITHER) {
                    throw new IllegalArgumentException(
                            "results of " + fileKind.name().toLowerCase(Locale.ROOT) + " and of "
                                    + claim.kind().name().toLowerCase(Locale.ROOT) + " stand in one file");
                }
                if (fileHasWalks && claim.assertsWalk() && !claim.hasWalk() && block.isUnterminated(index)) {
                    throw new IllegalArgumentException("the line is cut short");
                }
                CaseList cases = cursor.cases();
                claim.origin().require(input, cursor.caseNumber(), cases.label(index));
                Maze maze = cases.isSkipped(index) ? null : cases.maze(index);
                Finding finding = check.check(claim, maze, cases.steps(index));
                if (maze != null && claim.kind() == Claim.Kind.LONGEST && claim.found() >= 0) {
                    tally[check.checkBound(claim, maze).ordinal()]++;
                }
                tally[finding.ordinal()]++;
            } catch (IllegalArgumentException fault) {
                tally[Finding.FAULT.ordinal()]++;
                String line = results.name() + ":" + block.line(index) + ": case " + cursor.caseNumber() + ": "
                        + fault.getMessage() + "\n";
                cursor.output().put(line.getBytes(UTF_8));
            }
        }
    }
}
