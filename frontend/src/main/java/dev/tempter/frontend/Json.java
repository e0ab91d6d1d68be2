package dev.tempter.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the objects of JSON Lines. */
public final class Json {
    public static final int MAX_NESTING = 255;

    private static final ThreadLocal<Series> SERIES = ThreadLocal.withInitial(Series::new);

    private Json() {}

    /**
     * Some fields of the one object that a text holds, in the order of their names, which match in any case.
     * One that is absent is null.
     *
     * @throws IllegalArgumentException with the cause, if the text is anything else or has one of those fields twice
     */
    public static @Nullable JsonElement[] fields(String text, List<String> wanted) {
        @Nullable JsonElement[] fields = SERIES.get().next(text, wanted);
        if (fields != null) {
            return fields;
        }
        SERIES.remove();
        return alone(text, wanted);
    }

    /** With a parser of its own, whose messages count columns from the start of this text. */
    private static @Nullable JsonElement[] alone(String text, List<String> wanted) {
        JsonReader reader = strict(new StringReader(text), MAX_NESTING);
        try {
            @Nullable JsonElement[] fields = readObject(reader, wanted);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new IllegalArgumentException("more follows the JSON object on its line");
            }
            return fields;
        } catch (IOException | JsonParseException malformed) {
            throw new IllegalArgumentException(
                    describe(malformed.getCause() != null ? malformed.getCause() : malformed), malformed);
        }
    }

    private static JsonReader strict(Reader text, int nesting) {
        JsonReader reader = new JsonReader(text);
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(nesting);
        return reader;
    }

    private static @Nullable JsonElement[] readObject(JsonReader reader, List<String> wanted) throws IOException {
        if (reader.peek() != JsonToken.BEGIN_OBJECT) {
            throw new IllegalArgumentException("expected a JSON object on each line");
        }
        @Nullable JsonElement[] fields = new JsonElement[wanted.size()];
        for (reader.beginObject(); reader.hasNext(); ) {
            int index = indexOf(reader.nextName(), wanted);
            if (index < 0) {
                reader.skipValue();
            } else if (fields[index] == null) {
                fields[index] = JsonParser.parseReader(reader);
            } else {
                throw new IllegalArgumentException("the field " + wanted.get(index) + " stands twice");
            }
        }
        reader.endObject();
        return fields;
    }

    private static int indexOf(String name, List<String> names) {
        int index = names.size() - 1;
        while (index >= 0 && !names.get(index).equalsIgnoreCase(name)) {
            index--;
        }
        return index;
    }

    /** A string's content, or else the value as it was written; empty for a null or an absent one. */
    public static String text(@Nullable JsonElement value) {
        return value == null || value.isJsonNull()
                ? ""
                : value.isJsonPrimitive() ? value.getAsString() : value.toString();
    }

    /** The library's own messages speak of its settings. */
    private static String describe(Throwable malformed) {
        String message = String.valueOf(malformed.getMessage());
        if (message.startsWith("Nesting limit")) {
            return "the JSON is nested deeper than the limit of " + MAX_NESTING;
        }
        if (malformed instanceof EOFException || message.startsWith("Unterminated string")) {
            return "the JSON object is cut short; each must stand whole on one line";
        }
        Matcher column = Pattern.compile(" column \\d+").matcher(message);
        return "the JSON is malformed" + (column.find() ? " near" + column.group() : "");
    }

    /** One parser for many texts, which it takes for the elements of an endless array. */
    private static final class Series {
        /** Follows each text. No text can foresee it, so meeting it proves that the text held nothing more. */
        private final int mark = ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE);

        private final String ending = "," + mark + ",";
        private final Refill refill = new Refill();
        private final JsonReader reader = strict(refill, MAX_NESTING + 1);
        private boolean begun;

        /** Null at any fault, after which this series is of no more use. */
        @Nullable
        JsonElement @Nullable [] next(String text, List<String> wanted) {
            try {
                if (!begun) {
                    refill.set("[");
                    reader.beginArray();
                    begun = true;
                }
                refill.set(text.concat(ending));
                @Nullable JsonElement[] fields = readObject(reader, wanted);
                return reader.nextLong() == mark ? fields : null;
            } catch (IOException | RuntimeException fault) {
                return null;
            }
        }
    }
}
