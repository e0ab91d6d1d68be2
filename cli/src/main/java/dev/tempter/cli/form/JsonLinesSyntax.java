package dev.tempter.cli.form;

import com.google.gson.JsonElement;
import dev.tempter.frontend.Json;
import dev.tempter.internal.format.Quoting;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A JSON object on each line. */
final class JsonLinesSyntax extends RecordSyntax {
    private static final Set<String> FIELDS = Set.of(MAZE, STEPS, ID);

    JsonLinesSyntax(Completion completion, Dialect dialect) {
        super(completion, dialect);
    }

    @Override
    Phase readItem(Item item, Phase phase) {
        int offset = item.lines.offset();
        String line = item.lines.next();
        if (line != null && !line.isBlank() && !line.equals("\032")) {
            add(item, offset, line);
        }
        return Phase.CASES;
    }

    @Override
    void readFields(String record, Draft draft) {
        Map<String, JsonElement> fields = Json.fields(record, FIELDS);
        JsonElement id = fields.get(ID);
        draft.textId = textOf(id);
        if (id != null && !id.isJsonNull()) {
            draft.jsonId = id.isJsonPrimitive() && id.getAsJsonPrimitive().isString()
                    ? Quoting.json(draft.textId)
                    : draft.textId;
        }
        draft.steps = textOf(fields.get(STEPS));
        JsonElement maze = fields.get(MAZE);
        if (maze == null || maze.isJsonNull()) {
            throw new Flaw(0, "the record has no field maze");
        }
        draft.rows = maze.isJsonArray() ? rowsOf(maze.getAsJsonArray().asList()) : rowsOf(textOf(maze));
    }

    private List<Row> rowsOf(List<JsonElement> elements) {
        List<Row> rows = new ArrayList<>(elements.size());
        for (JsonElement row : elements) {
            rows.add(
                    row.isJsonArray()
                            ? new Row(
                                    row.getAsJsonArray().asList().stream()
                                            .map(JsonLinesSyntax::textOf)
                                            .toList(),
                                    0)
                            : Row.of(textOf(row), 0, completion.legend()));
        }
        return rows;
    }

    /** A number keeps the digits with which it was written. */
    private static String textOf(@Nullable JsonElement value) {
        return value == null || value.isJsonNull()
                ? ""
                : value.isJsonPrimitive() ? value.getAsString() : value.toString();
    }
}
