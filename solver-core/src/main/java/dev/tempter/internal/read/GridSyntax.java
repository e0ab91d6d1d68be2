package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

/**
 * The form of all grids and matrices, the judge's cases among them.
 *
 * @param usualPhase the phase after the file's first case, which says only where cuts are looked for
 */
public record GridSyntax(Overrides overrides, Dialect dialect, Phase usualPhase) implements CaseSyntax {
    /** A header that takes more bytes than this is not looked for. */
    private static final int MAX_HEADER_BYTES = 96;

    /** For a file that is expected to be the judge's. */
    public GridSyntax(Dialect dialect) {
        this(Overrides.NONE, dialect, Phase.JUDGE);
    }

    /** Whether the file's text alone says all of its cases. */
    public boolean needsNoOptions() {
        return isJudges() && overrides.steps() == Overrides.NO_STEPS && !dialect.concatenated();
    }

    private boolean isJudges() {
        return usualPhase == Phase.JUDGE && overrides.leavesGridsAlone();
    }

    @Override
    public Parser newParser() {
        return new CaseReader(overrides, dialect);
    }

    @Override
    public String terminator() {
        return "0 0 0\n";
    }

    /** At a header, though a comment can look like one too; or else after an empty line or a closed matrix. */
    @Override
    public int firstCut(byte[] text, int from, int limit) {
        if (usualPhase == Phase.IN_LIST) {
            return firstCutInList(text, from, limit);
        }
        boolean headers = !overrides.legend().hasDigits;
        if (headers && usualPhase == Phase.JUDGE) {
            for (int at = from + 1; at < limit; at++) {
                if (isHeader(text, at, limit, 3)) {
                    return at;
                }
            }
            return Cuts.NONE;
        }
        int above = Cuts.lineAfter(text, from, limit);
        for (int at; above != Cuts.NONE && (at = Cuts.lineAfter(text, above, limit)) != Cuts.NONE; above = at) {
            if (endsGrid(text, above, at, limit) || (headers && isHeader(text, at, limit, 2))) {
                return at;
            }
        }
        return Cuts.NONE;
    }

    /** Whether a line is empty, or closes a matrix or a block of Markdown and has another below it. */
    private boolean endsGrid(byte[] text, int from, int next, int limit) {
        int gaps = overrides.legend().blank == Kind.UNKNOWN ? Kind.ENDS_TOKEN : Kind.LINE_END;
        int last = next - 1;
        while (last >= from && (kindOf(text[last]) & gaps) != 0) {
            last--;
        }
        if (last <= from || next == limit) {
            return last < from;
        }
        int below = kindOf(text[next]);
        boolean closes = (kindOf(text[last]) & Kind.CLOSER) != 0;
        boolean twice = text[last - 1] == text[last] || text[last - 1] == '"' || text[last - 1] == '\'';
        boolean named = (below & Kind.LETTER) != 0 && !Kind.isCell(below);
        return (text[from] == '`' && text[next] == '`')
                || (closes && twice && (below & Kind.OPENER) != 0)
                || ((closes || text[last] == ')') && named && (kindOf(text[last - 1]) & Kind.LETTER) == 0);
    }

    /** At a bracket that is followed by another, or by a text of several characters. */
    private int firstCutInList(byte[] text, int from, int limit) {
        for (int at = from + 1, opened = Cuts.NONE; at + 2 < limit; at++) {
            boolean opens = (kindOf(text[at]) & Kind.OPENER) != 0;
            boolean beginsText = (text[at] == '"' || text[at] == '\'') && text[at + 2] != text[at];
            if (opened != Cuts.NONE && (opens || beginsText)) {
                return opened;
            }
            opened = opens ? at : text[at] <= ' ' ? opened : Cuts.NONE;
        }
        return Cuts.NONE;
    }

    /** A header at the start of a line, straight below a row. A comment never spans lines, so it cannot hold both. */
    @Override
    public int firstSureCut(byte[] text, int from, int limit) {
        int above = dialect.concatenated() || !isJudges() ? Cuts.NONE : Cuts.lineAfter(text, from, limit);
        for (int at; above != Cuts.NONE && (at = Cuts.lineAfter(text, above, limit)) != Cuts.NONE; above = at) {
            if (isHeader(text, at, limit, 3)
                    && new String(text, above, at - above, US_ASCII).matches("[.XSD][.XSD\\s]*")) {
                return at;
            }
        }
        return Cuts.NONE;
    }

    /** Whether at least so many numbers, and at most three, begin here and are followed by a cell. */
    private boolean isHeader(byte[] text, int cut, int limit, int least) {
        if ((kindOf(text[cut]) & Kind.DIGIT) == 0 || (kindOf(text[cut - 1]) & Kind.ENDS_TOKEN) == 0) {
            return false;
        }
        int end = Math.min(limit, cut + MAX_HEADER_BYTES);
        int at = cut;
        int numbers = 0;
        for (; numbers < 3 && at < end && (kindOf(text[at]) & Kind.DIGIT) != 0; numbers++) {
            while (at < end && (kindOf(text[at]) & Kind.DIGIT) != 0) {
                at++;
            }
            // Any byte outside ASCII may be part of a space or of an ellipsis.
            while (at < end && (kindOf(text[at]) & (Kind.ENDS_TOKEN | Kind.LONG)) != 0) {
                at++;
            }
        }
        return numbers >= least && at < end && Kind.isCell(kindOf(text[at]));
    }

    private int kindOf(byte character) {
        return overrides.legend().kinds[character & 0xFF];
    }
}
