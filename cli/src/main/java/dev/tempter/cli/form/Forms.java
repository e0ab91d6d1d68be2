package dev.tempter.cli.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.frontend.Output;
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
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    /** Every file that reading a source will open: itself, and after a scenario its maps. */
    public static List<Source> filesRead(Source source, Streams streams) {
        List<Source> files = new ArrayList<>(List.of(source));
        for (Path map : source.size() < 0 ? List.<Path>of() : mapsOf(source, streams)) {
            files.add(new Source(map.toString(), map));
        }
        return files;
    }

    private static List<Path> mapsOf(Source source, Streams streams) {
        try (InputStream text = source.open(streams)) {
            byte[] head = text.readNBytes(FIRST_TRY_BYTES);
            if (!ScenarioSyntax.begins(firstLines(head, head.length, Ending.END_OF_INPUT))) {
                return List.of();
            }
            InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head), text);
            return ScenarioSyntax.mapsOf(
                    new BufferedReader(new InputStreamReader(whole, UTF_8)).lines(), folderOf(source));
        } catch (IOException | UncheckedIOException unreadable) {
            // The run reports it in its turn, after the answers before it.
            return List.of();
        }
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
            return new JsonLinesSyntax(completion, dialect, keepsUndecided);
        }
        if (records == Records.CSV) {
            return table(firstLines(head, length, ending), last);
        }
        if (completion.leavesGridsAlone()) {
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
        return byLooks(source, firstLines(head, length, last ? Ending.END_OF_INPUT : ending), last);
    }

    /** Has the judge's reader look for a first case; returns whether more text could not change what it found. */
    private static boolean tryJudge(CaseReader reader, byte[] head, int length, Ending ending, CaseList cases) {
        if (length > FIRST_TRY_BYTES) {
            reader.read(head, 0, FIRST_TRY_BYTES, Ending.UNKNOWN, Phase.OPENING, cases);
        }
        return cases.size() > 0
                || reader.read(head, 0, length, ending, Phase.OPENING, cases).finished();
    }

    private @Nullable CaseSyntax byLooks(Source source, List<String> lines, boolean last) {
        return switch (Look.of(lines, completion)) {
            case SCENARIO -> new ScenarioSyntax(completion, dialect, folderOf(source));
            case MAP -> new MapSyntax(completion, dialect);
            case JSON_LINES -> refusal("this looks like JSON Lines; read it with --input-format jsonl");
            case TABLE -> refusal("this looks like a table of records; read it with --input-format csv");
            case GRID -> last || !MapSyntax.mayYetBegin(lines) ? grids() : null;
            case JUDGE -> judge;
        };
    }

    private CaseSyntax grids() {
        return dialect.strict()
                ? refusal("--strict takes only the judge's layout, which has no use for --start, --door or --legend")
                : new GridSyntax(completion, dialect);
    }

    private static Path folderOf(Source source) {
        Path folder = source.path() == null ? null : source.path().getParent();
        return folder == null ? Path.of(".") : folder;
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
                        : new CsvSyntax(completion, dialect, keepsUndecided, heading);
            }
        }
        if (!last && lines.size() < LINES_TO_LOOK_AT) {
            return null;
        }
        // A blank file has no records, in either form.
        return lines.isEmpty()
                ? new JsonLinesSyntax(completion, dialect, keepsUndecided)
                : refusal("no heading has a column called maze in the first " + LINES_TO_LOOK_AT + " lines");
    }

    /** The first lines that are not blank, as far as they are whole. */
    private static List<String> firstLines(byte[] head, int length, Ending ending) {
        Lines cursor = new Lines(head, 0, length, ending);
        List<String> lines = new ArrayList<>();
        try {
            for (String line = cursor.next(); line != null && lines.size() < LINES_TO_LOOK_AT; line = cursor.next()) {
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

    public Output.Kind undecidedKind() {
        return records == null ? Output.Kind.TEXT : Output.Kind.valueOf(records.name());
    }
}
