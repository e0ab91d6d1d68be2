package dev.tempter.internal.text;

/** Tells comments, titles and closing text from cases. In any doubt a line is not prose, so no case is ever skipped. */
final class Prose {
    private final Scanner scanner;
    private final Tokens tokens;

    Prose(Scanner scanner, Tokens tokens) {
        this.scanner = scanner;
        this.tokens = tokens;
    }

    /** Skips the rest of the line if it is a comment. The scanner must be at the start of a token. */
    boolean skipComment() {
        int from = scanner.offset();
        int line = scanner.line();
        int first = scanner.byteAt(from);
        if (first != '#' && first != '/') {
            return false;
        }
        tokens.next();
        boolean slashes = tokens.end() - from >= 2 && scanner.byteAt(from + 1) == '/';
        scanner.moveTo(from, line);
        if (first == '#' ? couldBeRow() : !slashes) {
            return false;
        }
        skipLine("a comment");
        return true;
    }

    /** Skips the rest of the line if it is a title: it does not begin like a header or a row, and holds no case. */
    boolean skipTitle() {
        int from = scanner.offset();
        int line = scanner.line();
        tokens.next();
        boolean beginsLikeHeader = tokens.isNumeric() && (tokens.nextOnLine() == Tokens.Kind.END || tokens.isNumeric());
        scanner.moveTo(from, line);
        if (beginsLikeHeader || couldBeRow() || holdsCase()) {
            return false;
        }
        skipLine("a title");
        return true;
    }

    /**
     * After the terminator: skips one token, unless it begins a case.
     *
     * @return whether it was skipped
     */
    boolean skipClosingText() {
        int from = scanner.offset();
        int line = scanner.line();
        if (tokens.next() != Tokens.Kind.NUMBER) {
            return true;
        }
        int after = scanner.offset();
        boolean beginsCase = tokens.value() > 0
                && nextIs(Tokens.Kind.NUMBER)
                && nextIs(Tokens.Kind.NUMBER)
                && nextIs(Tokens.Kind.CELLS);
        scanner.moveTo(beginsCase ? from : after, line);
        return !beginsCase;
    }

    /** Whether the rest of the line is a maze row, alone or followed by a case as in a file all on one line. */
    private boolean couldBeRow() {
        int from = scanner.offset();
        int line = scanner.line();
        int count = 0;
        int cells = 0;
        Tokens.Kind kind = tokens.nextOnLine();
        for (; kind == Tokens.Kind.CELLS; kind = tokens.nextOnLine()) {
            tokens.requireWithinLimit(from, line, "a line outside any case");
            count++;
            cells += tokens.cells();
        }
        boolean row = count == 1 || (count > 1 && cells == count);
        boolean caseFollows = kind == Tokens.Kind.NUMBER
                && cells > 1
                && tokens.nextOnLine() == Tokens.Kind.NUMBER
                && tokens.nextOnLine() == Tokens.Kind.NUMBER
                && tokens.nextOnLine() == Tokens.Kind.CELLS;
        scanner.moveTo(from, line);
        return row && (kind == Tokens.Kind.END || caseFollows);
    }

    /**
     * Whether the rest of the line holds a case, sound or not: a header and cells, even if the numbers are garbled, or
     * rows with a start and a door. A legend such as {@code S D X .} is neither, since its cells stand alone.
     */
    private boolean holdsCase() {
        int from = scanner.offset();
        int line = scanner.line();
        int numbers = 0;
        int withDigits = 0;
        int symbols = 0;
        boolean holds = false;
        for (Tokens.Kind kind = tokens.nextOnLine(); kind != Tokens.Kind.END && !holds; kind = tokens.nextOnLine()) {
            tokens.requireWithinLimit(from, line, "a title");
            boolean drawn = tokens.looksLikeRow() && tokens.cells() > 1;
            symbols = tokens.looksLikeRow() ? symbols | (drawn ? tokens.symbols() : 0) : 0;
            holds = (kind == Tokens.Kind.CELLS && numbers >= 3) || (drawn && withDigits >= 3) || isMaze(symbols);
            numbers = tokens.isNumeric() ? numbers + 1 : 0;
            withDigits = Symbol.DIGIT.in(tokens.symbols()) ? withDigits + 1 : 0;
        }
        scanner.moveTo(from, line);
        return holds;
    }

    private static boolean isMaze(int symbols) {
        return Symbol.START.in(symbols)
                && Symbol.DOOR.in(symbols)
                && (Symbol.OPEN.in(symbols) || Symbol.WALL.in(symbols) || Symbol.ELLIPSIS.in(symbols));
    }

    private boolean nextIs(Tokens.Kind kind) {
        return tokens.next() == kind;
    }

    private void skipLine(String what) {
        int from = scanner.offset();
        for (Symbol symbol = scanner.peek(); symbol != null && symbol != Symbol.LINE_END; symbol = scanner.peek()) {
            scanner.skip(symbol);
            tokens.requireWithinLimit(from, scanner.line(), what);
        }
    }
}
