package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Failure;
import dev.tempter.common.Streams;
import dev.tempter.internal.read.Fault;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.io.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends the cases through the pipeline with their results beside them, and sums up what was proved and what was not. */
public final class Verification {
    private static final int RECORDS_PER_LOOK = 256;
    private static final List<Finding> FINDINGS = List.of(Finding.values());

    private final ResultReader results;
    private final ClaimCheck check;
    private final int workPerCase;
    private final Findings findings = new Findings();

    // The serial section's own.
    private Claim.Kind kind = Claim.Kind.EITHER;
    private boolean withWalks;
    private boolean formIsKnown;
    private long resultCount;

    public Verification(ResultReader results, @Nullable SecondOpinion second) {
        this.results = results;
        this.check = new ClaimCheck(second);
        workPerCase = second == null ? 1 : RECORDS_PER_LOOK;
    }

    /** Prints the faults and the summary; returns the exit status. */
    public int run(Pipeline pipeline, Input cases, Streams streams) throws IOException {
        long caseCount = run(
                pipeline,
                cases,
                this::nextBlock,
                delivery -> streams.print(new String(delivery.bytes(), 0, (int) delivery.length(), UTF_8)));
        for (int surplus = 1; surplus > 0; resultCount += surplus) {
            surplus = results.take(RECORDS_PER_LOOK).size();
        }
        if (caseCount != resultCount) {
            findings.add(Finding.FAULT, 1);
            streams.print(results.name() + ": " + resultCount + " results for " + caseCount + " cases\n");
        }
        return findings.sumUp(caseCount, streams);
    }

    /** Runs tasks on all the cases; returns how many those are, unless a fault keeps some from being read. */
    static long run(Pipeline pipeline, Input cases, ChunkTask.Source tasks, Sink sink) throws IOException {
        List<Fault> stops = new ArrayList<>();
        Pipeline.End end = pipeline.run(cases, tasks, delivery -> {
            sink.accept(delivery);
            delivery.faults().stream()
                    .filter(fault -> fault.caseNumber() == 0
                            || fault.caseNumber() > delivery.resumePoint().answered())
                    .forEach(stops::add);
        });
        if (!stops.isEmpty()) {
            throw Failure.at(stops.get(0).message(cases.name()));
        }
        return end.resumePoint().answered();
    }

    /** The first results that show it fix the question of the whole file, and whether it has walks. */
    private ChunkTask nextBlock(int cases) {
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
        return new Checking(block, kind, withWalks);
    }

    private Claim parse(ResultReader.Block block, int index) {
        return results.parse(block, index, results.syntax()::parse);
    }

    private final class Checking implements ChunkTask {
        private final ResultReader.Block block;
        private final Claim.Kind fileKind;
        private final boolean fileHasWalks;

        Checking(ResultReader.Block block, Claim.Kind fileKind, boolean fileHasWalks) {
            this.block = block;
            this.fileKind = fileKind;
            this.fileHasWalks = fileHasWalks;
        }

        @Override
        public long handle(Cursor cursor) {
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

        private void judge(Cursor cursor, int[] tally) {
            int index = cursor.index();
            try {
                Claim claim = parse(block, index);
                if (claim.kind() != fileKind && claim.kind() != Claim.Kind.EITHER) {
                    throw new IllegalArgumentException("results of solve and of longest stand in one file");
                }
                if (fileHasWalks && claim.assertsWalk() && !claim.hasWalk() && block.isUnterminated(index)) {
                    throw new IllegalArgumentException("the line is cut short");
                }
                Finding finding = check.check(claim, cursor.cases(), index, cursor.caseNumber());
                tally[finding.ordinal()]++;
                tally[Finding.NOT_LONGER.ordinal()] +=
                        finding == Finding.REPLAYED && claim.kind() == Claim.Kind.LONGEST ? 1 : 0;
            } catch (IllegalArgumentException fault) {
                tally[Finding.FAULT.ordinal()]++;
                String line = results.name() + ":" + block.line(index) + ": case " + cursor.caseNumber() + ": "
                        + fault.getMessage() + "\n";
                cursor.output().put(line.getBytes(UTF_8));
            }
        }
    }
}
