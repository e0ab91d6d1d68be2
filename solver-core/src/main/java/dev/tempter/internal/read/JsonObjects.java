package dev.tempter.internal.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the objects of JSON Lines, field by field. */
public final class JsonObjects {
    private static final int MAX_NESTING = 255;

    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    /** Takes a field's name, and a parser at the first token of its value, which it need not read to the end. */
    interface Fields {
        void accept(String name, JsonParser value) throws IOException;
    }

    private JsonObjects() {}

    /** As {@link #read}, with each value as {@link #text} gives it. One that is absent is null. */
    public static @Nullable String[] texts(String line, List<String> wanted) {
        @Nullable String[] values = new String[wanted.size()];
        read(line, wanted, (name, value) -> values[wanted.indexOf(name)] = text(value, line));
        return values;
    }

    /**
     * Hands over some fields of the one object on a line. Their names match in any case.
     *
     * @throws IllegalArgumentException with the cause, if the line is anything else or has one of those fields twice
     */
    static void read(String line, List<String> wanted, Fields fields) {
        try (JsonParser parser = PARSERS.createParser(line)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new IllegalArgumentException("expected a JSON object on each line");
            }
            long seen = 0;
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                int index = wanted.indexOf(name.toLowerCase(Locale.ROOT));
                parser.nextToken();
                if (index >= 0 && (seen >> index & 1) != 0) {
                    throw new IllegalArgumentException("the field " + wanted.get(index) + " stands twice");
                }
                if (index >= 0) {
                    seen |= 1L << index;
                    fields.accept(wanted.get(index), parser);
                }
                while (parser.getParsingContext().getNestingDepth() > 1) {
                    parser.nextToken();
                }
            }
            if (parser.nextToken() != null) {
                throw new IllegalArgumentException("more follows the JSON object on its line");
            }
        } catch (IOException malformed) {
            throw new IllegalArgumentException(describe(malformed), malformed);
        }
    }

    /** A string's content, or else the value as it was written; empty for a null. */
    static String text(JsonParser value, String line) throws IOException {
        if (!value.currentToken().isStructStart()) {
            return value.currentToken() == JsonToken.VALUE_NULL ? "" : value.getText();
        }
        int from = (int) value.currentTokenLocation().getCharOffset();
        return line.substring(
                from, (int) value.skipChildren().currentTokenLocation().getCharOffset() + 1);
    }

    /** The library's own messages speak of its settings. */
    private static String describe(IOException malformed) {
        if (malformed instanceof StreamConstraintsException) {
            return "the JSON is nested deeper than the limit of " + MAX_NESTING;
        }
        if (malformed instanceof JsonEOFException
                || String.valueOf(malformed.getMessage()).contains("end-of-input")) {
            return "the JSON object is cut short; each must stand whole on one line";
        }
        JsonLocation place = malformed instanceof JsonProcessingException located ? located.getLocation() : null;
        return "the JSON is malformed" + (place == null ? "" : " near column " + place.getColumnNr());
    }
}
