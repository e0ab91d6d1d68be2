package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.tempter.internal.decode.BlockStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the objects of JSON Lines, field by field. One parser serves line after line, and is fed each line alone, so that a
 * faulty one cannot swallow the next. After a fault a new parser takes over.
 */
public final class JsonObjects extends BlockStream {
    private static final int MAX_NESTING = 255;

    private static final JsonFactory PARSERS = JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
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
    private byte[] text = {};

    // Of the line in hand: how far the parser has been fed, and where the text ends.
    private int fed;
    private int end;

    /** What turns an offset of the parser into one in the text. */
    private long shift;

    private boolean cutShort;

    public JsonObjects(List<String> wanted) {
        this.wanted = wanted;
    }

    /** As {@link #read}, with each value as {@link #append} gives it. One that is absent is null. */
    public @Nullable String[] texts(String line) {
        @Nullable String[] values = new String[wanted.size()];
        Field value = new Field();
        byte[] bytes = line.getBytes(UTF_8);
        read(bytes, 0, bytes.length, (name, first) -> {
            value.clear();
            append(first, value);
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
        shift = parser == null ? from : shift + from - end;
        text = bytes;
        fed = from;
        end = to;
        while (end > from && (text[end - 1] == ' ' || text[end - 1] == '\t')) {
            end--;
        }
        cutShort = false;
        boolean sound = false;
        try {
            parser = parser == null ? PARSERS.createParser(this) : parser;
            readObject(fields);
            sound = fed == end;
        } catch (IOException malformed) {
            throw new IllegalArgumentException(
                    cutShort
                            ? "the JSON object is cut short; put each record whole on one line"
                            : "the JSON is malformed near column " + (offset() - from),
                    malformed);
        } finally {
            parser = sound ? parser : null;
        }
        if (!sound) {
            throw new IllegalArgumentException("more follows the JSON object on its line");
        }
    }

    /** Holds the line's last byte back until the parser asks for it, which it does only if the object reaches that far. */
    @Override
    public int read(byte[] into, int offset, int room) {
        int count = Math.min(room, end - fed == 1 ? 1 : end - fed - 1);
        cutShort = count < 0 && parser != null && !parser.getParsingContext().inRoot();
        if (count > 0) {
            System.arraycopy(text, fed, into, offset, count);
            fed += count;
        }
        return count;
    }

    private void readObject(Fields fields) throws IOException {
        if (next() != JsonToken.START_OBJECT) {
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
        return parser().nextToken();
    }

    /** Appends a string's content, or else the value as it was written, or nothing for a null; returns whether it was ASCII. */
    boolean append(JsonToken first, Field field) throws IOException {
        if (first.isStructStart()) {
            int from = offset() - 1;
            finishValue();
            field.append(text, from, offset());
            return true;
        }
        int before = field.length();
        JsonParser value = parser();
        if (first == JsonToken.VALUE_NULL
                || field.append(value.getTextCharacters(), value.getTextOffset(), value.getTextLength()) < 0x80) {
            return true;
        }
        field.cutTo(before);
        field.append(value.getText());
        return false;
    }

    /** The string that has just been read, as JSON. */
    String quoted() throws IOException {
        return Quoting.json(parser().getText());
    }

    /** Lets go of the text. */
    void release() {
        parser = null;
        text = new byte[0];
    }

    private int offset() {
        return (int) (parser().currentLocation().getByteOffset() + shift);
    }

    private JsonParser parser() {
        return requireNonNull(parser);
    }
}
