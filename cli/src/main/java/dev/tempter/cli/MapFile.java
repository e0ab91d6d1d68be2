package dev.tempter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.frontend.Failure;
import dev.tempter.frontend.Source;
import dev.tempter.frontend.Streams;
import dev.tempter.internal.board.Maze;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a Moving AI {@code .map} file, which has no start, door or T, into a case. */
final class MapFile {
    private static final int MAX_BYTES = 2 * Maze.MAX_SIDE * Maze.MAX_SIDE;
    private static final String OPEN = ".GS";
    private static final String BLOCKED = "@OTW";
    private static final Pattern HEADER = Pattern.compile("(?i)\\s*(type|height|width)\\s+(\\S+)\\s*");

    /** A cell, counted from 0 at the top left. */
    record Cell(int row, int column) {}

    private final String name;
    private final List<String> lines;
    private int height;
    private int width;

    private MapFile(String name, List<String> lines) {
        this.name = name;
        this.lines = lines;
    }

    /** The case, in the judge's format. */
    static byte[] toCase(Source source, Streams streams, Cell start, Cell door, long steps) {
        try (InputStream in = source.open(streams)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw Failure.at(source.name() + ":1: the map is over the limit of " + Maze.MAX_SIDE + " cells a side");
            }
            String text = new String(bytes, UTF_8).replace("\uFEFF", "").stripTrailing();
            return new MapFile(source.name(), text.lines().toList())
                    .convert(start, door, steps)
                    .getBytes(UTF_8);
        } catch (IOException failure) {
            throw Failure.reading(source.name(), failure);
        }
    }

    private String convert(Cell start, Cell door, long steps) {
        int first = readHeader();
        if (lines.size() - first != height) {
            throw fault(
                    Math.min(lines.size(), first + height + 1),
                    "the map has " + (lines.size() - first) + " rows, its header says " + height);
        }
        char[][] rows = new char[height][];
        for (int row = 0; row < height; row++) {
            rows[row] = readRow(first + row);
        }
        place(rows, start, 'S', "--start");
        place(rows, door, 'D', "--door");
        StringBuilder text = new StringBuilder(height + " " + width + " " + steps + "\n");
        for (char[] row : rows) {
            text.append(row).append('\n');
        }
        return text.append("0 0 0\n").toString();
    }

    /** Returns the index of the first row. */
    private int readHeader() {
        int index = 0;
        for (; index < lines.size() && !lines.get(index).strip().equalsIgnoreCase("map"); index++) {
            Matcher field = HEADER.matcher(lines.get(index));
            if (!field.matches()) {
                throw fault(index + 1, "expected a map's header line: type, height, width or map");
            }
            height = field.group(1).equalsIgnoreCase("height") ? side(field.group(2), index) : height;
            width = field.group(1).equalsIgnoreCase("width") ? side(field.group(2), index) : width;
        }
        if (index == lines.size() || height == 0 || width == 0) {
            throw fault(Math.max(1, index), "a map's header needs the lines height, width and map");
        }
        return index + 1;
    }

    private int side(String value, int index) {
        int side = value.matches("\\d{1,9}") ? Integer.parseInt(value) : 0;
        if (side < 1 || side > Maze.MAX_SIDE) {
            throw fault(index + 1, "a side must be a number from 1 to the limit of " + Maze.MAX_SIDE);
        }
        return side;
    }

    private char[] readRow(int index) {
        char[] row = lines.get(index).strip().toCharArray();
        if (row.length != width) {
            throw fault(index + 1, "row has " + row.length + " cells, header says " + width);
        }
        for (int column = 0; column < width; column++) {
            if ((OPEN + BLOCKED).indexOf(row[column]) < 0) {
                throw fault(index + 1, "column " + column + " holds no terrain; a map has only " + OPEN + BLOCKED);
            }
            row[column] = OPEN.indexOf(row[column]) >= 0 ? '.' : 'X';
        }
        return row;
    }

    private void place(char[][] rows, Cell cell, char symbol, String option) {
        String given = name + ": " + option + " " + cell.row() + "," + cell.column();
        if (cell.row() >= height || cell.column() >= width) {
            throw Failure.at(given + " is outside the map, whose last cell is " + (height - 1) + "," + (width - 1));
        }
        char there = rows[cell.row()][cell.column()];
        if (there != '.') {
            throw Failure.at(given + (there == 'X' ? " is a blocked cell" : " is the start too"));
        }
        rows[cell.row()][cell.column()] = symbol;
    }

    private Failure fault(int line, String cause) {
        return Failure.at(name + ":" + line + ": " + cause);
    }
}
