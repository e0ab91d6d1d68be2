package dev.tempter.internal.read;

/** What a line looks like, as counts of its tokens and symbols. It is only asked for where a line is no sound row. */
final class Line {
    /** Whether it begins with {@code //}, or is the fence round a block of Markdown. */
    boolean remark;

    boolean fence;
    boolean hash;

    /** Whether it ends with {@code =}, as the name above a matrix does. */
    boolean names;

    /** Whether it holds a case, sound or not: a header and cells, or rows with a start and a door. */
    boolean holdsMaze;

    /** Whether it begins with a digit that is no cell, as a header does. */
    boolean numbered;

    int tokens;
    int numbers;
    int symbols;

    /** Symbols that are no cells. Once a line has such letters, {@code s}, {@code d} and {@code x} count as letters too. */
    int letters;

    int digits;

    /** The starts and doors that are not in lower case, as {@link Kind}s. */
    int marks;

    /** A bit for each different byte, roughly. */
    long alphabet;

    private int delimiters;
    private int cells;
    private int lowerCaseCells;
    private int digitCells;

    /** The cells, other than digits, that stand in no word. */
    private int drawnCells;

    /** Tokens that are a number or one symbol; and those of them that are a number or a cell. */
    private int singles;

    private int fields;

    /** Tokens with a digit or a cell, and no letter. */
    private int plainTokens;

    private boolean control;
    private boolean brackets;

    // Of the latest tokens: how many in a row have a digit, and the kinds of cell in those that are drawn like rows.
    private int withDigits;
    private int drawnMarks;
    private boolean drawnFloor;

    /** Reads the rest of the line and its end, or as much as {@link Lexer#MAX_BYTES} allows. */
    Line(Lexer text) {
        int from = text.offset;
        while (text.offset - from <= Lexer.MAX_BYTES) {
            if (!text.nextOnLine()) {
                text.skipLineEnd();
                break;
            }
            if (tokens++ == 0) {
                readOpening(text);
            }
            add(text);
        }
        if (letters > 0) {
            letters += lowerCaseCells;
            cells -= lowerCaseCells;
        }
    }

    private void readOpening(Lexer token) {
        String opening = token.string(token.tokenStart, Math.min(token.offset, token.tokenStart + 3));
        boolean unknown = (token.symbol(0) & Kind.UNKNOWN) != 0;
        fence = unknown && opening.equals("```");
        remark = fence || (unknown && opening.startsWith("//"));
        hash = opening.startsWith("#");
        numbered = unknown && (token.symbol(0) & Kind.DIGIT) != 0;
    }

    private void add(Lexer token) {
        int cellsBefore = cells - digitCells;
        int lettersBefore = letters;
        boolean floor = false;
        for (int index = 0; index < token.symbols; index++) {
            int kind = token.symbol(index);
            if ((kind & Kind.UNKNOWN) != 0) {
                letters += (kind & Kind.LETTER) == 0 ? 0 : 1;
                digits += (kind & Kind.DIGIT) == 0 ? 0 : 1;
            } else {
                cells++;
                lowerCaseCells += (kind & Kind.LOWER_CASE) == 0 ? 0 : 1;
                digitCells += (kind & Kind.DIGIT) == 0 ? 0 : 1;
                marks |= (kind & Kind.LOWER_CASE) == 0 ? kind & Kind.MARKS : 0;
                floor |= (kind & Kind.MARKS) == 0;
            }
        }
        for (int at = token.tokenStart; at < token.offset; at++) {
            alphabet |= 1L << token.bytes[at];
        }
        symbols += token.symbols;
        delimiters += token.delimiters;
        numbers += token.isNumeric() ? 1 : 0;
        singles += token.isNumeric() || token.symbols == 1 ? 1 : 0;
        fields += token.isNumeric() || (token.symbols == 1 && token.isLegible()) ? 1 : 0;
        control |= token.has(Kind.CONTROL);
        brackets |= token.has(Kind.BRACKET);
        names = !token.isLegible() && token.bytes[token.offset - 1] == '=' && letters + cells > 0;
        plainTokens += letters == lettersBefore && (token.has(Kind.DIGIT) || cells - digitCells > cellsBefore) ? 1 : 0;
        followRows(token, letters == lettersBefore ? cells - digitCells - cellsBefore : 0, floor);
    }

