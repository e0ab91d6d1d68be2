package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import org.jspecify.annotations.Nullable;

/**
 * Collects the cells of one row in the lexer. A row is one token of all its cells, or a token for each. If it has a flaw it
 * is still read to its end, so that the starts and doors in a faulty case can be counted.
 */
final class Row {
    static final String LEGEND_HINT = "; say what the symbols mean, as in --legend open=0,wall=1,start=2,door=3";

    /** In the order in which they are taken for the one that parts a line's fields. */
    private static final String DELIMITERS = ",;|\t";

    private static final String EMPTY_FIELD =
            "a field is empty or blank; if that is an open cell, say --legend open=space";
    private static final int NOT_LOOKED_FOR = -1;

    /** The first byte of a no-break space, and of no other gap. */
    private static final byte NO_BREAK_SPACE = (byte) 0xC2;

    /** A {@link Kind} for each cell, and at least a word more. */
    final byte[] cells;

    /** If so, only the end of its line can end a row. */
    final boolean blankIsCell;

    int line;
    int tokens;

    /** Whether a token has several cells. */
    boolean hasRuns;

    private final Lexer text;

    /** The first flaw: a cause, or else, if it is strange, a token with a symbol that is no cell. */
    private @Nullable String flaw;

    private boolean isStrange;

    // Of the line in hand, once a gap may hold cells: what parts its fields, and the text within any frame of bars.
    private int separator;
    private int inside;
    private int insideEnd;

    Row(Lexer text) {
        this.text = text;
        cells = text.cells;
        blankIsCell = text.legend.blank != Kind.UNKNOWN;
    }

    void begin() {
        text.count = 0;
        line = text.line;
        tokens = 0;
        hasRuns = false;
        flaw = null;
        isStrange = false;
    }

    /** Reads the rest of a line as a row, and moves past the line's end; returns whether the row is sound. */
    boolean readLine() {
        begin();
        if (appendLine()) {
            text.skipLineEnd();
        }
        return isSound();
    }

    /** Reads a row under a header, where others may share its line; returns false at the end of the input. */
    boolean readTokens(int columns) {
        begin();
        if (!text.next()) {
            return false;
        }
        line = text.line;
        do {
            noteToken();
        } while (text.count == tokens && tokens < columns && text.nextOnLine());
        return true;
    }

    /** Appends the token that begins at the cursor, in a list. */
    void appendToken() {
        text.readToken(Kind.ENDS_TOKEN | Kind.BRACKET);
        noteToken();
    }

    /** Appends what stands between quotes, up to an offset, as if it were one token. */
    void appendQuoted(int end) {
        int limit = text.limit;
        Ending ending = text.ending;
        int before = text.count;
        int earlier = tokens;
        text.limit = end;
        text.ending = Ending.END_OF_INPUT;
        try {
            tokens = 0;
            appendLine();
        } finally {
            text.limit = limit;
            text.ending = ending;
        }
        if (text.count == before || (hasRuns && tokens > 1)) {
            reject(text.count == before ? EMPTY_FIELD : "the spaces or delimiters in a text do not part single cells");
        }
        tokens = earlier + 1;
        hasRuns |= text.count - before > 1;
    }

    private void noteToken() {
        tokens++;
        hasRuns |= text.symbols > 1 && text.isLegible();
        if (!text.isLegible() && flaw == null) {
            flaw = text.token();
            isStrange = true;
        }
    }

    /** Returns whether it came to the line's end, as it does unless the row is too long. */
    private boolean appendLine() {
        int from = text.offset;
        separator = NOT_LOOKED_FOR;
        while (text.count <= Maze.MAX_SIDE) {
            int gap = text.offset;
            boolean last = (text.skipGap() & Kind.LINE_END) != 0;
            // A spreadsheet fills short lines up with empty fields.
            if (blankIsCell || (!last && text.delimiters > Math.min(1, tokens))) {
                appendBlanks(from, gap, last);
            }
            if (last) {
                // Spaces that are cells part nothing.
                hasRuns &= separator != ' ' || !blankIsCell;
                return true;
            }
            text.readToken(Kind.ENDS_TOKEN);
            noteToken();
        }
        return false;
    }

    /** Appends the empty fields of the gap that has just been passed, or its spaces if the line has no fields. */
    private void appendBlanks(int lineStart, int gap, boolean last) {
        if (separator == NOT_LOOKED_FOR) {
            findSeparator(lineStart);
        }
        int blanks = separator == ' ' ? 0 : (tokens == 0 ? 1 : 0) + (last ? 1 : 0) - 1;
        for (int at = Math.max(gap, inside); at < Math.min(text.offset, insideEnd); at++) {
            blanks += text.bytes[at] == separator || (separator == ' ' && text.bytes[at] == NO_BREAK_SPACE) ? 1 : 0;
        }
        if (blankIsCell) {
            text.append(text.legend.blank, blanks);
        } else if (blanks > 0 && separator != ' ') {
            reject(EMPTY_FIELD);
        }
    }

    private void findSeparator(int lineStart) {
        byte[] bytes = text.bytes;
        inside = lineStart;
        insideEnd = lineStart;
        while (insideEnd < text.limit && (text.kinds[bytes[insideEnd] & 0xFF] & Kind.LINE_END) == 0) {
            insideEnd++;
        }
        int first = inside;
        int last = insideEnd - 1;
        // The bytes of a byte-order mark are negative.
        while (first < last && bytes[first] <= ' ' && (bytes[first] >= 0 || first < lineStart + 3)) {
            first++;
        }
        while (first < last && (bytes[last] & 0xFF) <= ' ') {
            last--;
        }
        if (first < last && bytes[first] == '|' && bytes[last] == '|' && !text.legend.has('|')) {
            inside = first + 1;
            insideEnd = last;
        }
        // Tabs that stand only round the cells indent them, unless they can be cells.
        int from = blankIsCell ? inside : Math.max(inside, first);
        int to = blankIsCell ? insideEnd : Math.min(insideEnd, last + 1);
        separator = ' ';
        for (int index = DELIMITERS.length() - 1; index >= 0; index--) {
            char delimiter = DELIMITERS.charAt(index);
            separator = !text.legend.has(delimiter) && text.find(delimiter, from, to) < to ? delimiter : separator;
        }
    }

    private void reject(String cause) {
        flaw = flaw == null ? cause : flaw;
    }

    boolean isLegible() {
        return !isStrange;
    }

    boolean isSound() {
        return flaw == null && !(hasRuns && tokens > 1);
    }

    /** What is wrong with a row that is not sound. */
    Malformed fault() {
        if (flaw == null) {
            return new Malformed(line, "a row must be one token of all its cells, or a token for each");
        }
        return new Malformed(
                line, isStrange ? Malformed.quote(strangeSymbol(flaw)) + " is no cell" + LEGEND_HINT : flaw);
    }

    /** The first character that is no cell, with any marks on it; or its whole token, if that stands for one cell. */
    private String strangeSymbol(String strange) {
        int from = 0;
        while (tokens == 1
                && from < strange.length()
                && text.legend.kindOf(strange.substring(from, strange.offsetByCodePoints(from, 1))) != Kind.UNKNOWN) {
            from = strange.offsetByCodePoints(from, 1);
        }
        boolean whole = tokens > 1 || from == strange.length() || strange.matches("-\\d+");
        return whole ? strange : strange.substring(from).replaceFirst("(?s)(\\X).*", "$1");
    }

    int width() {
        return text.count;
    }
}
