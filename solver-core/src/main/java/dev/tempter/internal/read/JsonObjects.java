package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the objects of JSON Lines, field by field. One parser serves line after line, and is fed each line alone, so that a
 * faulty one cannot swallow the next. After a fault a new parser takes over.
 */
public final class JsonObjects {
    private static final int MAX_NESTING = 255;
    private static final byte[] LINE_END = {'\n'};

    private static final JsonFactory PARSERS = JsonFactory.builder()
            // Python writes these.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    /** Takes the index of a field's name, at the first token of its value, which it need not read to the end. */
    interface Fields {
        void accept(int name, JsonToken first) throws IOException;
    }

    private final List<String> wanted;
    private @Nullable JsonParser parser;
    private byte[] text = LINE_END;

    /** What turns an offset of the parser into one in the text. */
    private long shift;

    private long fed;

    JsonObjects(List<String> wanted) {
        this.wanted = wanted;
    }

    /** As {@link #read}, with each value as {@link #append} gives it. One that is absent is null. */
    public static @Nullable String[] texts(String line, List<String> wanted) {
        @Nullable String[] values = new String[wanted.size()];
        JsonObjects objects = new JsonObjects(wanted);
        Field value = new Field();
        byte[] bytes = line.getBytes(UTF_8);
        objects.read(bytes, 0, bytes.length, (name, first) -> {
            value.length = 0;
            objects.append(first, value);
            values[name] = value.toString();
        });
        return values;
    }

    /**
     * Hands over the wanted fields of the one object on a line. Their names match in any case.
     *
     * @throws IllegalArgumentException with the cause, if the line is anything else or has one of those fields twice
     */
    void read(byte[] bytes, int from, int to, Fields fields) {
        boolean sound = false;
        try {
            fed = parser == null ? 0 : fed;
            parser = parser == null ? PARSERS.createNonBlockingByteArrayParser() : parser;
            text = bytes;
            shift = from - fed;
            feed(bytes, from, to);
            readObject(fields);
            // The line's end completes any token that follows the object.
            sound = parser().nextToken() == JsonToken.NOT_AVAILABLE
                    && feed(LINE_END, 0, 1).nextToken() == JsonToken.NOT_AVAILABLE;
        } catch (IOException malformed) {
            long column = Math.min(to, offset()) - from;
            throw new IllegalArgumentException("the JSON is malformed near column " + column, malformed);
        } finally {
            parser = sound ? parser : null;
        }
        if (!sound) {
            throw new IllegalArgumentException("more follows the JSON object on its line");
        }
    }

    private JsonParser feed(byte[] bytes, int from, int to) throws IOException {
        ((ByteArrayFeeder) parser().getNonBlockingInputFeeder()).feedInput(bytes, from, to);
        fed += to - from;
        return parser();
    }

    private void readObject(Fields fields) throws IOException {
        if (parser().nextToken() != JsonToken.START_OBJECT) {
            throw new IllegalArgumentException("expected a JSON object on each line");
        }
        for (long seen = 0; next() != JsonToken.END_OBJECT; finishValue()) {
            int name = indexOf(parser().currentName());
            JsonToken first = next();
            if (name >= 0 && (seen >> name & 1) != 0) {
                throw new IllegalArgumentException("the field " + wanted.get(name) + " stands twice");
            }
            if (name >= 0) {
                seen |= 1L << name;
                fields.accept(name, first);
            }
        }
    }

    private int indexOf(String name) {
        int index = wanted.size() - 1;
        while (index >= 0 && !wanted.get(index).equalsIgnoreCase(name)) {
            index--;
        }
        return index;
    }

    private void finishValue() throws IOException {
        while (parser().getParsingContext().getNestingDepth() > 1) {
            if (parser().getParsingContext().getNestingDepth() > MAX_NESTING) {
                throw new IllegalArgumentException("the JSON is nested deeper than the limit of " + MAX_NESTING);
            }
            next();
        }
    }

    /** The next token of the object. */
    JsonToken next() throws IOException {
        JsonToken token = parser().nextToken();
        if (token == JsonToken.NOT_AVAILABLE) {
            throw new IllegalArgumentException("the JSON object is cut short; put each record whole on one line");
        }
        return token;
    }

    /** Appends a string's content, or else the value as it was written, or nothing for a null; returns whether it was ASCII. */
    boolean append(JsonToken first, Field field) throws IOException {
        if (first.isStructStart()) {
            int from = offset() - 1;
            finishValue();
            field.append(text, from, offset());
            return true;
        }
        int before = field.length;
        JsonParser value = parser();
        if (first == JsonToken.VALUE_NUMBER_INT && value.getTextLength() == 1) {
            // The library would make an array for each 0 in a matrix.
            field.append((char) ('0' + value.getIntValue()));
            return true;
        }
        if (first == JsonToken.VALUE_NULL
                || field.append(value.getTextCharacters(), value.getTextOffset(), value.getTextLength()) < 0x80) {
            return true;
        }
        field.length = before;
        field.append(value.getText());
        return false;
    }

    /** The string that has just been read, as JSON. */
    String quoted() throws IOException {
        return Quoting.json(parser().getText());
    }

    /** The parser holds on to the last text that it was fed. */
    void release() {
        parser = null;
        text = LINE_END;
    }

    private int offset() {
        return (int) (parser().currentLocation().getByteOffset() + shift);
    }

    private JsonParser parser() {
        return requireNonNull(parser);
    }
}
