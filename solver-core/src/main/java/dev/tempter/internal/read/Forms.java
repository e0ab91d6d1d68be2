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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Tells which form each input is in. All grids are one form; maps and scenarios say what they are, and records are asked for. */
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
    public static final Maps NO_MAPS = name -> null;

    /** Enough for the first case of most files. */
    private static final int FIRST_TRY_BYTES = 256;

    private final Overrides overrides;
    private final Dialect dialect;
    private final @Nullable Records records;
    private final boolean keepsUndecided;
    private final AtomicReference<@Nullable CsvHeading> firstHeading = new AtomicReference<>();

    /** If undecided records are kept, they must all fit under one heading. */
    public Forms(Overrides overrides, Dialect dialect, @Nullable Records records, boolean keepsUndecided) {
        this.overrides = overrides;
        this.dialect = dialect;
        this.records = records;
        this.keepsUndecided = keepsUndecided;
    }

    public CaseSyntax.Recogniser recogniser(Maps maps) {
        return (head, length, ending, last) -> recognise(maps, head, length, ending, last);
    }

    /** The names under which reading a text would look for maps: none, unless it is a scenario. */
    public static List<String> mapsOf(InputStream text) throws IOException {
        byte[] head = text.readNBytes(CaseSyntax.Recogniser.MAX_HEAD_BYTES);
        if (!Scenario.begins(firstLines(head, head.length, Ending.END_OF_INPUT))) {
            return List.of();
        }
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head), text);
        return Scenario.mapsOf(new BufferedReader(new InputStreamReader(whole, UTF_8)).lines());
    }

    /** What stands before the undecided cases in their file, once one of them has been read. */
    public String undecidedHeading() {
        CsvHeading heading = firstHeading.get();
        return heading == null ? "" : heading.text() + "\n";
    }

    /** And what stands after them. */
    public String undecidedTerminator() {
        return records == null ? "0 0 0\n" : "";
    }

    private @Nullable CaseSyntax recognise(Maps maps, byte[] head, int length, Ending ending, boolean last) {
        if (records == Records.JSONL) {
            return jsonLines();
        }
        Ending assumed = last ? Ending.END_OF_INPUT : ending;
        List<String> lines = firstLines(head, length, assumed);
        if (records == Records.CSV) {
            return table(new Lexer(overrides.legend()).open(head, 0, length, assumed), lines, last);
        }
        CaseSyntax named = lines.isEmpty()
                        || dialect.strict()
                        || Character.isDigit(lines.get(0).charAt(0))
                ? null
                : byLooks(maps, lines);
        return named != null ? named : grids(head, length, ending, last);
    }

    /** As far as they are whole. */
    private static List<String> firstLines(byte[] head, int length, Ending ending) {
        Lexer text = new Lexer(Legend.USUAL).open(head, 0, length, ending);
        List<String> lines = new ArrayList<>();
        try {
            while (!text.atLimit() && lines.size() < CaseSyntax.Recogniser.FIRST_LINES) {
                String line = text.nextLine().strip();
                if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("//")) {
                    lines.add(line);
                }
            }
        } catch (Cursor.Starved atTheEnd) {
            // The last line is not whole yet.
        }
        return lines;
    }

    private @Nullable CaseSyntax byLooks(Maps maps, List<String> lines) {
        if (Scenario.begins(lines)) {
            Map<String, Chart> loaded = new ConcurrentHashMap<>();
            return new LineSyntax(() -> new Scenario(overrides, dialect, maps, loaded), true);
        }
        if (Chart.begins(lines)) {
            return new LineSyntax(() -> new Chart.Reader(overrides, dialect), false);
        }
        if (String.join("", lines).matches("(?s)\\[?\\s*\\{\\s*\"[^\"]*\"\\s*:.*")) {
            boolean onLines = lines.get(0).startsWith("{") && lines.get(0).endsWith("}");
            return refusal(
                    onLines
                            ? "this looks like JSON Lines; read it with --input-format jsonl"
                            : JsonRecords.ONE_ON_EACH_LINE + "; then read it with --input-format jsonl");
        }
        for (int index = 0; index + 1 < lines.size(); index++) {
            if (CsvHeading.looksLikeOne(lines.get(index), lines.get(index + 1), overrides.legend())) {
                return refusal("this looks like a table of records; read it with --input-format csv");
            }
        }
        return null;
    }

    /** Reads as far as the first case, to see what is usual in the file. */
    private @Nullable CaseSyntax grids(byte[] head, int length, Ending ending, boolean last) {
        CaseReader reader = new CaseReader(overrides, dialect);
        CaseList cases = new CaseList();
        Extent read = reader.read(head, 0, Math.min(length, FIRST_TRY_BYTES), Ending.UNKNOWN, Phase.OPENING, cases);
        if (cases.size() == 0) {
            read = reader.read(head, 0, length, ending, Phase.OPENING, cases);
        }
        // A fault may be seen before its line is whole, and that line may be of another form.
        if (cases.size() == 0
                && !last
                && !(read.finished() && (head[length - 1] == '\n' || head[length - 1] == '\r'))) {
            return null;
        }
        boolean settled = read.phase() == Phase.IN_LIST || (cases.size() > 0 && read.phase() != Phase.ENDED);
        return new GridSyntax(overrides, dialect, settled ? read.phase().afterGap() : Phase.JUDGE);
    }

    private CaseSyntax jsonLines() {
        return new LineSyntax(() -> new JsonRecords(overrides, dialect, keepsUndecided), true);
    }

    private @Nullable CaseSyntax table(Lexer text, List<String> lines, boolean last) {
        CsvHeading heading;
        try {
            heading = CsvHeading.find(text);
        } catch (Cursor.Starved tooEarly) {
            return null;
        }
        if (heading == null) {
            // A blank file has no records, in either form.
            return lines.isEmpty() && last
                    ? jsonLines()
                    : refusal("no heading has a column called maze in the first " + CaseSyntax.Recogniser.FIRST_LINES
                            + " lines");
        }
        firstHeading.compareAndSet(null, heading);
        return keepsUndecided && !heading.hasColumnsOf(requireNonNull(firstHeading.get()))
                ? refusal("with --undecided, all tables must have the same columns")
                : new CsvRecords.Syntax(overrides, dialect, keepsUndecided, heading);
    }

    private CaseSyntax refusal(String cause) {
        return new LineSyntax(
                () -> new Driver(overrides, dialect) {
                    @Override
                    void readItem() {
                        refuse(cause);
                    }
                },
                false);
    }
}
