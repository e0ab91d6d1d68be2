package dev.tempter.internal.read;

/** A cursor over the tokens of a stretch of text. It describes one token at a time, and allocates nothing. */
final class Tokens {
    /** The most bytes in a token, a comment, a title line or a gap inside a case. */
    static final int MAX_BYTES = 64 * 1024;

    private static final long SATURATED = Long.MAX_VALUE / 16;

    /** The kinds of token. */
    enum Kind {
        NUMBER,
        /** A minus sign and digits. */
        NEGATIVE,
        CELLS,
        WORD,
        END
    }

    private final Scanner scanner;
    private Kind kind = Kind.END;
    private int start;
    private int end;
    private int line;
    private boolean afterLineEnd;
    private int cells;
    private int symbols;
    private boolean foreign;
    private long value;

    Tokens(Scanner scanner) {
        this.scanner = scanner;
    }

    /** Reads the next token, on this line or a later one. */
    Kind next() {
        int from = scanner.offset();
        int lineBefore = scanner.line();
        Symbol symbol = scanner.peek();
        for (; symbol != null && symbol.endsToken(); symbol = scanner.peek()) {
            scanner.skip(symbol);
            requireWithinLimit(from, lineBefore, "a gap inside a case");
        }
        start = scanner.offset();
        line = symbol == null ? lineBefore : scanner.line();
        afterLineEnd = scanner.line() != lineBefore;
        kind = symbol == null ? Kind.END : readToken(symbol);
        end = scanner.offset();
        return kind;
    }

    /** Reads the next token if it is on this line. */
    Kind nextOnLine() {
        int from = scanner.offset();
        Symbol symbol = scanner.peek();
        for (; symbol == Symbol.SEPARATOR; symbol = scanner.peek()) {
            scanner.skip(symbol);
            requireWithinLimit(from, scanner.line(), "a gap inside a case");
        }
        return symbol == null || symbol == Symbol.LINE_END ? Kind.END : next();
    }

    private Kind readToken(Symbol first) {
        boolean minus = scanner.codePoint() == '-';
        int length = 0;
        int digits = 0;
        int others = 0;
        cells = 0;
        symbols = 0;
        foreign = false;
        value = 0;
        for (Symbol symbol = first; symbol != null && !symbol.endsToken(); symbol = scanner.peek()) {
            if (symbol == Symbol.DIGIT) {
                digits++;
                value = Math.min(SATURATED, 10 * value + (scanner.codePoint() - '0'));
            }
            others += symbol == Symbol.OTHER ? 1 : 0;
            cells += symbol.cells();
            symbols |= symbol.bit();
            foreign |= symbol.cells() == 0 && Character.isLetterOrDigit(scanner.codePoint());
            length++;
            scanner.skip(symbol);
            requireWithinLimit(start, line, "a token");
        }
        if (digits == length) {
            return Kind.NUMBER;
        }
        if (minus && digits > 0 && digits == length - 1) {
            return Kind.NEGATIVE;
        }
        return digits + others == 0 ? Kind.CELLS : Kind.WORD;
    }

    void requireWithinLimit(int from, int atLine, String what) {
        if (scanner.offset() - from > MAX_BYTES) {
            throw new Malformed(atLine, what + " is longer than the limit of " + MAX_BYTES + " bytes");
        }
    }

    Kind kind() {
        return kind;
    }

    /** Whether the token is a number of either sign. */
    boolean isNumeric() {
        return kind == Kind.NUMBER || kind == Kind.NEGATIVE;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    /** The token's line; at the end of the input, that of the token before. */
    int line() {
        return line;
    }

    boolean afterLineEnd() {
        return afterLineEnd;
    }

    int cells() {
        return cells;
    }

    /** The symbols that occur in the token, as a mask of {@link Symbol#bit}s. */
    int symbols() {
        return symbols;
    }

    /** Whether the token has cells, and beside them only punctuation, as a row that is damaged or joined to the next has. */
    boolean looksLikeRow() {
        return cells > 0 && !foreign;
    }

    /** The value of a number, which saturates far above any limit. */
    long value() {
        return value;
    }

    String quoted() {
        return Malformed.quote(scanner.string(start, end));
    }
}
