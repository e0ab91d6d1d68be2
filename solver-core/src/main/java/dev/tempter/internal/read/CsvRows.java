package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of RFC 4180 text, one after another. The library's parser is fed from the lexer, and only when it asks, and the
 * lexer stands at the end of each row that it gives. It gets each byte as a character, which leaves the fields in UTF-8.
 */
public final class CsvRows extends Reader {
    /** The callers have limits of their own. */
    private static final int NO_LIMIT = Integer.MAX_VALUE / 2;

    /** Takes the fields of a row, each as characters that stand for bytes. */
    interface Fields {
        void accept(int column, char[] bytes, int from, int length);
    }

    /** What came of reading a row. */
    enum Outcome {
        SOUND,
        TEXT_AFTER_QUOTE,
        NEVER_CLOSED
    }

    private final Lexer text;
    private final char separator;
    private final Fields fields;
    private @Nullable Iterator<Fields> rows;

    /** How far the parser has been fed. */
    private int fed;

    // The next quote, and the start of its line.
    private int quote = -1;
    private int plainEnd;

    /** The bytes of the row's fields so far, with one after each. */
    private int rowBytes;

    /** Where the text of the row's last line ends, and whether that is still to be told of a line end. */
    private int end;

    private boolean owesLineEnd;

    /** Whether the row in hand has gone on past a line end, in search of a closing quote. */
    private boolean inQuotes;

    private boolean unclosed;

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
        return new CsvRows(text, separator, collecting).next() == Outcome.SOUND ? all : null;
    }

    /** Hands over the fields of the row at the cursor. After a faulty row a new parser takes over. */
    Outcome next() {
        int from = text.offset();
        fed = Math.max(fed, from);
        inQuotes = false;
        unclosed = false;
        rowBytes = 0;
        if (from > quote) {
            findPlainLines(from);
        }
        if (from >= plainEnd) {
            takeLine();
        }
        if (rows == null) {
            rows = newParser();
        }
        try {
            rows.next();
        } catch (CsvParseException malformed) {
            close();
            return Outcome.TEXT_AFTER_QUOTE;
        }
        if (unclosed) {
            close();
            text.requireEndOfInput();
            return Outcome.NEVER_CLOSED;
        }
        if (from < plainEnd) {
            end = from + Math.max(0, rowBytes - 1);
            text.moveTo(end, text.line());
            text.skipToNextLine();
        }
        return Outcome.SOUND;
    }

    /** Whole lines with no quote can be fed in bulk, since their fields say how long they are. */
    private void findPlainLines(int from) {
        quote = text.find('"', from, text.limit);
        plainEnd = quote;
        while (plainEnd > from && text.text[plainEnd - 1] != '\n') {
            plainEnd--;
        }
    }

    private Iterator<Fields> newParser() {
        AbstractBaseCsvCallbackHandler<Fields> handler = new AbstractBaseCsvCallbackHandler<>() {
            @Override
            protected void handleField(int column, char[] bytes, int from, int length, boolean quoted) {
                rowBytes += length + 1;
                fields.accept(column, bytes, from, length);
            }

            @Override
            protected Fields buildRecord() {
                return fields;
            }
        };
        return CsvReader.builder()
                .fieldSeparator(separator)
                .maxBufferSize(NO_LIMIT)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(handler, this)
                .iterator();
    }

    private void takeLine() {
        end = text.skipLine();
        owesLineEnd = end == text.offset();
    }

    /** Takes the lines up to the next quote; without one, none is worth copying. */
    private boolean takeQuotedLines() {
        inQuotes = true;
        quote = text.find('"', fed, text.limit);
        try {
            while (quote < text.limit && text.offset() <= quote) {
                takeLine();
            }
        } catch (Cursor.Starved starved) {
            return false;
        }
        return quote < text.limit;
    }

    @Override
    public int read(char[] into, int offset, int room) {
        boolean drained = fed == text.offset() && fed >= plainEnd;
        if (drained && owesLineEnd) {
            owesLineEnd = false;
            into[offset] = '\n';
            return 1;
        }
        if (unclosed || (drained && !takeQuotedLines())) {
            unclosed = true;
            return -1;
        }
        int count = Math.min(room, Math.max(plainEnd, text.offset()) - fed);
        byte[] bytes = text.text;
        for (int index = 0; index < count; index++) {
            into[offset + index] = (char) (bytes[fed + index] & 0xFF);
        }
        fed += count;
        return count;
    }

    /** Where the latest row ends, before its line end. */
    int end() {
        return end;
    }

    boolean spansLines() {
        return inQuotes;
    }

    /** Drops the parser, with its buffer. */
    @Override
    public void close() {
        rows = null;
        fed = 0;
        quote = -1;
    }
}
