package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Note;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The grammar of a file in the judge's form: what may stand before, between and after the cases. Reusable, by one thread at a time. */
public final class CaseReader implements CaseSyntax.Parser {
    /** The spare bytes, of any content, that an array must have after its text. */
    public static final int PADDING = CleanCases.LOOKAHEAD;

    /** A source that failed sends nothing, and that must not pass for a batch of no cases. */
    static final String NOTHING_THERE = "the input is empty; a batch of no cases is written 0 0 0";

    private final Scanner scanner = new Scanner();
    private final Tokens tokens = new Tokens(scanner);
    private final Prose prose = new Prose(scanner, tokens);
    private final LooseCase looseCase = new LooseCase(scanner, tokens);
    private final Recovery recovery = new Recovery(scanner, tokens, prose);
    private final CleanCases cleanCases = new CleanCases();
    private final CleanRows cleanRows = new CleanRows();
    private final Dialect dialect;
    private Phase phase = Phase.OPENING;

    public CaseReader(Dialect dialect) {
        this.dialect = dialect;
    }

    /** Reads a whole text; throws {@link FaultException} at its first fault. */
    public static CaseList readAll(byte[] text) {
        CaseList cases = new CaseList();
        Extent read = new CaseReader(Dialect.DEFAULT)
                .read(
                        Arrays.copyOf(text, text.length + PADDING),
                        0,
                        text.length,
                        Ending.END_OF_INPUT,
                        Phase.OPENING,
                        cases);
        List<Fault> faults = new ArrayList<>();
        Position.START.after(read, cases, faults);
        if (!faults.isEmpty()) {
            throw new FaultException(faults.get(0));
        }
        return cases;
    }

    /** The maze with these rows of {@code .XSD}; throws {@link FaultException} with the number of a faulty row. */
    public static Maze ofRows(String... rows) {
        Scanner unused = new Scanner();
        try {
            return new LooseCase(unused, new Tokens(unused)).ofRows(rows);
        } catch (Malformed fault) {
            throw new FaultException(new Fault(fault.line() + 1L, 0, fault.reason()));
        }
    }

    @Override
    public Extent read(byte[] text, int from, int to, Ending ending, Phase assumed, CaseList cases) {
        cases.clear();
        scanner.open(text, from, to, ending);
        phase = assumed;
        while (true) {
            for (boolean clean = phase == Phase.CASES; clean; clean = cleanRows.read(text, to, scanner, cases)) {
                cleanCases.read(text, to, scanner, cases);
            }
            int offset = scanner.offset();
            int line = scanner.line();
            if (scanner.atLimit() && ending != Ending.END_OF_INPUT) {
                return new Extent(offset - from, line, phase, false);
            }
            try {
                if (!readItem(cases)) {
                    return new Extent(scanner.offset() - from, scanner.line(), phase, true);
                }
            } catch (Scanner.Starved starved) {
                return new Extent(offset - from, line, phase, false);
            } catch (Malformed fault) {
                cases.add(new Note(Note.Kind.FILE_FAULT, cases.size(), fault.line(), 0, fault.reason()));
                return new Extent(offset - from, line, phase, true);
            }
        }
    }

    /** Whether the latest case that it began has a header and some sound rows, but not all. */
    public boolean isInsideMaze() {
        return looseCase.isInsideMaze();
    }

    /** Reads one separator, comment, title, count or case; returns false once reading is over. */
    private boolean readItem(CaseList cases) {
        Symbol symbol = scanner.peek();
        if (symbol == null) {
            endInput(cases);
            return false;
        }
        if (dialect.strict()) {
            return readStrictItem(symbol, cases);
        }
        if (symbol.endsToken()) {
            scanner.skip(symbol);
            return true;
        }
        if (prose.skipComment()) {
            return true;
        }
        if (phase == Phase.ENDED) {
            return readAfterEnd(cases);
        }
        if (phase != Phase.CASES && prose.skipTitle()) {
            phase = Phase.TITLED;
            return true;
        }
        return (phase != Phase.CASES && readCount(cases)) || readCase(cases);
    }

