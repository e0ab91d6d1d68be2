package dev.tempter.internal.read;

import java.util.function.Supplier;

/**
 * A form whose items are lines.
 *
 * @param caseOnEachLine whether no case spans lines, so that every line start is a sure cut
 */
record LineSyntax(Supplier<Parser> parsers, boolean caseOnEachLine) implements CaseSyntax {
    @Override
    public Parser newParser() {
        return parsers.get();
    }

    @Override
    public int firstCut(byte[] text, int from, int limit) {
        return Cuts.lineAfter(text, from, limit);
    }

    @Override
    public int firstSureCut(byte[] text, int from, int limit) {
        return caseOnEachLine ? firstCut(text, from, limit) : Cuts.NONE;
    }
}
