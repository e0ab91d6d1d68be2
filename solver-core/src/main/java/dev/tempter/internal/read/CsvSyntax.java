package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.internal.cases.CaseList;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Rows under a heading that names their fields. The separator is that of the heading: a comma, a semicolon or a tab. */
final class CsvSyntax extends RecordSyntax {
    private static final String SEPARATORS = ",;\t";

    /** A guess at a cut looks at no more than this. */
    private static final int MAX_GUESS_BYTES = 4096;

    /** The line that names the columns. */
    record Heading(String line, char separator, List<String> names) {
        /** The heading, if the line is one. */
        static @Nullable Heading of(String line) {
            for (char separator :
                    line.toLowerCase(Locale.ROOT).contains(MAZE) ? SEPARATORS.toCharArray() : new char[0]) {
                List<String> fields = CsvRows.fields(line, separator);
                List<String> names = fields == null ? List.of() : namesOf(fields);
                if (names.contains(MAZE)) {
                    return new Heading(line, separator, names);
                }
            }
            return null;
        }

        private static List<String> namesOf(List<String> fields) {
            return fields.stream()
                    .map(name ->
                            name.replaceAll("[\u00A0\uFEFF\"]", " ").strip().toLowerCase(Locale.ROOT))
                    .toList();
        }

        /** Whether it names another field too. A title may well be the one word. */
        boolean isCertain() {
            return names.contains(STEPS) || names.contains(ID);
        }
    }

    /** The library reads on ahead in the stretch, and the item's scanner follows it line by line. */
    private final class TableItem extends Item {
        private @Nullable CsvRows rows;

        TableItem(CaseList cases) {
            super(cases);
        }

        @Nullable
        List<String> nextRow() {
            if (rows == null) {
                // With a line end more, a quote that is still open at the end claims a line that is not there.
                InputStream bytes =
                        new SequenceInputStream(text.rest(), new ByteArrayInputStream(new byte[] {'\n', '\n'}));
                rows = new CsvRows(new InputStreamReader(bytes, UTF_8), heading.separator);
            }
            List<String> fields = rows.next();
            rows = fields == null ? null : rows;
            return fields;
        }
    }

    private final Heading heading;
    private final int maze;
    private final int steps;
    private final int id;

    CsvSyntax(Overrides overrides, Dialect dialect, boolean keepsText, Heading heading) {
        super(overrides, dialect, keepsText);
        this.heading = heading;
        maze = heading.names.indexOf(MAZE);
        steps = heading.names.indexOf(STEPS);
        id = heading.names.indexOf(ID);
    }

    @Override
    Item newItem(CaseList cases) {
        return new TableItem(cases);
    }

    /** A line within quotes seldom reads as a row with the right number of fields. */
    @Override
    public int firstCut(byte[] text, int from, int limit) {
        for (int at = Scanner.lineAfter(text, from, limit); at != Cuts.NONE; at = Scanner.lineAfter(text, at, limit)) {
            int length = Math.min(MAX_GUESS_BYTES, limit - at);
            List<String> fields = CsvRows.fields(new String(text, at, length, UTF_8), heading.separator);
            if (fields != null
                    && fields.size() == heading.names.size()
                    && !fields.get(0).endsWith("\"")) {
                return at;
            }
        }
        return Cuts.NONE;
    }

    @Override
    Phase readItem(Item item, Phase phase) {
        if (phase != Phase.CASES) {
            return heading.line.equals(item.text.nextLine()) ? checkedHeading(item) : phase;
        }
        int firstEnd = item.text.skipLine();
        item.text.moveTo(item.offset, item.line);
        List<String> fields = ((TableItem) item).nextRow();
        if (fields == null && CsvRows.fields(item.text.string(item.offset, firstEnd), heading.separator) != null) {
            // A stray quote may have swallowed any number of records, so the file must stop.
            throw item.fault("a quote opens a field of several lines, and does not close it");
        }
        int end = item.text.skipLine();
        for (int more = fields == null ? 0 : CsvRows.lineEndsIn(fields); more > 0; more--) {
            end = item.text.skipLine();
            if (end < 0) {
                throw item.fault("a quote is never closed");
            }
        }
        if (fields == null || !(isEmpty(fields) || isHeading(fields))) {
            add(item, end, draft -> readFields(fields, draft, item));
        }
        return phase;
    }

    private Phase checkedHeading(Item item) {
        for (String name : List.of(MAZE, STEPS, ID)) {
            if (Collections.frequency(heading.names, name) > 1) {
                throw item.fault("the column " + name + " stands twice");
            }
        }
        return Phase.CASES;
    }

    private static boolean isEmpty(List<String> fields) {
        for (String field : fields) {
            if (!field.trim().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private boolean isHeading(List<String> fields) {
        return maze < fields.size()
                && fields.get(maze).indexOf('z') + fields.get(maze).indexOf('Z') > 0
                && Heading.namesOf(fields).equals(heading.names);
    }

    private void readFields(@Nullable List<String> fields, Draft draft, Item item) {
        if (fields == null) {
            throw item.fault("the CSV has text after a closing quote");
        }
        if (id >= 0 && id < fields.size() && !fields.get(id).isEmpty()) {
            draft.textId = fields.get(id);
            draft.jsonId = Quoting.json(draft.textId);
        }
        int columns = heading.names.size();
        boolean surplus = fields.size() > columns && !isEmpty(fields.subList(columns, fields.size()));
        if (surplus || fields.size() <= Math.max(maze, steps)) {
            throw item.fault("the row has " + fields.size() + " fields, the heading " + columns);
        }
        draft.steps = steps < 0 ? "" : fields.get(steps);
        readMaze(fields.get(maze), item.terrain);
    }
}