    /** A legend such as {@code S D X .} is no maze, since its cells stand alone; nor is the word in {@code SD card}. */
    private void followRows(Lexer token, int tokenCells, boolean floor) {
        drawnCells += tokenCells;
        if (tokenCells > 1) {
            drawnMarks |= (token.has(Kind.START) ? Kind.START : 0) | (token.has(Kind.DOOR) ? Kind.DOOR : 0);
            drawnFloor |= floor || token.symbols > 2 || brackets || token.delimiters > 0;
        } else if (tokenCells == 0) {
            drawnMarks = 0;
            drawnFloor = false;
        }
        holdsMaze |= (tokenCells > 0 && withDigits >= 3 && (tokenCells > 1 || token.isLegible()))
                || (drawnMarks == Kind.MARKS && drawnFloor)
                || (brackets && plainTokens >= 4);
        withDigits = token.has(Kind.DIGIT) ? withDigits + 1 : 0;
    }

    /** Whether it is one token, or a token for each symbol or number. */
    boolean isShapedLikeRow() {
        return tokens == 1 || singles == tokens;
    }

    boolean isMostlyCells() {
        return 2 * cells >= symbols && cells > letters + digits;
    }

    /** Whether it has cells, and beside them only punctuation. */
    boolean isDrawn() {
        return cells > 1 && letters + digits == 0;
    }

    /** Whether it has more cells than words would have by chance. */
    boolean holdsCells() {
        return drawnCells > 1 || digitCells > letters || marks == Kind.MARKS;
    }

    /** Whether it is a row of the same grid as another line, but for a label or a remark beside its cells. */
    boolean labelsRowLike(Line row) {
        boolean drawn = drawnCells > 1 && drawnCells == row.symbols;
        boolean listed = row.numbers > 2 && Math.min(withDigits, digitCells) >= row.numbers;
        return marks == 0 && (drawn || listed);
    }

    boolean isMostlyLetters() {
        return letters > Math.max(numbered ? digits : 1, cells - digitCells);
    }

    boolean isMostlyDigits() {
        return digits > letters + cells;
    }

    /** Whether it has several fields, each a number or a cell. */
    boolean isTable() {
        return tokens > 1 && fields == tokens;
    }

    /** Whether it is a header with one slip. */
    boolean isMistypedHeader() {
        return tokens == 3 && numbers == 2 && letters < 2;
    }

    /** Padding with zero bytes is not. */
    boolean isBinary() {
        return control && alphabet != 1;
    }

    /** Whether it looks like a row, sound or not, with no need to look at other lines. */
    boolean isRow() {
        return !remark && !numbered && !brackets && isShapedLikeRow() && isMostlyCells();
    }

    /** Whether it may be prose, unless the lines round it say otherwise. */
    boolean isText() {
        if (isBinary() || tokens == 0) {
            return false;
        }
        if (remark || (names && !holdsMaze)) {
            return true;
        }
        boolean damaged = letters == 0 && (marks == Kind.MARKS || brackets || (numbered && tokens > 1));
        return !(isShapedLikeRow() && isMostlyCells())
                && (hash || !(holdsMaze || damaged || cells == symbols || isTable() || isMistypedHeader()));
    }

    /** Whether it is a comment, below rows of a width or, for 0, below none. */
    boolean isComment(int columns) {
        boolean fits = isMostlyCells() || (isShapedLikeRow() && (tokens == 1 ? symbols : tokens) == columns);
        return isText() && (remark || (hash && (columns == 0 || !fits)));
    }

    /** Whether, but for its symbols, it could be a row of the same grid as another line. */
    boolean isAsWideAs(Line other) {
        boolean shaped = hash ? isShapedLikeRow() : tokens == 1 || 2 * singles >= tokens;
        boolean sameFields = !hash && delimiters > 0 && delimiters == other.delimiters;
        boolean sameTokens = tokens == other.tokens && (tokens > 1 || symbols == other.symbols);
        return shaped && !other.brackets && (sameFields || sameTokens);
    }
}