    private boolean readStrictItem(Symbol symbol, CaseList cases) {
        if (phase == Phase.ENDED && symbol == Symbol.LINE_END) {
            scanner.skip(symbol);
            return true;
        }
        if (phase == Phase.ENDED && !dialect.concatenated()) {
            throw new Malformed(
                    scanner.line(), "--strict allows nothing after 0 0 0; for more cases, add --concatenated");
        }
        if (symbol.endsToken()) {
            throw new Malformed(scanner.line(), "--strict takes only the judge's layout: a header must begin here");
        }
        return readCase(cases);
    }

    private boolean readAfterEnd(CaseList cases) {
        if (dialect.concatenated() && readCount(cases)) {
            return true;
        }
        if (prose.skipClosingText()) {
            return true;
        }
        if (!dialect.concatenated()) {
            throw new Malformed(
                    scanner.line(),
                    "more cases follow 0 0 0; the option --concatenated of the tempter command reads on");
        }
        return readCase(cases);
    }

    /** A count is a number before a full header, either alone on its line or in a file that is all on one line. */
    private boolean readCount(CaseList cases) {
        int from = scanner.offset();
        int line = scanner.line();
        if (tokens.next() == Tokens.Kind.NUMBER) {
            long count = tokens.value();
            int after = scanner.offset();
            if (headerFollowsCount(count)) {
                scanner.moveTo(after, line);
                cases.add(new Note(Note.Kind.COUNT, cases.size(), line, count, ""));
                phase = Phase.CASES;
                return true;
            }
        }
        scanner.moveTo(from, line);
        return false;
    }

    private boolean headerFollowsCount(long count) {
        int line = scanner.line();
        if (nextOutsideComments() == Tokens.Kind.END) {
            return count == 0 && phase != Phase.ENDED;
        }
        boolean alone = tokens.line() != line;
        long sum = 0;
        for (int number = 0; number < 3; number++) {
            if (number > 0) {
                tokens.next();
            }
            if (!tokens.isNumeric() || (number == 1 && !alone && (count | sum | tokens.value()) == 0)) {
                return false;
            }
            sum += tokens.value();
        }
        if (phase == Phase.ENDED) {
            return alone && sum > 0 && tokens.next() == Tokens.Kind.CELLS;
        }
        return alone || tokens.nextOnLine() == Tokens.Kind.CELLS;
    }

    private Tokens.Kind nextOutsideComments() {
        int from = scanner.offset();
        while (tokens.next() != Tokens.Kind.END) {
            tokens.requireWithinLimit(from, tokens.line(), "the text between the count and the first case");
            scanner.moveTo(tokens.start(), tokens.line());
            if (!prose.skipComment()) {
                return tokens.next();
            }
        }
        return Tokens.Kind.END;
    }

    private boolean readCase(CaseList cases) {
        int from = scanner.offset();
        int line = scanner.line();
        try {
            if (looseCase.read(cases, dialect.strict())) {
                phase = Phase.CASES;
                return true;
            }
            cases.add(new Note(Note.Kind.END, cases.size(), line, 0, ""));
            phase = Phase.ENDED;
            return !dialect.interactive();
        } catch (Malformed fault) {
            String reason = scanner.explain(fault, from);
            scanner.moveTo(from, line);
            boolean skipped = dialect.keepGoing() && recovery.skipCase();
            String cause = dialect.keepGoing() && !skipped
                    ? reason + "; cannot tell how many cases are lost here, so this file stops"
                    : reason;
            cases.add(new Note(skipped ? Note.Kind.SKIPPED : Note.Kind.FAULT, cases.size(), fault.line(), 0, cause));
            phase = Phase.CASES;
            return skipped;
        }
    }

    private void endInput(CaseList cases) {
        if (dialect.strict() && phase != Phase.ENDED) {
            throw new Malformed(
                    scanner.line(), "the input ends without 0 0 0, which --strict requires; is it cut short?");
        }
        if (phase == Phase.OPENING) {
            throw new Malformed(scanner.line(), NOTHING_THERE);
        }
        if (phase == Phase.TITLED) {
            throw new Malformed(scanner.line(), "the input holds text but no case; a case begins with a header N M T");
        }
        Note.Kind end = phase == Phase.ENDED || dialect.interactive() ? Note.Kind.END : Note.Kind.BARE_END;
        cases.add(new Note(end, cases.size(), scanner.line(), 0, ""));
    }
}
