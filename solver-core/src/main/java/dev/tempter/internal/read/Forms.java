package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.internal.cases.CaseList;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Tells which form each input is in. Whatever the judge's reader can read stays with it. */
public final class Forms {
    /** The forms that must be asked for. */
    public enum Records {
        JSONL,
        CSV
    }

    /** Opens the maps that a scenario names. */
    public interface Maps {
        /** Null if there is no such file. */
        @Nullable
        InputStream open(String name) throws IOException;
    }

    /** As for {@code tempter solve} with no options. */
    public static final Forms USUAL = new Forms(Overrides.NONE, Dialect.DEFAULT, null, false);

    /** For a text that lies in no folder. */
    public static final Maps NO_MAPS = new NoMaps();

    private record NoMaps() implements Maps {
        @Override
        public @Nullable InputStream open(String name) {
            return null;
        }
    }

    /** Enough for the first case of most files. */
    private static final int FIRST_TRY_BYTES = 256;

    private final Overrides overrides;
    private final Dialect dialect;
    private final @Nullable Records records;
    private final boolean keepsUndecided;
    private final CaseSyntax judge;
    private final AtomicReference<CsvSyntax.@Nullable Heading> firstHeading = new AtomicReference<>();

    /** If undecided records are kept, they must all fit under one heading. */
    public Forms(Overrides overrides, Dialect dialect, @Nullable Records records, boolean keepsUndecided) {
        this.overrides = overrides;
        this.dialect = dialect;
        this.records = records;
        this.keepsUndecided = keepsUndecided;
        JudgeSyntax plain = new JudgeSyntax(dialect);
        judge = overrides.steps() == Overrides.NO_STEPS ? plain : new OtherSteps(plain, overrides);
    }

    public CaseSyntax.Recogniser recogniser(Maps maps) {
        return new CaseSyntax.Recogniser() {
            @Override
            public @Nullable CaseSyntax recognise(byte[] head, int length, Ending ending, boolean last) {
                return Forms.this.recognise(maps, head, length, ending, last);
            }
        };
    }

    /** The names under which reading a text would look for maps: none, unless it is a scenario. */
    public static List<String> mapsOf(InputStream text) throws IOException {
        byte[] head = text.readNBytes(FIRST_TRY_BYTES);
        if (!ScenarioSyntax.begins(
                FirstLines.of(head, head.length, Ending.END_OF_INPUT).lines())) {
            return List.of();
        }
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head), text);
        return ScenarioSyntax.mapsOf(new BufferedReader(new InputStreamReader(whole, UTF_8)).lines());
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

    private @Nullable CaseSyntax recognise(Maps maps, byte[] head, int length, Ending ending, boolean last) {
        if (records == Records.JSONL) {
            return new JsonLinesSyntax(overrides, dialect, keepsUndecided);
        }
        if (records == Records.CSV) {
            return table(FirstLines.of(head, length, ending).lines(), last);
        }
        if (overrides.leavesGridsAlone()) {
            CaseReader reader =
                    new CaseReader(new Dialect(false, dialect.concatenated(), false, dialect.interactive()));
            CaseList cases = new CaseList();
            boolean finished = tryJudge(reader, head, length, ending, cases);
            // A first case may be longer than all the text that there is to go by.
            if (cases.size() > 0 || dialect.strict() || (!finished && last && reader.isInsideMaze())) {
                return judge;
            }
            // A fault may be seen before its line is whole, and that line may be of another form.
            if (!last && (!finished || (head[length - 1] != '\n' && head[length - 1] != '\r'))) {
                return null;
            }
        }
        return byLooks(maps, FirstLines.of(head, length, last ? Ending.END_OF_INPUT : ending), last);
    }

    /** Has the judge's reader look for a first case; returns whether more text could not change what it found. */
    private static boolean tryJudge(CaseReader reader, byte[] head, int length, Ending ending, CaseList cases) {
        if (length > FIRST_TRY_BYTES) {
            reader.read(head, 0, FIRST_TRY_BYTES, Ending.UNKNOWN, Phase.OPENING, cases);
        }
        return cases.size() > 0
                || reader.read(head, 0, length, ending, Phase.OPENING, cases).finished();
    }

    private @Nullable CaseSyntax byLooks(Maps maps, FirstLines first, boolean last) {
        return switch (first.form(overrides)) {
            case SCENARIO -> new ScenarioSyntax(overrides, dialect, maps);
            case MAP -> new MapSyntax(overrides, dialect);
            case JSON_LINES -> refusal("this looks like JSON Lines; read it with --input-format jsonl");
            case TABLE -> refusal("this looks like a table of records; read it with --input-format csv");
            case GRID -> last || !MapSyntax.mayYetBegin(first.lines()) ? grids(first) : null;
            case JUDGE -> judge;
        };
    }

    private CaseSyntax grids(FirstLines first) {
        return dialect.strict()
                ? refusal("--strict takes only the judge's layout, which has no use for --start, --door or --legend")
                : new GridSyntax(overrides, dialect, first.beginListOfGrids(overrides.legend()));
    }

    /** A line that names only the maze is the heading once a record follows it, unless a fuller one comes first. */
    private @Nullable CaseSyntax table(List<String> lines, boolean last) {
        CsvSyntax.Heading found = null;
        for (String line : lines) {
            CsvSyntax.Heading heading = CsvSyntax.Heading.of(line);
            if (heading != null && heading.isCertain()) {
                return table(heading);
            }
            if (heading == null && found != null && !Prose.isMostlyLetters(line, 1, overrides.legend())) {
                return table(found);
            }
            found = heading != null ? heading : found;
        }
        if (!last && lines.size() < FirstLines.COUNT) {
            return null;
        }
        if (found != null) {
            return table(found);
        }
        // A blank file has no records, in either form.
        return lines.isEmpty()
                ? new JsonLinesSyntax(overrides, dialect, keepsUndecided)
                : refusal("no heading has a column called maze in the first " + FirstLines.COUNT + " lines");
    }

    private CaseSyntax table(CsvSyntax.Heading heading) {
        CsvSyntax.Heading first =
                requireNonNull(firstHeading.updateAndGet(earlier -> earlier == null ? heading : earlier));
        return keepsUndecided && !(first.names().equals(heading.names()) && first.separator() == heading.separator())
                ? refusal("with --undecided, all tables must have the same columns")
                : new CsvSyntax(overrides, dialect, keepsUndecided, heading);
    }

    private CaseSyntax refusal(String cause) {
        return new LineSyntax(overrides, dialect) {
            @Override
            Phase readItem(Item item, Phase phase) {
                throw item.fault(cause);
            }
        };
    }

    /** The judge's form, with the options' T in the place of each header's. */
    private record OtherSteps(JudgeSyntax plain, Overrides overrides) implements CaseSyntax {
        @Override
        public Parser newParser() {
            Parser parser = plain.newParser();
            return (text, from, to, ending, assumed, cases) -> {
                Extent read = parser.read(text, from, to, ending, assumed, cases);
                for (int index = 0; index < cases.size(); index++) {
                    cases.setSteps(index, cases.isSkipped(index) ? 0 : overrides.stepsFor(cases.openCells(index)));
                }
                return read;
            };
        }

        @Override
        public int firstCut(byte[] text, int from, int limit) {
            return plain.firstCut(text, from, limit);
        }

        @Override
        public int firstSureCut(byte[] text, int from, int limit) {
            return plain.firstSureCut(text, from, limit);
        }

        @Override
        public String terminator() {
            return plain.terminator();
        }
    }

    public @Nullable Records records() {
        return records;
    }
}
