package dev.tempter.internal.read;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.io.StringReader;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of RFC 4180 text, one after another. */
public final class CsvRows {
    /** The callers have limits of their own. */
    private static final int NO_LIMIT = Integer.MAX_VALUE / 2;

    private final Iterator<CsvRecord> records;

    public CsvRows(Reader text, char separator) {
        records = CsvReader.builder()
                .fieldSeparator(separator)
                .maxBufferSize(NO_LIMIT)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(
                        CsvRecordHandler.of(limits -> limits.maxRecordSize(NO_LIMIT)
                                .maxFieldSize(NO_LIMIT)
                                .maxFields(NO_LIMIT)),
                        text)
                .iterator();
    }

    /** As {@link #next}, for a text of one row. */
    public static @Nullable List<String> fields(String row, char separator) {
        return new CsvRows(new StringReader(row + "\n"), separator).next();
    }

    /** The next row's fields; null if text follows a closing quote, after which no more can be read. */
    public @Nullable List<String> next() {
        try {
            return records.hasNext() ? records.next().getFields() : List.of();
        } catch (CsvParseException malformed) {
            return null;
        }
    }

    /** How many line ends stand within the quotes of a row. */
    public static int lineEndsIn(List<String> fields) {
        int ends = 0;
        for (String field : fields) {
            for (int at = 0; at < field.length(); at++) {
                char next = field.charAt(at);
                ends += next == '\r' || (next == '\n' && (at == 0 || field.charAt(at - 1) != '\r')) ? 1 : 0;
            }
        }
        return ends;
    }
}
