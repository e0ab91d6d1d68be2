package dev.tempter.cli.show;

import dev.tempter.internal.bitboard.Maze;
import java.util.List;
import java.util.stream.Collectors;

/** Draws with box-drawing characters, two columns to a cell so that cells look square. */
public final class TextDrawing {
    private static final int UP = 1;
    private static final int DOWN = 2;
    private static final int LEFT = 4;
    private static final int RIGHT = 8;

    /** By the sides through which the walk crosses a cell. */
    private static final String LINES = "·  │ ╯╮  ╰╭ ─";

    private static final String WALK_COLOUR = "\033[36m";
    private static final String END_COLOUR = "\033[1;33m";
    private static final String QUIET_COLOUR = "\033[2m";
    private static final String RESET = "\033[0m";

    private TextDrawing() {}

    public static String of(List<Picture> pictures, boolean colour) {
        return pictures.stream().map(picture -> draw(picture, colour)).collect(Collectors.joining("\n"));
    }

    private static String draw(Picture picture, boolean colour) {
        Maze maze = picture.maze();
        int[] sides = sides(picture);
        StringBuilder text = new StringBuilder(picture.title());
        text.append(picture.reason().isEmpty() ? "" : ": " + picture.reason()).append('\n');
        for (int cell = 0; cell < sides.length; cell++) {
            char symbol = maze.symbol(cell);
            boolean end = symbol == 'S' || symbol == 'D';
            char glyph = end ? symbol : symbol == 'X' ? '█' : LINES.charAt(sides[cell]);
            text.append(paint(glyph, end ? END_COLOUR : sides[cell] != 0 ? WALK_COLOUR : QUIET_COLOUR, colour));
            if ((cell + 1) % maze.columns() == 0) {
                text.append('\n');
            } else if ((sides[cell] & RIGHT) != 0) {
                text.append(paint('─', WALK_COLOUR, colour));
            } else {
                text.append(symbol == 'X' && !maze.isOpen(cell + 1) ? paint('█', QUIET_COLOUR, colour) : " ");
            }
        }
        return text.toString();
    }

    private static int[] sides(Picture picture) {
        int columns = picture.maze().columns();
        int[] sides = new int[picture.maze().rows() * columns];
        for (int step = 1; step < picture.walk().size(); step++) {
            int low = Math.min(picture.walk().get(step - 1), picture.walk().get(step));
            int high = Math.max(picture.walk().get(step - 1), picture.walk().get(step));
            sides[low] |= high - low == columns ? DOWN : RIGHT;
            sides[high] |= high - low == columns ? UP : LEFT;
        }
        return sides;
    }

    private static String paint(char glyph, String code, boolean colour) {
        return colour ? code + glyph + RESET : String.valueOf(glyph);
    }
}
