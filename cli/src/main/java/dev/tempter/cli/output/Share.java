package dev.tempter.cli.output;

import static java.util.Objects.requireNonNull;

import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.internal.decode.CorruptInputException;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Phase;
import dev.tempter.internal.read.Position;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.io.RandomText;
import dev.tempter.parallel.internal.io.SureCuts;
import dev.tempter.parallel.internal.io.Text;
import dev.tempter.parallel.internal.pool.Pool;
import java.io.IOException;
import java.util.function.Supplier;

/**
 * The part of an input that a run answers, given in bytes of its source. Where a case can be found for certain near an
 * offset, the part begins there. Otherwise the cases are counted, and it has the same share of them as of the bytes.
 */
public record Share(Source source, long from, long to, boolean isWhole) {
    /**
     * A share, ready to be read.
     *
     * @param sourceOffset how much of the source belongs to earlier shares
     * @param numbering what lies before the start, if that is not counted in it; finding out takes a pass over that text
     */
    public record Located(Input input, ResumePoint start, long sourceOffset, Supplier<Position> numbering) {
        Located resumedAt(ResumePoint reached) {
            return new Located(input, reached, sourceOffset, numbering);
        }
    }

    /**
     * Finds the share's cases.
     *
     * @param numbered whether the numbers of the cases are needed from the start, and not just for a message
     */
    public Located locate(Input input, Pool pool, Job job, boolean numbered) {
        if (isWhole) {
            return located(input, ResumePoint.START);
        }
        Pipeline counter = new Pipeline(pool, job);
        try (Text text = input.opener().open()) {
            CaseSyntax syntax = text.recognise(requireNonNull(input.recogniser()));
            if (text instanceof RandomText file && new SureCuts(file, syntax).exist()) {
                return byOffset(input, new SureCuts(file, syntax), counter, numbered);
            }
        } catch (CorruptInputException metAgainInItsTurn) {
            // Then it has no cases to share out.
        } catch (IOException failure) {
            throw Failure.reading(source.name(), failure);
        }
        // Past a fault, a shard that is run again with --keep-going or a mended input would find other borders, and
        // cases would fall between the shards. With that option, the last share goes on to meet what ends the count.
        boolean faultIsFatal = !job.dialect().keepGoing();
        long cases = from == to ? 0 : count(input, counter, faultIsFatal).cases();
        // An input with no case may be in another form than was said, which every share of it must find out.
        boolean readsToEnd = to == source.size() || (cases == 0 && from < to);
        Input part = readsToEnd ? input : input.upToCase(caseAt(to, cases));
        return located(part, new ResumePoint(Position.START, caseAt(from, cases)));
    }

    private long caseAt(long offset, long cases) {
        return (long) ((double) offset / Math.max(1, source.size()) * cases);
    }

    private Located byOffset(Input input, SureCuts cuts, Pipeline counter, boolean numbered) throws IOException {
        long start = cuts.from(from);
        long end = cuts.from(to);
        String terminator = cuts.syntax().terminator();
        Input part = end == source.size() ? input : input.upToOffset(end, terminator);
        if (start == 0 || start == end) {
            return located(start == end ? input.upToCase(0) : part, ResumePoint.START);
        }
        Supplier<Position> before = () -> {
            Position counted = count(input.upToOffset(start, terminator), counter, true);
            return Position.START.advancedTo(
                    start, Phase.CASES, counted.line() - 1 - terminator.lines().count(), counted.cases());
        };
        Position first = numbered ? before.get() : Position.START.advancedTo(start, Phase.CASES, 0, 0);
        return new Located(part, new ResumePoint(first, first.cases()), from, numbered ? () -> Position.START : before);
    }

    private Located located(Input input, ResumePoint start) {
        return new Located(input, start, from, () -> Position.START);
    }

    /**
     * Reads an input, and skips every case.
     *
     * @param whole whether a fault or damage that ends the reading is a failure
     */
    private static Position count(Input input, Pipeline pipeline, boolean whole) {
        Position[] reached = {Position.START};
        try {
            pipeline.run(input, new ResumePoint(Position.START, Long.MAX_VALUE), delivery -> {
                reached[0] = delivery.resumePoint().position();
                if (whole && !delivery.faults().isEmpty()) {
                    String fault = delivery.faults().get(0).message(input.name());
                    throw Failure.at(fault + "; so this shard cannot number its cases");
                }
            });
        } catch (IOException failure) {
            if (whole || !(failure instanceof CorruptInputException)) {
                throw Failure.reading(input.name(), failure);
            }
        }
        return reached[0];
    }
}
