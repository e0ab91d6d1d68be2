package dev.tempter.cli.form;

import static java.util.Objects.requireNonNull;

import dev.tempter.frontend.Source;
import dev.tempter.frontend.Streams;
import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.text.CaseReader;
import dev.tempter.internal.text.CaseSyntax;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Ending;
import dev.tempter.internal.text.Extent;
import dev.tempter.internal.text.JudgeSyntax;
import dev.tempter.internal.text.Phase;
import dev.tempter.parallel.internal.input.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Tells which form each input of a command is in. Whatever the judge's reader can read stays with it. */
public final class Forms {
    /** The forms that must be asked for. */
    public enum Records {
        JSONL,
        CSV
    }

    private static final int LINES_TO_LOOK_AT = 8;

    /** Enough for the first case of most files. */
    private static final int FIRST_TRY_BYTES = 256;

    private final Completion completion;
    private final Dialect dialect;
    private final @Nullable Records records;
    private final boolean keepsUndecided;
    private final CaseSyntax judge;
    private final AtomicReference<CsvSyntax.@Nullable Heading> firstHeading = new AtomicReference<>();

    /** If undecided records are kept, they must all fit under one heading. */
    public Forms(Completion completion, Dialect dialect, @Nullable Records records, boolean keepsUndecided) {
        this.completion = completion;
        this.dialect = dialect;
        this.records = records;
        this.keepsUndecided = keepsUndecided;
        JudgeSyntax plain = new JudgeSyntax(dialect);
        judge = completion.steps() == Completion.NO_STEPS ? plain : new OtherSteps(plain, completion);
    }

    public Input open(Source source, Streams streams) {
        return source.toInput(streams).recognisedBy(recogniser(source));
    }

    public CaseSyntax.Recogniser recogniser(Source source) {
        return new CaseSyntax.Recogniser() {
            @Override
            public @Nullable CaseSyntax recognise(byte[] head, int length, Ending ending, boolean last) {
                return Forms.this.recognise(source, head, length, ending, last);
            }
        };
    }

    /** What stands before the undecided cases in their file, once one of them has been read. */
    public String undecidedHeading() {
        CsvSyntax.Heading heading = firstHeading.get();
        return heading == null ? "" : heading.line() + "\n";
    }

    /** And what stands after them. */
    public String undecidedTerminator() {
        return records == null ? "0 0 0\n" : "";
    }

    private @Nullable CaseSyntax recognise(Source source, byte[] head, int length, Ending ending, boolean last) {
        if (records == Records.JSONL) {
            return new JsonLinesSyntax(completion, dialect);
        }
        if (records == Records.CSV) {
            return table(lines(head, length, ending, Integer.MAX_VALUE), last);
        }
        if (completion.leavesGridsAlone()) {
            CaseList cases = new CaseList();
            int tried = Math.min(length, FIRST_TRY_BYTES);
            Extent read = tryJudge(head, tried, tried < length ? Ending.UNKNOWN : ending, cases);
            read = cases.size() > 0 || read.finished() ? read : tryJudge(head, length, ending, cases);
            if (cases.size() > 0 || dialect.strict()) {
                return judge;
            }
            if (!read.finished() && !last) {
                return null;
            }
        }
        return byLooks(source, lines(head, length, last ? Ending.END_OF_INPUT : ending, LINES_TO_LOOK_AT), last);
    }

    private Extent tryJudge(byte[] head, int length, Ending ending, CaseList cases) {
        return new CaseReader(new Dialect(false, dialect.concatenated(), false, dialect.interactive()))
                .read(head, 0, length, ending, Phase.OPENING, cases);
    }

    private @Nullable CaseSyntax byLooks(Source source, List<String> lines, boolean last) {
        if (ScenarioSyntax.begins(lines)) {
            Path file = source.path();
            return new ScenarioSyntax(
                    completion, dialect, file == null || file.getParent() == null ? Path.of(".") : file.getParent());
        }
        if (MapSyntax.begins(lines)) {
            return new MapSyntax(completion, dialect);
        }
        if (!lines.isEmpty()
                && lines.get(0).stripLeading().startsWith("{")
                && !completion.legend().has('{')) {
            return refusal("this looks like JSON Lines; read it with --input-format jsonl");
        }
        if (!completion.leavesGridsAlone()) {
            return lines.size() < 2 && !last && !isWholeMatrix(lines) ? null : new GridSyntax(completion, dialect);
        }
        boolean table = false;
        for (int index = 0; index < lines.size(); index++) {
            Row row = rowOf(lines.get(index));
            String below = index + 1 < lines.size() ? lines.get(index + 1) : "";
            int numbers = GridSyntax.numbersIn(row).length;
            if (isMatrixOfNumbers(lines.subList(index, lines.size()))) {
                return new GridSyntax(completion, dialect);
            }
            if (numbers >= 3
                    || (row.symbols().size() > 3
                            && GridSyntax.numbersIn(new Row(row.symbols().subList(0, 3), 0)).length == 3)) {
                return judge;
            }
            table |= CsvSyntax.Heading.of(lines.get(index)) != null
                    && row.symbols().size() > 1;
            if (table
                    && !below.isEmpty()
                    && GridSyntax.numbersIn(rowOf(below)).length == 0
                    && row.symbols().stream().anyMatch(RecordSyntax.STEPS::equalsIgnoreCase)) {
                return refusal("this looks like a table of records; read it with --input-format csv");
            }
            if (!table && looksLikeGrid(lines.get(index), row)) {
                return new GridSyntax(completion, dialect);
            }
        }
        return judge;
    }

