package dev.tempter.cli.form;

import static java.util.Objects.requireNonNull;

import dev.tempter.frontend.Csv;
import dev.tempter.frontend.Draft;
import dev.tempter.internal.format.Quoting;
import dev.tempter.internal.text.Cuts;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Phase;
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
                try {
                    List<String> names = Csv.fields(line, separator).stream()
                            .map(name -> name.replace('\u00A0', ' ').strip().toLowerCase(Locale.ROOT))
                            .toList();
                    if (names.contains(MAZE)) {
                        return new Heading(line, separator, names);
                    }
                } catch (IllegalArgumentException otherSeparator) {
                    // Its quotes may fit the next.
                }
            }
            return null;
        }
    }

    private final Heading heading;
    private final int maze;
    private final int steps;
    private final int id;

    CsvSyntax(Completion completion, Dialect dialect, boolean keepsText, Heading heading) {
        super(completion, dialect, keepsText);
        this.heading = heading;
        maze = heading.names.indexOf(MAZE);
        steps = heading.names.indexOf(STEPS);
        id = heading.names.indexOf(ID);
    }

    /** A line within quotes seldom has the right number of separators, or its quotes in the right places. */
    @Override
    public int firstCut(byte[] text, int from, int limit) {
        int at = Lines.startAfter(text, from, limit);
        while (at != Cuts.NONE && !beginsRecord(text, at, Math.min(limit, at + MAX_GUESS_BYTES))) {
            at = Lines.startAfter(text, at, limit);
        }
        return at;
    }

    private boolean beginsRecord(byte[] text, int from, int limit) {
        int fields = 1;
        boolean quoted = false;
        for (int at = from; at < limit; at++) {
            if (text[at] == '"' && !quoted && at > from && text[at - 1] != heading.separator && text[at - 1] != '"') {
                return false;
            }
            quoted ^= text[at] == '"';
            fields += !quoted && text[at] == heading.separator ? 1 : 0;
            if (!quoted && (text[at] == '\n' || text[at] == '\r')) {
                return fields == heading.names.size();
            }
        }
        return fields > 1;
    }

    @Override
    Phase readItem(Item item, Phase phase) {
        int offset = item.lines.offset();
        String line = requireNonNull(item.lines.next());
        if (phase != Phase.CASES) {
            return line.equals(heading.line) ? checkedHeading() : phase;
        }
        if (!endsInQuotes(line, false)) {
            if (!isEmptyRow(line) && !line.equals(heading.line)) {
                add(item, offset, line);
            }
            return phase;
        }
        do {
            line = item.lines.next();
            if (line == null) {
                throw new Flaw(0, "a quote is never closed");
            }
        } while (endsInQuotes(line, true));
        String record = item.lines.since(offset);
        int end = record.length()
                - (record.endsWith("\r\n") ? 2 : record.endsWith("\n") || record.endsWith("\r") ? 1 : 0);
        add(item, offset, withSoundQuotes(record.substring(0, end)));
        return phase;
    }

    /** A stray quote may have swallowed any number of records, so the file must stop. */
    private String withSoundQuotes(String record) {
        try {
            Csv.fields(record, heading.separator);
            return record;
        } catch (IllegalArgumentException strayQuote) {
            throw new Flaw(0, "a quote opens a field of several lines, and does not close it");
        }
    }

    private Phase checkedHeading() {
        for (String name : List.of(MAZE, STEPS, ID)) {
            if (Collections.frequency(heading.names, name) > 1) {
                throw new Flaw(0, "the column " + name + " stands twice");
            }
        }
        return Phase.CASES;
    }

    /** Only a quote at the start of a field opens one, and two in a row stand for themselves. */
    private boolean endsInQuotes(String line, boolean beginsInQuotes) {
        boolean quoted = beginsInQuotes;
        int closedAt = -2;
        for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
            closedAt = quoted ? at : closedAt;
            quoted = !quoted && (at == 0 || line.charAt(at - 1) == heading.separator || closedAt == at - 1);
        }
        return quoted;
    }

    private boolean isEmptyRow(String line) {
        for (int at = 0; at < line.length(); at++) {
            if (line.charAt(at) > ' ' && line.charAt(at) != heading.separator) {
                return false;
            }
        }
        return true;
    }

    @Override
    Terrain readFields(String record, Draft draft) {
        List<String> fields = Csv.fields(record, heading.separator);
        if (id >= 0 && id < fields.size() && !fields.get(id).isEmpty()) {
            draft.textId = fields.get(id);
            draft.jsonId = Quoting.json(draft.textId);
        }
        int columns = heading.names.size();
        boolean surplus = fields.size() > columns
                && !fields.subList(columns, fields.size()).stream().allMatch(String::isBlank);
        if (surplus || fields.size() <= Math.max(maze, steps)) {
            throw new Flaw(0, "the row has " + fields.size() + " fields, the heading " + columns);
        }
        draft.steps = steps < 0 ? "" : fields.get(steps);
        return terrainOf(fields.get(maze));
    }
}
