package dev.tempter.internal.read;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Rows under a heading that names their fields. The separator is that of the heading: a comma, a semicolon or a tab. */
final class CsvRecords extends RecordReader {
    /** The form of one file. */
    record Syntax(Overrides overrides, Dialect dialect, boolean keepsText, CsvHeading heading) implements CaseSyntax {
        /** After this much text with no separator, a wrong guess costs less than looking on. */
        private static final int MAX_GUESS_BYTES = 4096;

        @Override
        public Parser newParser() {
            return new CsvRecords(this);
        }

        /** A line within quotes seldom has a separator, and the next quote after its start closes a field. */
        @Override
        public int firstCut(byte[] text, int from, int limit) {
            Lexer cursor = new Lexer(Legend.USUAL).open(text, from, limit, Ending.UNKNOWN);
            int quote = from;
            for (int at = Cuts.lineAfter(text, from, limit); at != Cuts.NONE; at = Cuts.lineAfter(text, at, limit)) {
                int end = cursor.endOfLine(at, cursor.limit);
                quote = quote < at ? cursor.find('"', at, limit) : quote;
                boolean opens = quote >= limit - 1 || (endsField(text[quote - 1]) && !endsField(text[quote + 1]));
                if (opens
                        && (heading.names().size() == 1
                                || cursor.find(heading.separator(), at, end) < end
                                || quote == at
                                || at - from > MAX_GUESS_BYTES)) {
                    return at;
                }
            }
            return Cuts.NONE;
        }

        private boolean endsField(byte next) {
            return next == heading.separator() || next == '\n' || next == '\r';
        }
    }

    private final CsvHeading heading;
    private final CsvRows table;
    private final int columns;
    private final int mazeColumn;
    private final int stepsColumn;
    private final int idColumn;

    // Of the row in hand: its fields, and how many there are up to the last that is not blank.
    private int fields;
    private int filled;
    private boolean idIsAscii;

    private CsvRecords(Syntax form) {
        super(form.overrides, form.dialect, form.keepsText, form.heading.separator() != ',');
        heading = form.heading;
        table = new CsvRows(text, heading.separator(), this::readField);
        columns = heading.names().size();
        mazeColumn = heading.names().indexOf(MAZE);
        stepsColumn = heading.names().indexOf(STEPS);
        idColumn = heading.names().indexOf(ID);
    }

    private void readField(int column, char[] bytes, int from, int length) {
        if (column == mazeColumn) {
            rows.append(bytes, from, length);
        } else if (column == stepsColumn) {
            steps.append(bytes, from, length);
        } else if (column == idColumn) {
            idIsAscii = id.append(bytes, from, length) < 0x80;
        }
        fields = column + 1;
        if (length > 0 && (bytes[from + length - 1] > ' ' || !new String(bytes, from, length).isBlank())) {
            filled = fields;
        }
    }

    @Override
    void readItem() {
        beginRecord();
        fields = 0;
        filled = 0;
        idIsAscii = true;
        if (phase != Phase.CASES) {
            readAboveRecords();
            return;
        }
        String flaw = table.next();
        if (flaw == null && filled == 0) {
            return;
        }
        try {
            requireSound(flaw);
            addRecord(itemOffset, table.end);
        } catch (Malformed fault) {
            if (!isNoRecord()) {
                skipRecord(fault.reason(), isWhole());
            }
        }
    }

    /**
     * Whether a faulty row is surely one whole record. A stray quote may swallow several, a lost one makes a row of each line
     * of a maze, and two records that have run together have twice the fields.
     */
    private boolean isWhole() {
        String written = text.string(itemOffset, table.end);
        boolean paired = written.chars().filter(next -> next == '"').count() % 2 == 0;
        boolean doubtful =
                spansLines() || filled >= 2 * columns - 1 || lineOf(written).isRow();
        return paired && (fields == columns || !doubtful);
    }

    private boolean spansLines() {
        return text.endOfLine(itemOffset, table.end) < table.end;
    }

    private void requireSound(@Nullable String flaw) {
        if (flaw != null) {
            throw fault(flaw);
        }
        if (filled > columns || fields <= Math.max(mazeColumn, stepsColumn)) {
            throw fault("the row has " + fields + " fields, the heading " + columns);
        }
        if (!idIsAscii && !isUtf8(id.array(), 0, id.length())) {
            throw fault("the id cannot be read");
        }
    }

    /** Whether a row that is no sound record is the heading again, or a comment. */
    private boolean isNoRecord() {
        long end = text.mark();
        rewind();
        boolean named = rows.toString().toLowerCase(Locale.ROOT).contains(MAZE)
                || steps.toString().equalsIgnoreCase(MAZE)
                || id.toString().equalsIgnoreCase(MAZE);
        CsvHeading again = named ? CsvHeading.at(text) : null;
        if (again != null && again.isCertain() && !again.hasColumnsOf(heading)) {
            throw fault("this heading has other columns than the first; read each table as a file of its own");
        }
        // An id may begin as a comment does, so a row with room for a maze must look like none.
        boolean wordy = text.string(itemOffset, table.end).matches("(?s)\\s*(//|#\\s).*")
                && !lineOf(rows.toString()).holdsCells();
        boolean tooShort = fields <= Math.max(1, Math.max(mazeColumn, stepsColumn));
        boolean comment = (tooShort || wordy) && !spansLines() && Prose.skipComment(text);
        text.reset(end);
        return comment || (again != null && again.hasColumnsOf(heading));
    }

    /** Reads the heading, or a title, which like any other holds no maze. */
    private void readAboveRecords() {
        CsvHeading found = CsvHeading.at(text);
        if (heading.equals(found)) {
            text.skipByteOrderMark();
            table.next();
            requireOnlyNames();
            phase = Phase.CASES;
            return;
        }
        String[] parts = text.string(itemOffset, text.endOfLine(itemOffset, text.limit))
                .split(String.valueOf(heading.separator()), -1);
        Line line = new Line(text);
        boolean drawn = parts.length > mazeColumn
                && parts.length == columns
                && lineOf(parts[mazeColumn]).isDrawn();
        if (line.tokens > 0 && (!line.isText() || (drawn && !line.remark && !line.hash))) {
            throw fault("a record stands above the heading");
        }
    }

    private void requireOnlyNames() {
        for (String name : List.of(MAZE, STEPS, ID)) {
            if (Collections.frequency(heading.names(), name) > 1) {
                throw fault("the column " + name + " stands twice");
            }
        }
        if (lineOf(heading.text().replaceAll("(?i)id|steps|maze|[\r\n]", " ")).holdsMaze) {
            throw fault("a record has run into the heading");
        }
    }

    private Line lineOf(String part) {
        return new Line(Lexer.of(part, overrides.legend()));
    }

    @Override
    String whyEndless() {
        return text.find('"', itemOffset, text.limit) < text.limit ? "; perhaps a quote is never closed" : "";
    }

    @Override
    void release() {
        super.release();
        table.release();
    }
}
