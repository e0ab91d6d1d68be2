package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.frontend.Exit;
import dev.tempter.frontend.Failure;
import dev.tempter.frontend.Streams;
import dev.tempter.internal.text.Fault;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.input.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends the cases through the pipeline with their results beside them, and sums up what was proved and what was not. */
public final class Verification {
    private static final int RECORDS_PER_LOOK = 256;

    private final ResultReader results;
    private final ClaimCheck check;
    private final int workPerCase;
    private final LongAdder[] findings =
            Stream.generate(LongAdder::new).limit(Finding.values().length).toArray(LongAdder[]::new);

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
        List<Fault> stops = new ArrayList<>();
        Pipeline.End end = pipeline.run(cases, this::nextBlock, delivery -> {
            streams.print(new String(delivery.bytes(), 0, (int) delivery.length(), UTF_8));
            delivery.faults().stream()
                    .filter(fault -> fault.caseNumber() == 0
                            || fault.caseNumber() > delivery.resumePoint().answered())
                    .forEach(stops::add);
        });
        if (!stops.isEmpty()) {
            throw Failure.at(stops.get(0).message(cases.name()));
        }
        for (int surplus = 1; surplus > 0; resultCount += surplus) {
            surplus = results.take(RECORDS_PER_LOOK).size();
        }
        long caseCount = end.resumePoint().answered();
        if (caseCount != resultCount) {
            count(Finding.FAULT).increment();
            streams.print(results.name() + ": " + resultCount + " results for " + caseCount + " cases\n");
        }
        return sumUp(caseCount, streams);
    }

    private int sumUp(long cases, Streams streams) {
        streams.print(String.format(Locale.ROOT, "%,12d  cases\n", cases));
        for (Finding finding : Finding.values()) {
            if (count(finding).sum() > 0 || finding == Finding.FAULT) {
                streams.print(
                        String.format(Locale.ROOT, "%,12d  %s\n", count(finding).sum(), finding.summary));
            }
        }
        if (count(Finding.FAULT).sum() > 0) {
            return Exit.REFUTED;
        }
        return count(Finding.UNCONFIRMED).sum() > 0 ? Exit.UNKNOWN : Exit.OK;
    }

    private LongAdder count(Finding finding) {
        return findings[finding.ordinal()];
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
        try {
            return results.syntax().parse(block.record(index));
        } catch (ClaimSyntax.LaterVersion unknown) {
            throw Failure.at(results.name() + ":" + block.line(index) + ": " + unknown.getMessage());
        }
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
            int[] tally = new int[findings.length];
            int work = 0;
            for (; work < RECORDS_PER_LOOK && cursor.index() < cursor.end(); work += workPerCase) {
                if (cursor.index() < block.size()) {
                    judge(cursor, tally);
                }
                cursor.moveTo(cursor.index() + 1);
            }
            for (int finding = 0; finding < tally.length; finding++) {
                findings[finding].add(tally[finding]);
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
