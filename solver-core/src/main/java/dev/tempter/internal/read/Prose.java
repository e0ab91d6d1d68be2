package dev.tempter.internal.read;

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
     * After the terminator: skips the rest of the line, or as much of it as comes before a case. It skips nothing that
     * holds a maze in any form, sound or not.
     *
     * @return whether it skipped anything
     */
    boolean skipClosingText() {
        int from = scanner.offset();
        int line = scanner.line();
        int lastEnd = from;
        for (Tokens.Kind kind = tokens.nextOnLine(); kind != Tokens.Kind.END; kind = tokens.nextOnLine()) {
            tokens.requireWithinLimit(from, line, "a line after 0 0 0");
            int start = tokens.start();
            lastEnd = tokens.end();
            boolean beginsCase = kind == Tokens.Kind.NUMBER
                    && tokens.value() > 0
                    && nextIs(Tokens.Kind.NUMBER)
                    && nextIs(Tokens.Kind.NUMBER)
                    && nextIs(Tokens.Kind.CELLS);
            scanner.moveTo(beginsCase ? start : lastEnd, line);
            if (beginsCase) {
                String before = scanner.string(from, start);
                boolean skips = start > from && !isPartOfMaze(before);
                scanner.moveTo(skips ? start : from, line);
                return skips;
            }
        }
        int end = scanner.offset();
        String text = scanner.string(from, end);

        boolean skips = !isPartOfMaze(text) && !beginsGrid(scanner.string(from, lastEnd));
        scanner.moveTo(skips ? end : from, line);
        return skips;
    }

    /** A header, a row with a start or a door, the beginning of a matrix, or a whole maze. */
    private static boolean isPartOfMaze(String line) {
        Scanner scanner = Scanner.of(line);
        Tokens tokens = new Tokens(scanner);
        int count = 0;
        int numbers = 0;
        int rows = 0;
        int cells = 0;
        int symbols = 0;
        long sum = 0;
        for (; tokens.next() != Tokens.Kind.END; count++) {
            numbers += tokens.isNumeric() ? 1 : 0;
            rows += tokens.looksLikeRow() ? 1 : 0;
            cells += tokens.cells();
            symbols |= tokens.symbols();
            sum += tokens.value();
        }
        return (count == 3 && numbers == 3 && sum > 0)
                || (rows == count && cells > 1 && (Symbol.START.in(symbols) || Symbol.DOOR.in(symbols)))
                || line.startsWith("[[")
                || holdsMaze(line);
    }

    /** With the scanner at the end of a line: whether that and the next are rows of one width, with open cells. */
    private boolean beginsGrid(String line) {
        if (!line.contains(".") || !line.matches("[.Xx#@TW]{2,}")) {
            return false;
        }
        tokens.next();
        return scanner.string(tokens.start(), tokens.end()).matches("[.Xx#@TWSsDd]{" + line.length() + "}");
    }

    /** The rule for titles in every form: a line that holds a maze is none. */
    static boolean holdsMaze(String line) {
        Scanner scanner = Scanner.of(line);
        return new Prose(scanner, new Tokens(scanner)).holdsCase();
    }

    /** Where a legend says what the cells are: whether a line has more letters that are no cells than it has cells. */
    static boolean isMostlyLetters(String line, int leastLetters, Legend legend) {
        long letters = line.codePoints()
                .filter(c -> Character.isLetter(c) && legend.of(c) == null)
                .count();
        long cells = line.codePoints()
                .filter(c -> c != ' ' && legend.of(c) != null && !Character.isDigit(c))
                .count();
        return letters >= leastLetters && letters > cells;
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
