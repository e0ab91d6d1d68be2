package dev.tempter.bench.result;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import dev.tempter.bench.LabException;
import dev.tempter.parallel.internal.split.TraceFile;
import java.io.IOException;
import java.io.StringReader;
import java.util.stream.IntStream;

/** A file that should hold results or a trace. Whatever is wrong with it ends in one line that names it and the cause. */
public final class SavedJson {
    private final String name;
    private final String text;
    private final JsonObject tree;

    public SavedJson(String name, String text) {
        this.name = name;
        this.text = text;
        tree = as(JsonObject.class);
    }

    public boolean isTrace() {
        return tree.has("traceEvents");
    }

    public Results asResults() {
        if (isTrace()) {
            throw LabException.badInput(name + ": this is a trace, which only 'tempter bench report' takes");
        }
        requireFormat(tree, Results.FORMAT, Results.VERSION);
        return as(Results.class);
    }

    public TraceFile asTrace() {
        requireFormat(
                tree.get("otherData") instanceof JsonObject about ? about : tree, TraceFile.FORMAT, TraceFile.VERSION);
        return as(TraceFile.class);
    }

    private void requireFormat(JsonObject about, String format, int newest) {
        if (!new JsonPrimitive(format).equals(about.get("format"))) {
            throw damaged("its format is not \"" + format + "\"");
        }
        JsonElement version = about.get("version");
        if (IntStream.rangeClosed(1, newest).noneMatch(known -> new JsonPrimitive(known).equals(version))) {
            throw LabException.badInput(
                    name + ": of format version " + version + ", but this Tempter reads up to " + newest);
        }
    }

    @SuppressWarnings("CheckReturnValue") // Of peek, which is called for its refusal.
    private <T> T as(Class<T> type) {
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        try {
            T value = ResultsFile.JSON.getAdapter(type).read(reader);
            // A strict reader refuses whatever follows the value.
            reader.peek();
            return value;
        } catch (IOException malformed) {
            throw damaged("it is cut short or not valid JSON at " + reader.getPath());
        } catch (RuntimeException misfit) {
            // A record that refuses its fields says why.
            Throwable refusal = misfit instanceof JsonParseException ? null : misfit.getCause();
            String cause = requireNonNullElse(refusal == null ? null : refusal.getMessage(), "a value does not fit");
            throw damaged(cause + " at " + reader.getPreviousPath());
        }
    }

    private LabException damaged(String cause) {
        return LabException.badInput(name + ": not the JSON that Tempter saves, or damaged: " + cause);
    }
}
