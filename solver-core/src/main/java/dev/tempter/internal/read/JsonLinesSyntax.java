package dev.tempter.internal.read;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tempter.internal.bitboard.Maze;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A JSON object on each line. */
final class JsonLinesSyntax extends RecordSyntax {
    private static final List<String> FIELDS = List.of(ID, STEPS, MAZE);

    JsonLinesSyntax(Overrides overrides, Dialect dialect, boolean keepsText) {
        super(overrides, dialect, keepsText);
    }

    @Override
    public int firstSureCut(byte[] text, int from, int limit) {
        return firstCut(text, from, limit);
    }

    @Override
    Phase readItem(Item item, Phase phase) {
        int end = item.text.skipLine();
        String text = item.text.string(item.offset, end);
        String line = text.startsWith("\uFEFF") ? text.substring(1) : text;
        if (!line.isBlank() && !line.equals("\032")) {
            add(item, end, draft -> readFields(line, draft, item));
        }
        return Phase.CASES;
    }

    private void readFields(String line, Draft draft, Item item) {
        try {
            JsonObjects.read(line, FIELDS, (name, value) -> {
                switch (name) {
                    case ID -> {
                        boolean isString = value.currentToken() == JsonToken.VALUE_STRING;
                        draft.textId = JsonObjects.text(value, line);
                        draft.jsonId =
                                isString ? Quoting.json(draft.textId) : draft.textId.isEmpty() ? "null" : draft.textId;
                    }
                    case STEPS -> draft.steps = JsonObjects.text(value, line);
                    default -> readMazeField(value, item.terrain);
                }
            });
        } catch (IllegalArgumentException malformed) {
            throw item.fault(String.valueOf(malformed.getMessage()));
        }
        if (item.terrain.rows() == 0) {
            item.terrain.reject(item.fault("the record has no field maze"));
        }
    }

    /** A fault waits in the terrain, since the record's id may be yet to come. */
    private void readMazeField(JsonParser value, Terrain terrain) throws IOException {
        try {
            if (value.currentToken() == JsonToken.START_ARRAY) {
                readRows(value, terrain);
            } else if (value.currentToken() != JsonToken.VALUE_NULL) {
                readMaze(value.getText(), terrain);
            }
        } catch (Malformed fault) {
            terrain.reject(fault);
        }
    }

    /** Each row is a text, or an array of symbols. */
    private void readRows(JsonParser rows, Terrain terrain) throws IOException {
        Legend legend = overrides.legend();
        boolean belowEmptyRow = false;
        while (rows.nextToken() != JsonToken.END_ARRAY) {
            int before = terrain.rows();
            if (rows.currentToken() == JsonToken.START_ARRAY) {
                List<String> cells = new ArrayList<>();
                while (rows.nextToken() != JsonToken.END_ARRAY) {
                    if (cells.size() > Maze.MAX_SIDE || rows.currentToken().isStructStart()) {
                        throw cells.size() > Maze.MAX_SIDE
                                ? Malformed.sideTooLong(0)
                                : new Malformed(0, "a list stands where a cell should");
                    }
                    cells.add(rows.getText());
                }
                terrain.addRow(new Row(cells, 0), legend);
            } else if (rows.currentToken().isStructStart()) {
                throw new Malformed(0, "an object stands where a row should");
            } else {
                addRows(rows.getText(), legend.has('/') ? "\r\n" : "/\r\n", terrain);
            }
            if (belowEmptyRow && terrain.rows() > before) {
                throw new Malformed(0, "a row of the maze is empty");
            }
            belowEmptyRow |= before > 0 && terrain.rows() == before;
        }
        if (terrain.rows() == 0) {
            throw new Malformed(0, "the field maze is empty");
        }
    }
}
