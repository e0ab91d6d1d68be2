package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Maze;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Moving AI {@code .map} file: one terrain, with no start, door or T. No step leads from land to water or back, so a walk
 * has the cells of the one on which it starts. The mazes of one map share its cells.
 */
final class Chart {
    private static final String SYMBOLS = ".GS@OTW";
    private static final Pattern HEADER = Pattern.compile("(?i)\\s*(type|height|width)\\s+(\\S+)\\s*");

    int rows;
    int columns;
    private final long[] land;
    private final long[] water;

    /** Reads a map as one case, which the options complete. */
    static final class Reader extends Driver {
        Reader(Overrides overrides, Dialect dialect) {
            super(overrides, dialect);
        }

        @Override
        void readItem() {
            if (phase != Phase.OPENING) {
                // Any chunk but the first is a guess, which the whole map then overrules.
                throw new Cursor.Starved();
            }
            Chart chart = new Chart(text);
            Overrides.Cell start = overrides.start();
            Overrides.Cell door = overrides.door();
            if (start == null || door == null) {
                throw fault("the maze has no start and no door; a map needs --start ROW,COL and --door ROW,COL"
                        + (overrides.needsSteps() ? " and --steps T" : ""));
            }
            Maze grid = chart.maze(start, "--start", door, "--door", 0);
            if (!grid.isOpen(grid.start()) || !grid.isOpen(grid.door())) {
                throw grid.isOpen(grid.start())
                        ? door.fault("--door", "is a blocked cell", 0)
                        : start.fault("--start", "is a blocked cell", 0);
            }
            if (grid.startsAtDoor()) {
                throw fault("the door is the start too");
            }
            cases.add(grid, overrides.stepsFor(Overrides.NO_STEPS, grid.openCells(), 0));
            phase = Phase.CASES;
        }
    }

    /** Reads to the end of the input. */
    Chart(Lexer text) {
        readHeader(text);
        land = Bits.create(rows * columns);
        water = Bits.create(rows * columns);
        int row = 0;
        int line = text.line;
        while (!text.atLimit()) {
            long mark = text.mark();
            line = text.line;
            String cells = text.nextLine().replace('\032', ' ').strip();
            // Terrain looks like words, so a line that is terrain, or as wide as a row, is no closing text.
            if (row == rows && !cells.matches("[" + SYMBOLS + "]*|[^\\s`]{" + columns + "}")) {
                text.reset(mark);
                cells = Prose.skipLine(text) ? "" : cells;
            }
            if (!cells.isEmpty() && !cells.startsWith("//")) {
                addRow(cells, row++, line);
            }
        }
        text.requireEndOfInput();
        if (row != rows) {
            throw new Malformed(line, "the map has " + row + " rows, its header says " + rows);
        }
    }

    /** Whether three of the first lines are those of a map's header. */
    static boolean begins(List<String> lines) {
        return lines.stream()
                        .filter(line -> line.equalsIgnoreCase("map")
                                || HEADER.matcher(line).matches())
                        .count()
                > 2;
    }

    private void readHeader(Lexer text) {
        while (!text.atLimit()) {
            long mark = text.mark();
            int number = text.line;
            String line = text.nextLine().strip();
            Matcher field = HEADER.matcher(line);
            if (line.equalsIgnoreCase("map") && rows > 0 && columns > 0) {
                return;
            }
            if (field.matches()) {
                rows = field.group(1).equalsIgnoreCase("height") ? side(field.group(2), number) : rows;
                columns = field.group(1).equalsIgnoreCase("width") ? side(field.group(2), number) : columns;
            } else if (!line.isEmpty()) {
                text.reset(mark);
                if (line.equalsIgnoreCase("map") || !Prose.skipLine(text)) {
                    throw new Malformed(number, "expected a map's header line: type, height, width or map");
                }
            }
        }
        text.requireEndOfInput();
        throw new Malformed(Math.max(0, text.line - 1), "a map's header needs the lines height, width and map");
    }

    private static int side(String value, int line) {
        int side = value.matches("\\d{1,9}") ? Integer.parseInt(value) : 0;
        if (side < 1 || side > Maze.MAX_SIDE) {
            throw new Malformed(line, "a side must be a number from 1 to the limit of " + Maze.MAX_SIDE);
        }
        return side;
    }

    private void addRow(String cells, int row, int line) {
        if (row == rows) {
            throw new Malformed(line, "the map has more rows, its header says " + rows);
        }
        if (cells.length() != columns) {
            throw new Malformed(line, "row has " + MazeBuilder.cells(cells.length()) + ", header says " + columns);
        }
        for (int column = 0; column < columns; column++) {
            char cell = cells.charAt(column);
            if (SYMBOLS.indexOf(cell) < 0) {
                throw new Malformed(line, "column " + column + " holds no terrain; a map has only " + SYMBOLS);
            }
            Bits.addAt(cell == 'W' ? water : land, row * columns + column, "@OT".indexOf(cell) < 0 ? 1 : 0);
        }
    }

    /** The maze between two cells, either of which may be blocked in it. */
    Maze maze(Overrides.Cell start, String startName, Overrides.Cell door, String doorName, int line) {
        int first = start.numberIn(rows, columns, startName, line);
        int last = door.numberIn(rows, columns, doorName, line);
        return new Maze(rows, columns, Bits.get(water, first) && Bits.get(water, last) ? water : land, first, last);
    }
}