    private boolean isWholeMatrix(List<String> lines) {
        return lines.size() == 1 && Matrix.opening(lines.get(0), completion.legend()) >= 0;
    }

    /** Brackets, or mostly cells; the grid reader then names any symbol that it does not know. */
    private static boolean looksLikeGrid(String line, Row row) {
        long cells = line.chars()
                .filter(c -> Legend.USUAL.of(c) != null || c == '\u2026')
                .count();
        long others = line.chars()
                .filter(Character::isLetterOrDigit)
                .filter(c -> Legend.USUAL.of(c) == null)
                .count();
        return Matrix.opening(line, Legend.USUAL) >= 0
                || row.isLegible(Legend.USUAL)
                || (cells > others && !line.matches("\\s*(//|\\d).*"));
    }

    /** Several lines with as many numbers each, or as many digits, which a file of empty terminators is not. */
    private static boolean isMatrixOfNumbers(List<String> lines) {
        Set<Integer> widths = new HashSet<>();
        for (String line : lines) {
            List<String> symbols = rowOf(line).symbols();
            boolean numeric = symbols.stream().allMatch(symbol -> symbol.matches("-?\\d+(\\.\\d*)?"));
            widths.add(!numeric ? 0 : symbols.size() == 1 ? symbols.get(0).length() : symbols.size());
        }
        return lines.size() > 1
                && widths.size() == 1
                && Collections.max(widths) > 1
                && !String.join("", lines).matches("[0\\W]*");
    }

    private static Row rowOf(String line) {
        try {
            return Row.of(line.replace('\u00A0', ' '), 0, Legend.USUAL);
        } catch (Flaw strayQuotes) {
            return new Row(List.of(line), 0);
        }
    }

    private @Nullable CaseSyntax table(List<String> lines, boolean last) {
        for (String line : lines) {
            CsvSyntax.Heading heading = CsvSyntax.Heading.of(line);
            if (heading != null) {
                CsvSyntax.Heading first =
                        requireNonNull(firstHeading.updateAndGet(earlier -> earlier == null ? heading : earlier));
                return keepsUndecided
                                && !(first.names().equals(heading.names()) && first.separator() == heading.separator())
                        ? refusal("with --undecided, all tables must have the same columns")
                        : new CsvSyntax(completion, dialect, heading);
            }
        }
        if (!last && lines.size() < LINES_TO_LOOK_AT) {
            return null;
        }
        return lines.isEmpty()
                ? new JsonLinesSyntax(completion, dialect)
                : refusal("no heading has a column called maze");
    }

    /** The first lines that are not blank, as far as they are whole. */
    private static List<String> lines(byte[] head, int length, Ending ending, int most) {
        Lines cursor = new Lines(head, 0, length, ending);
        List<String> lines = new ArrayList<>();
        try {
            for (String line = cursor.next(); line != null && lines.size() < most; line = cursor.next()) {
                if (!line.isBlank()) {
                    lines.add(line);
                }
            }
        } catch (Lines.Starved atTheEnd) {
            // The last line is not whole yet.
        }
        return lines;
    }

    private CaseSyntax refusal(String cause) {
        return new LineSyntax(completion, dialect) {
            @Override
            Phase readItem(Item item, Phase phase) {
                throw new Flaw(0, cause);
            }
        };
    }

    /** The judge's form, with the options' T in the place of each header's. */
    private record OtherSteps(JudgeSyntax plain, Completion completion) implements CaseSyntax {
        @Override
        public Parser newParser() {
            Parser parser = plain.newParser();
            return (text, from, to, ending, assumed, cases) -> {
                Extent read = parser.read(text, from, to, ending, assumed, cases);
                for (int index = 0; index < cases.size(); index++) {
                    cases.setSteps(index, cases.isSkipped(index) ? 0 : completion.stepsFor(cases.openCells(index)));
                }
                return read;
            };
        }

        @Override
        public int firstCut(byte[] text, int from, int limit) {
            return plain.firstCut(text, from, limit);
        }
    }
}
