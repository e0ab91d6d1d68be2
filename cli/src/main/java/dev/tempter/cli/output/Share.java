package dev.tempter.cli.output;

import static java.util.Objects.requireNonNull;

import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.internal.decode.CorruptInputException;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Phase;
import dev.tempter.internal.read.Position;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.io.RandomText;
import dev.tempter.parallel.internal.io.SureCuts;
import dev.tempter.parallel.internal.io.Text;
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
     * @param numbering what lies before the start, if that is not counted in it; finding out takes a pass over that text
     */
    record Located(Input input, ResumePoint start, Supplier<Position> numbering) {}

    /** A run that only counts skips every case. */
    private static final ResumePoint PAST_EVERY_CASE = new ResumePoint(Position.START, Long.MAX_VALUE);

    static Share whole(Source source) {
        return new Share(source, 0, source.size(), true);
    }

    /** @param numbered whether the lines state the numbers of their cases */
    Located locate(Input input, Pipeline pipeline, boolean numbered) {
        if (isWhole) {
            return new Located(input, ResumePoint.START, () -> Position.START);
        }
        try (Text text = input.opener().open()) {
            CaseSyntax syntax = text.recognise(requireNonNull(input.recogniser()));
            if (text instanceof RandomText file && new SureCuts(file, syntax).exist()) {
                SureCuts cuts = new SureCuts(file, syntax);
                return byOffset(input, cuts.from(from), cuts.from(to), syntax.terminator(), pipeline, numbered);
            }
        } catch (IOException failure) {
            throw Failure.reading(source.name(), failure);
        }
        long cases = from == to ? 0 : count(input, pipeline).cases();
        return new Located(
                to == source.size() ? input : input.upToCase(caseAt(to, cases)),
                new ResumePoint(Position.START, caseAt(from, cases)),
                () -> Position.START);
    }

    private long caseAt(long offset, long cases) {
        return (long) ((double) offset / Math.max(1, source.size()) * cases);
    }

    private Located byOffset(
            Input input, long start, long end, String terminator, Pipeline pipeline, boolean numbered) {
        if (start == end) {
            return new Located(input.upToCase(0), ResumePoint.START, () -> Position.START);
        }
        Input part = end == source.size() ? input : input.upToOffset(end, terminator);
        if (start == 0) {
            return new Located(part, ResumePoint.START, () -> Position.START);
        }
        Supplier<Position> before = () -> {
            Position counted = count(input.upToOffset(start, terminator), pipeline);
            return Position.START.advancedTo(
                    start, Phase.CASES, counted.line() - 1 - terminator.lines().count(), counted.cases());
        };
        Position first = numbered ? before.get() : Position.START.advancedTo(start, Phase.CASES, 0, 0);
        return new Located(part, new ResumePoint(first, first.cases()), numbered ? () -> Position.START : before);
    }

    /** Faults are left to the shard that has their case. */
    private Position count(Input input, Pipeline pipeline) {
        Position[] reached = {Position.START};
        try {
            pipeline.run(
                    input,
                    PAST_EVERY_CASE,
                    delivery -> reached[0] = delivery.resumePoint().position());
        } catch (CorruptInputException metAgainInItsTurn) {
            // The cases before the damage are shared out.
        } catch (IOException failure) {
            throw Failure.reading(source.name(), failure);
        }
        return reached[0];
    }
}
