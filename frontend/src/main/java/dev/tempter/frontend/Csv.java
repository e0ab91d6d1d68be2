package dev.tempter.frontend;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.tempter.internal.format.Quoting;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Lines of RFC 4180 text. */
public final class Csv {
    private Csv() {}

    public static String line(Object... fields) {
        return Arrays.stream(fields).map(Csv::field).collect(Collectors.joining(",", "", "\n"));
    }

    /** The fields of one record; throws {@link IllegalArgumentException} if its quotes are out of place. */
    public static List<String> fields(String record, char separator) {
        try {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .maxBufferSize(Integer.MAX_VALUE / 2)
                    .ofSingleCsvRecord(record)
                    .getFields();
        } catch (CsvParseException malformed) {
            throw new IllegalArgumentException("the CSV has text after a closing quote", malformed);
        }
    }

    private static String field(Object value) {
        return value instanceof String text ? Quoting.csv(text) : value.toString();
    }
}
