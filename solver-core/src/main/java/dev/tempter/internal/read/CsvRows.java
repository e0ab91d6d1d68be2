package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of RFC 4180 text, one after another. The library's parser reads ahead, so the cursor follows it by the lengths of
 * the fields that it gives. It gets each byte as a character, which leaves the fields in UTF-8.
 */
public final class CsvRows extends AbstractBaseCsvCallbackHandler<CsvRows> {
    /** The callers have limits of their own. */
    private static final int NO_LIMIT = Integer.MAX_VALUE / 2;

    /** Takes the fields of a row, each as characters that stand for bytes. */
    interface Fields {
        void accept(int column, char[] bytes, int from, int length);
    }

    /** Where the latest row ends, before its line end. */
    int end;

    private final Lexer text;
    private final char separator;
    private final Fields fields;
    private @Nullable Iterator<CsvRows> rows;

    /** Where the text of the parser ends. */
    private int fed;

    // Of the row in hand.
    private int nextField;
    private boolean hasQuotes;

    CsvRows(Lexer text, char separator, Fields fields) {
        this.text = text;
        this.separator = separator;
        this.fields = fields;
    }

    /** The fields of a text of one row; null if its quotes are not sound. */
    public static @Nullable List<String> fields(String row, char separator) {
        return fields(Lexer.of(row, Legend.USUAL), separator);
    }

    /** Likewise for the row at the cursor, which moves past it. */
    static @Nullable List<String> fields(Lexer text, char separator) {
        List<String> all = new ArrayList<>();
        Fields collecting = (column, bytes, from, length) ->
                all.add(new String(new String(bytes, from, length).getBytes(ISO_8859_1), UTF_8));
        return text.atLimit() || new CsvRows(text, separator, collecting).next() == null ? all : null;
    }

    /** Hands over the fields of the row at the cursor, and moves past it; returns what is wrong with it, if anything. */
    @Nullable
    String next() {
        if (rows == null || text.offset >= fed) {
            rows = newParser();
        }
        nextField = text.offset;
        hasQuotes = false;
        try {
            rows.next();
        } catch (CsvParseException malformed) {
            release();
            return skipFaultyRow();
        }
        text.offset = hasQuotes ? text.offset : Math.max(text.offset, nextField - 1);
        skipLinesTo(nextField - 1);
        return null;
    }

    private Iterator<CsvRows> newParser() {
        int from = text.offset;
        long mark = text.mark();
        int lineEnd = text.skipLine();
        // A quote that never closes may run on for very long, and that text is not worth copying.
        boolean lastQuote =
                text.find('"', from, lineEnd) < lineEnd && text.find('"', lineEnd, text.limit) == text.limit;
        fed = lastQuote ? text.offset : text.limit;
        text.reset(mark);
        return CsvReader.builder()
                .fieldSeparator(separator)
                .maxBufferSize(NO_LIMIT)
                .skipEmptyLines(false)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(this, new ByteArrayInputStream(text.bytes, from, fed - from), ISO_8859_1)
                .iterator();
    }

    @Override
    protected void handleField(int column, char[] bytes, int from, int length, boolean quoted) {
        nextField = (quoted ? closingQuote() + 1 : nextField + length) + 1;
        hasQuotes |= quoted;
        fields.accept(column, bytes, from, length);
    }

    @Override
    protected CsvRows buildRecord() {
        return this;
    }

    /** The quote that closes the next field, or else the limit. */
    private int closingQuote() {
        int quote = text.find('"', nextField + 1, text.limit);
        while (quote + 1 < text.limit && text.bytes[quote + 1] == '"') {
            quote = text.find('"', quote + 2, text.limit);
        }
        return quote;
    }

    private String skipFaultyRow() {
        int quote = closingQuote();
        if (quote >= text.limit) {
            text.requireEndOfInput();
            skipLinesTo(nextField);
            return "a quote is never closed";
        }
        skipLinesTo(quote);
        return text.endOfLine(nextField, quote) < quote
                ? "a quote opens a field of several lines, and does not close it"
                : "the CSV has text after a closing quote";
    }

    /** Moves past the line in which a place lies. */
    private void skipLinesTo(int place) {
        do {
            end = text.skipLine();
        } while (end < place);
    }

    /** Drops the parser, with its buffer. */
    void release() {
        rows = null;
    }
}
