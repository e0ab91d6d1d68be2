package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Moving AI {@code .map} file: one terrain, with no start, door or T. */
final class MapSyntax extends LineSyntax {
    private static final Legend LAND = Legend.parse("open=G,open=S,wall=@,wall=O,wall=T,wall=W");
    private static final Legend WATER = Legend.parse("open=W,wall=.,wall=G,wall=S,wall=@,wall=O,wall=T");
    private static final String SYMBOLS = ".GS@OTW";
    private static final Pattern HEADER = Pattern.compile("(?i)\\s*(type|height|width)\\s+(\\S+)\\s*");

    /** No step leads from land to water or back, so a walk has the cells of the one on which it starts. */
    static final class Chart {
        private final Terrain land = new Terrain();
        private final Terrain water = new Terrain();

        // The mazes of one map share its cells.
        private long[] landCells = {};
        private long[] waterCells = {};

        int rows() {
            return land.rows();
        }

        int columns() {
            return land.columns();
        }

        Maze maze(Overrides.Cell start, String startName, Overrides.Cell door, String doorName, int line) {
            boolean afloat = water.isOpen(start) && water.isOpen(door);
            Terrain terrain = afloat ? water : land;
            int first = terrain.place(start, startName, line);
            return new Maze(
                    rows(), columns(), afloat ? waterCells : landCells, first, terrain.place(door, doorName, line));
        }
    }

    MapSyntax(Overrides overrides, Dialect dialect) {
        super(overrides, dialect);
    }

    /** Whether two lines begin a map. */
    static boolean begins(List<String> lines) {
        return lines.stream()
                        .limit(3)
                        .filter(line -> HEADER.matcher(line).matches())
                        .count()
                >= 2;
    }

    /** Whether the lines are too few to tell. */
    static boolean mayYetBegin(List<String> lines) {
        return lines.isEmpty()
                || (lines.size() == 1 && HEADER.matcher(lines.get(0)).matches());
    }

    @Override
    Phase readItem(Item item, Phase phase) {
        if (phase != Phase.OPENING) {
            // Any chunk but the first is a guess, which the whole map then overrules.
            throw new Scanner.Starved();
        }
        Chart chart = read(item.text);
        Overrides.Cell start = overrides.start();
        Overrides.Cell door = overrides.door();
        if (start == null || door == null) {
            throw new Malformed(
                    0,
                    "a map needs --start ROW,COL and --door ROW,COL"
                            + (overrides.needsSteps() ? " and --steps T" : ""));
        }
        if (start.equals(door)) {
            throw item.fault("the door is the start too");
        }
        item.add(() -> overrides.addTo(item.cases, chart.maze(start, "--start", door, "--door", 0), 0));
        return Phase.CASES;
    }

    /** Reads to the end of the input. */
    static Chart read(Scanner lines) {
        int height = 0;
        int width = 0;
        int number = 0;
        String line = lines.nextLine();
        for (; line != null && !line.strip().equalsIgnoreCase("map"); line = lines.nextLine(), number++) {
            Matcher field = HEADER.matcher(line);
            if (!field.matches() && !line.isBlank()) {
                throw new Malformed(number, "expected a map's header line: type, height, width or map");
            }
            String name = line.isBlank() ? "" : field.group(1);
            height = name.equalsIgnoreCase("height") ? side(field.group(2), number) : height;
            width = name.equalsIgnoreCase("width") ? side(field.group(2), number) : width;
        }
        if (line == null || height == 0 || width == 0) {
            throw new Malformed(Math.max(0, number - 1), "a map's header needs the lines height, width and map");
        }
        Chart chart = new Chart();
        for (line = lines.nextLine(), number++; line != null; line = lines.nextLine(), number++) {
            if (line.replace('\032', ' ').isBlank()) {
                continue;
            }
            if (chart.rows() == height) {
                throw new Malformed(number, "the map has more rows, its header says " + height);
            }
            Row row = row(line.strip(), number, width);
            chart.land.addRow(row, LAND);
            chart.water.addRow(row, WATER);
        }
        if (chart.rows() != height) {
            throw new Malformed(number - 1, "the map has " + chart.rows() + " rows, its header says " + height);
        }
        chart.landCells = chart.land.cells();
        chart.waterCells = chart.water.cells();
        return chart;
    }

    private static int side(String value, int line) {
        int side = value.matches("\\d{1,9}") ? Integer.parseInt(value) : 0;
        if (side < 1 || side > Maze.MAX_SIDE) {
            throw new Malformed(line, "a side must be a number from 1 to the limit of " + Maze.MAX_SIDE);
        }
        return side;
    }

    private static Row row(String cells, int line, int width) {
        if (cells.length() != width) {
            throw new Malformed(line, "row has " + cells.length() + " cells, header says " + width);
        }
        for (int column = 0; column < width; column++) {
            if (SYMBOLS.indexOf(cells.charAt(column)) < 0) {
                throw new Malformed(line, "column " + column + " holds no terrain; a map has only " + SYMBOLS);
            }
        }
        return new Row(List.of(cells), line);
    }
}
