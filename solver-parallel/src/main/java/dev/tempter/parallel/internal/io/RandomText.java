package dev.tempter.parallel.internal.io;

import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.read.Head;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/**
 * Text that any thread can read at any offset. It deals out offsets alone: each worker finds the cuts after its two, as
 * its neighbours do, and reads what lies between.
 */
public interface RandomText extends Text {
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
        long from = portion.number == 0 ? nominal : cutAfter(nominal, how).offset();
        Cuts.Cut end = cutAfter(nominal + how.portionBytes(), how);
        int length = (int) (end.offset() - from);
        read(from, portion.reserve(length), length);
        portion.length = length;
        portion.ending = end.ending();
        portion.moreIsAtHand = true;
        portion.sourceBytes = end.offset();
    }

    private Cuts.Cut cutAfter(long nominal, Dealing how) throws IOException {
        return Cuts.after(nominal, how.reach(), size(), this::bytesAt, how.syntax());
    }
}
