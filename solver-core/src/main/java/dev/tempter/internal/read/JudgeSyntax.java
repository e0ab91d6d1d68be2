package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** The judge's form and its looser variants: each case is {@code N M T} and its rows. */
public record JudgeSyntax(Dialect dialect) implements CaseSyntax {
    /** A header that takes more bytes than this is not looked for. */
    private static final int MAX_HEADER_BYTES = 96;

    @Override
    public String terminator() {
        return "0 0 0\n";
    }

    @Override
    public Parser newParser() {
        return new CaseReader(dialect);
    }

    /** Three numbers followed by a cell, though a comment can look like that too. */
    @Override
    public int firstCut(byte[] text, int from, int limit) {
        for (int at = from + 1; at < limit; at++) {
            if (isCut(text, at, limit)) {
                return at;
            }
        }
        return Cuts.NONE;
    }

    /** A header at the start of a line, straight below a row. A comment never spans lines, so it cannot hold both. */
    @Override
    public int firstSureCut(byte[] text, int from, int limit) {
        int above = dialect.concatenated() ? Cuts.NONE : Scanner.lineAfter(text, from, limit);
        for (int at; above != Cuts.NONE && (at = Scanner.lineAfter(text, above, limit)) != Cuts.NONE; above = at) {
            if (isCut(text, at, limit) && new String(text, above, at - above, US_ASCII).matches("[.XSD][.XSD\\s]*")) {
                return at;
            }
        }
        return Cuts.NONE;
    }

    private static boolean isCut(byte[] text, int cut, int limit) {
        if (!isDigit(text[cut]) || !Symbol.of(text[cut - 1] & 0xFF).endsToken()) {
            return false;
        }
        int end = Math.min(limit, cut + MAX_HEADER_BYTES);
        int at = cut;
        for (int number = 0; number < 3; number++) {
            if (at == end || !isDigit(text[at])) {
                return false;
            }
            while (at < end && isDigit(text[at])) {
                at++;
            }
            // Any byte outside ASCII may be part of a space or of an ellipsis.
            while (at < end && (text[at] < 0 || Symbol.of(text[at]).endsToken())) {
                at++;
            }
        }
        return at < end && Symbol.of(text[at]).cells() > 0;
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
