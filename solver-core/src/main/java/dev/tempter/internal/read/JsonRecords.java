package dev.tempter.internal.read;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JSON object on each line. */
final class JsonRecords extends RecordReader {
    static final String ONE_ON_EACH_LINE =
            "put each record on a line of its own, as jq -c . does, or jq -c '.[]' for an array";

    /** A value with one of Python's {@code NaN} and {@code Infinity}, which are read but are no JSON. */
    private static final Pattern NO_JSON = Pattern.compile("(?:^|[\\[,:])\\s*[-+]?(?:NaN|Inf|INF)");

    private final JsonObjects objects = new JsonObjects(List.of(ID, STEPS, MAZE));
    private final JsonObjects.Fields fields = this::readField;

    /** What parts the cells of a row that came as an array. */
    private final char delimiter;

    /** A fault in the maze waits, since the record's id may be yet to come. */
    private @Nullable String flaw;

    JsonRecords(Overrides overrides, Dialect dialect, boolean keepsText) {
        super(overrides, dialect, keepsText, false);
        delimiter = overrides.legend().has(',') ? '\t' : ',';
    }

    @Override
    void readItem() {
        text.skipByteOrderMark();
        int from = text.offset;
        if ((from < text.limit && text.bytes[from] == '{') || !Prose.skipIdleLine(text)) {
            int to = text.skipLine();
            beginRecord();
            flaw = "the record has no field maze";
            try {
                objects.read(text.bytes, from, to, fields);
                if (flaw != null) {
                    throw fault(flaw);
                }
                addRecord(from, to);
            } catch (IllegalArgumentException | Malformed fault) {
                skipRecord(from, to, String.valueOf(fault.getMessage()));
            }
            phase = Phase.CASES;
        }
    }

    /** A line may hold several records, or just a part of one that is spread over many. */
    private void skipRecord(int from, int to, String cause) {
        String line = text.string(from, Math.min(to, from + Lexer.MAX_BYTES)).strip();
        if (line.matches("\\{|\\[(\\s*\\{.*)?|[\\[\"].*[,}]")) {
            throw fault("the line is not one whole record; " + ONE_ON_EACH_LINE);
        }
        skipRecord(cause, cause.endsWith("twice") || line.split("(?i)\"maze\"\\s*:", -1).length <= 2);
    }

    private void readField(int name, JsonToken first) throws IOException {
        if (name == 0) {
            boolean ascii = objects.append(first, id);
            if (first == JsonToken.VALUE_STRING) {
                jsonId.append(ascii && id.length() > 0 ? "" : objects.quoted());
            } else if (first == JsonToken.VALUE_NUMBER_INT
                    || !NO_JSON.matcher(id.toString()).find()) {
                jsonId.append(id.array(), 0, id.length());
            }
        } else if (name == 1) {
            objects.append(first, steps);
        } else if (first == JsonToken.START_ARRAY) {
            flaw = readRows();
        } else if (first != JsonToken.VALUE_NULL) {
            flaw = first == JsonToken.START_OBJECT ? "an object stands where the maze should" : null;
            objects.append(first, rows);
        }
    }

    /** Makes a line of each row, which is a text or an array of symbols; returns what is wrong, if anything. */
    private @Nullable String readRows() throws IOException {
        boolean belowEmptyRow = false;
        for (JsonToken row = objects.next(); row != JsonToken.END_ARRAY; row = objects.next()) {
            int before = rows.length();
            if (!(row == JsonToken.START_ARRAY ? appendCells() : appendSymbols(row))) {
                return "a list or an object stands where a cell should";
            }
            if (rows.length() == before) {
                belowEmptyRow |= before > 0;
            } else if (belowEmptyRow) {
                return "a row of the maze is empty";
            } else {
                rows.append('\n');
            }
        }
        return null;
    }

    private boolean appendCells() throws IOException {
        for (JsonToken cell = objects.next(); cell != JsonToken.END_ARRAY; ) {
            if (!appendSymbols(cell)) {
                return false;
            }
            cell = objects.next();
            if (cell != JsonToken.END_ARRAY) {
                rows.append(delimiter);
            }
        }
        return true;
    }

    /** Returns whether the value is a text, a number or the like. */
    private boolean appendSymbols(JsonToken value) throws IOException {
        if (value == JsonToken.VALUE_NULL) {
            rows.append("null");
        } else {
            objects.append(value, rows);
        }
        return value.isScalarValue();
    }

    @Override
    void release() {
        super.release();
        objects.release();
    }
}
