package dev.tempter.bench.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import dev.tempter.bench.LabException;
import dev.tempter.internal.decode.Decoding;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file that should hold results or a trace. Whatever is wrong with it ends in one line that names it and the cause. */
public record SavedJson(Path file, JsonObject tree) {
    private static final Pattern PLACE = Pattern.compile("line \\d+ column \\d+");

    public static SavedJson read(Path file) {
        try (JsonReader text =
                new JsonReader(new InputStreamReader(Decoding.decode(Files.newInputStream(file)), UTF_8))) {
            text.setStrictness(Strictness.STRICT);
            if (text.peek() != JsonToken.BEGIN_OBJECT) {
                throw damaged(file, "it holds no JSON object");
            }
            JsonElement tree = ResultsFile.JSON.getAdapter(JsonElement.class).read(text);
            if (text.peek() != JsonToken.END_DOCUMENT) {
                throw damaged(file, "text follows its JSON");
            }
            return new SavedJson(file, tree.getAsJsonObject());
        } catch (EOFException cut) {
            throw damaged(file, "it is empty or cut short");
        } catch (MalformedJsonException malformed) {
            Matcher place = PLACE.matcher(String.valueOf(malformed.getMessage()));
            throw damaged(file, "it is cut short or not valid JSON" + (place.find() ? " at " + place.group() : ""));
        } catch (IOException failure) {
            throw LabException.badInput(file.toString() + ": cannot read: "
                    + (failure instanceof NoSuchFileException ? "no such file" : failure.getMessage()));
        }
    }

    public boolean isTrace() {
        return tree.has("traceEvents");
    }

    public Results asResults() {
        if (isTrace()) {
            throw LabException.badInput(file + ": this is a trace, which only 'tempter bench report' takes");
        }
        requireFormat(tree, Results.FORMAT, Results.VERSION);
        return as(Results.class);
    }

    public SavedTrace asTrace() {
        requireFormat(
                tree.get("otherData") instanceof JsonObject about ? about : tree,
                SavedTrace.FORMAT,
                SavedTrace.VERSION);
        return as(SavedTrace.class);
    }

    private void requireFormat(JsonObject about, String format, int newest) {
        if (!new JsonPrimitive(format).equals(about.get("format"))) {
            throw damaged(file, "its format is not \"" + format + "\"");
        }
        if (IntStream.rangeClosed(1, newest)
                .mapToObj(JsonPrimitive::new)
                .noneMatch(known -> known.equals(about.get("version")))) {
            throw LabException.badInput(
                    file + ": of format version " + about.get("version") + ", but this Tempter reads up to " + newest);
        }
    }

    private <T> T as(Class<T> type) {
        try {
            return ResultsFile.JSON.fromJson(tree, type);
        } catch (RuntimeException misfit) {
            Throwable cause = misfit;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String message = cause.getMessage();
            throw damaged(
                    file,
                    message == null
                            ? "a value is missing"
                            : message.lines().findFirst().orElse(""));
        }
    }

    private static LabException damaged(Path file, String cause) {
        return LabException.badInput(file + ": not the JSON that Tempter saves, or damaged: " + cause);
    }
}
