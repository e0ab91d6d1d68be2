package dev.tempter.cli.form;

import dev.tempter.internal.board.Maze;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Moving AI {@code .map} file: one terrain, with no start, door or T. */
final class MapSyntax extends LineSyntax {
    private static final Legend TERRAIN = Legend.parse("open=G,open=S,wall=@,wall=O,wall=T,wall=W");
    private static final String SYMBOLS = ".GS@OTW";
    private static final Pattern HEADER = Pattern.compile("(?i)\\s*(type|height|width)\\s+(\\S+)\\s*");

    MapSyntax(Completion completion, Dialect dialect) {
        super(completion, dialect);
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
            throw new Lines.Starved();
        }
        Terrain terrain = read(item.lines);
        if (completion.start() == null || completion.door() == null) {
            throw new Flaw(
                    0,
                    "a map needs --start ROW,COL and --door ROW,COL"
                            + (completion.needsSteps() ? " and --steps T" : ""));
        }
        item.add(() -> completion.addTo(item.cases, terrain, Completion.NO_STEPS));
        return Phase.CASES;
    }

    /** Reads to the end of the input. */
    static Terrain read(Lines lines) {
        int height = 0;
        int width = 0;
        int number = 0;
        String line = lines.next();
        for (; line != null && !line.strip().equalsIgnoreCase("map"); line = lines.next(), number++) {
            Matcher field = HEADER.matcher(line);
            if (!field.matches() && !line.isBlank()) {
                throw new Flaw(number, "expected a map's header line: type, height, width or map");
            }
            String name = line.isBlank() ? "" : field.group(1);
            height = name.equalsIgnoreCase("height") ? side(field.group(2), number) : height;
            width = name.equalsIgnoreCase("width") ? side(field.group(2), number) : width;
        }
        if (line == null || height == 0 || width == 0) {
            throw new Flaw(Math.max(0, number - 1), "a map's header needs the lines height, width and map");
        }
        List<Row> rows = new ArrayList<>();
        for (line = lines.next(), number++; line != null && rows.size() <= height; line = lines.next(), number++) {
            if (!line.replace('\032', ' ').isBlank()) {
                rows.add(row(line.strip(), number, width));
            }
        }
        if (rows.size() != height) {
            String found = rows.size() > height ? "more" : String.valueOf(rows.size());
            throw new Flaw(number - 1, "the map has " + found + " rows, its header says " + height);
        }
        return Terrain.of(rows, TERRAIN);
    }

    private static int side(String value, int line) {
        int side = value.matches("\\d{1,9}") ? Integer.parseInt(value) : 0;
        if (side < 1 || side > Maze.MAX_SIDE) {
            throw new Flaw(line, "a side must be a number from 1 to the limit of " + Maze.MAX_SIDE);
        }
        return side;
    }

    private static Row row(String cells, int line, int width) {
        if (cells.length() != width) {
            throw new Flaw(line, "row has " + cells.length() + " cells, header says " + width);
        }
        for (int column = 0; column < width; column++) {
            if (SYMBOLS.indexOf(cells.charAt(column)) < 0) {
                throw new Flaw(line, "column " + column + " holds no terrain; a map has only " + SYMBOLS);
            }
        }
        return new Row(List.of(cells), line);
    }
}
