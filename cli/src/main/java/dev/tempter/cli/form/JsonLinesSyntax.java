package dev.tempter.cli.form;

import com.google.gson.JsonElement;
import dev.tempter.frontend.Draft;
import dev.tempter.frontend.Json;
import dev.tempter.internal.format.Quoting;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Phase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON object on each line. */
final class JsonLinesSyntax extends RecordSyntax {
    private static final List<String> FIELDS = List.of(ID, STEPS, MAZE);

    JsonLinesSyntax(Completion completion, Dialect dialect, boolean keepsText) {
        super(completion, dialect, keepsText);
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
    Terrain readFields(String record, Draft draft) {
        @Nullable JsonElement[] fields = Json.fields(record, FIELDS);
        JsonElement id = fields[0];
        draft.textId = Json.text(id);
        if (id != null && !id.isJsonNull()) {
            draft.jsonId = id.isJsonPrimitive() && id.getAsJsonPrimitive().isString()
                    ? Quoting.json(draft.textId)
                    : draft.textId;
        }
        draft.steps = Json.text(fields[1]);
        JsonElement maze = fields[2];
        if (maze == null || maze.isJsonNull()) {
            throw new Flaw(0, "the record has no field maze");
        }
        return maze.isJsonArray() ? terrainOf(maze.getAsJsonArray().asList()) : terrainOf(Json.text(maze));
    }

    /** Each row is a text, or an array of symbols. */
    private Terrain terrainOf(List<JsonElement> elements) {
        if (!elements.isEmpty() && elements.stream().allMatch(JsonElement::isJsonPrimitive)) {
            StringBuilder lines = new StringBuilder();
            elements.forEach(row -> lines.append(Json.text(row)).append('\n'));
            String maze = lines.toString();
            if (maze.strip().contains("\n\n")) {
                throw new Flaw(0, "a row of the maze is empty");
            }
            return terrainOf(maze);
        }
        List<Row> rows = new ArrayList<>(elements.size());
        for (JsonElement row : elements) {
            List<JsonElement> cells = row.isJsonArray() ? row.getAsJsonArray().asList() : List.of(row);
            rows.add(new Row(cells.stream().map(Json::text).toList(), 0));
        }
        return Terrain.of(rows, completion.legend());
    }
}
