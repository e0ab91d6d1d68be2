package dev.tempter.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the objects of JSON Lines. */
public final class Json {
    public static final int MAX_NESTING = 255;

    private Json() {}

    /**
     * Some fields of the one object that a text holds, by their names in lower case.
     *
     * @throws IllegalArgumentException with the cause, if the text is anything else or has one of those fields twice
     */
    public static Map<String, JsonElement> fields(String text, Set<String> wanted) {
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(MAX_NESTING);
        Map<String, JsonElement> fields = new HashMap<>();
        try {
            if (reader.peek() != JsonToken.BEGIN_OBJECT) {
                throw new IllegalArgumentException("expected a JSON object on each line");
            }
            for (reader.beginObject(); reader.hasNext(); ) {
                String name = reader.nextName().toLowerCase(Locale.ROOT);
                if (!wanted.contains(name)) {
                    reader.skipValue();
                } else if (fields.put(name, JsonParser.parseReader(reader)) != null) {
                    throw new IllegalArgumentException("the field " + name + " stands twice");
                }
            }
            reader.endObject();
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new IllegalArgumentException("more follows the JSON object on its line");
            }
            return fields;
        } catch (IOException | JsonParseException malformed) {
            throw new IllegalArgumentException(
                    describe(malformed.getCause() != null ? malformed.getCause() : malformed), malformed);
        }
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
}
