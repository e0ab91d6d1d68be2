package dev.tempter.frontend;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import dev.tempter.internal.format.Quoting;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lines of RFC 4180 text. */
public final class Csv {
    private static final ThreadLocal<@Nullable Series> SERIES = new ThreadLocal<>();

    private Csv() {}

    public static String line(Object... fields) {
        return Arrays.stream(fields).map(Csv::field).collect(Collectors.joining(",", "", "\n"));
    }

    /** The fields of one record; throws {@link IllegalArgumentException} if its quotes are out of place. */
    public static List<String> fields(String record, char separator) {
        Series series = SERIES.get();
        if (series == null || series.separator != separator) {
            series = new Series(separator);
            SERIES.set(series);
        }
        try {
            List<String> fields = series.next(record);
            // A quote that stays open, or a line end outside quotes, leaves the parser out of step with its records.
            boolean spansLines = record.indexOf('\n') >= 0 || record.indexOf('\r') >= 0;
            if (series.refill.isOverrun() || (spansLines && lineEnds(record) != lineEnds(String.join("", fields)))) {
                SERIES.remove();
                throw new IllegalArgumentException("the CSV has a quote that is not closed, or not opened");
            }
            return fields;
        } catch (CsvParseException malformed) {
            SERIES.remove();
            throw new IllegalArgumentException("the CSV has text after a closing quote", malformed);
        }
    }

    private static int lineEnds(String text) {
        int ends = 0;
        for (int at = 0; at < text.length(); at++) {
            ends += text.charAt(at) == '\n' || text.charAt(at) == '\r' ? 1 : 0;
        }
        return ends;
    }

    private static String field(Object value) {
        return value instanceof String text ? Quoting.csv(text) : value.toString();
    }

    /** One parser for many records. */
    private static final class Series {
        /** The callers have limits of their own. */
        private static final int NO_LIMIT = Integer.MAX_VALUE / 2;

        private final char separator;
        private final Refill refill = new Refill();
        private final Iterator<CsvRecord> records;

        Series(char separator) {
            this.separator = separator;
            records = CsvReader.builder()
                    .fieldSeparator(separator)
                    .maxBufferSize(NO_LIMIT)
                    .skipEmptyLines(false)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .build(
                            CsvRecordHandler.of(limits -> limits.maxRecordSize(NO_LIMIT)
                                    .maxFieldSize(NO_LIMIT)
                                    .maxFields(NO_LIMIT)),
                            refill)
                    .iterator();
        }

        List<String> next(String record) {
            // The library would take an LF for the second half of a CR that stands before the closing quote.
            refill.set(record.concat("\r"));
            return records.next().getFields();
        }
    }
}
