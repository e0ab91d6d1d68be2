package dev.tempter.parallel.internal.io;

import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.read.Ending;
import dev.tempter.internal.read.Head;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/**
 * Text that any thread can read at any offset. It deals out offsets alone: each worker finds the cuts after its two, as
 * its neighbours do, and reads what lies between.
 */
public interface RandomText extends Text {
    int FIRST_PROBE_BYTES = 512;

    long size();

    /** Reads exactly so many bytes to the start of the array. */
    void read(long offset, byte[] into, int length) throws IOException;

    default byte[] bytesAt(long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        read(offset, bytes, length);
        return bytes;
    }

    @Override
    default CaseSyntax recognise(CaseSyntax.Recogniser recogniser) throws IOException {
        byte[] head = bytesAt(0, (int) Math.min(size(), CaseSyntax.Recogniser.MAX_HEAD_BYTES));
        return new Head(new ByteArrayInputStream(head), recogniser).syntax();
    }

    @Override
    default boolean deal(Portion portion, Dealing how) {
        long nominal = how.offset() + portion.number * how.portionBytes();
        portion.loader = () -> load(portion, nominal, how);
        return nominal + how.portionBytes() < size();
    }

    @Override
    default boolean seeks() {
        return true;
    }

    @Override
    default void close() throws IOException {}

    private void load(Portion portion, long nominal, Dealing how) throws IOException {
        long from = portion.number == 0
                ? nominal
                : cutAfter(nominal, how.reach(), how.syntax()).offset();
        Cuts.Cut end = cutAfter(nominal + how.portionBytes(), how.reach(), how.syntax());
        int length = (int) (end.offset() - from);
        read(from, portion.reserve(length), length);
        portion.length = length;
        portion.ending = end.ending();
        portion.moreIsAtHand = true;
        portion.sourceBytes = end.offset();
    }

    /**
     * The first cut after an offset; failing that the text's end, if it is near, or else the offset itself.
     *
     * @param reach the most bytes to look at, all of which are in memory at once
     */
    default Cuts.Cut cutAfter(long offset, int reach, CaseSyntax syntax) throws IOException {
        long searched = offset;
        for (int span = FIRST_PROBE_BYTES; searched < size() && span <= reach; span *= 2) {
            byte[] probe = bytesAt(offset, (int) Math.min(span, size() - offset));
            int cut = syntax.firstCut(probe, 0, probe.length);
            if (cut != Cuts.NONE) {
                return new Cuts.Cut(offset + cut, Ending.CUT);
            }
            searched = offset + span;
        }
        return searched < size() ? new Cuts.Cut(offset, Ending.UNKNOWN) : new Cuts.Cut(size(), Ending.END_OF_INPUT);
    }
}
