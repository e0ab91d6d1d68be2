package dev.tempter.cli.show;

import dev.tempter.internal.bitboard.Maze;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws cases side by side, in rows, as one SVG image. It holds no text of the user's, so nothing needs escaping. */
public final class SvgDrawing {
    private static final int MARGIN = 16;
    private static final int CAPTION_HEIGHT = 44;
    private static final int CHARACTER_WIDTH = 7;
    private static final int ROW_WIDTH = 1000;
    private static final int MAX_CELL = 32;

    /** A longer walk is drawn as several lines, since libxml2 refuses an attribute of more than 10 MB. */
    private static final int STEPS_PER_LINE = 100_000;

    private SvgDrawing() {}

    public static String of(List<Picture> pictures) {
        StringBuilder body = new StringBuilder();
        int x = MARGIN;
        int y = MARGIN;
        int width = MARGIN;
        int height = MARGIN;
        for (Picture picture : pictures) {
            Maze maze = picture.maze();
            int cell = Math.max(2, Math.min(MAX_CELL, ROW_WIDTH / Math.max(maze.rows(), maze.columns())));
            int captionWidth = CHARACTER_WIDTH
                    * Math.max(picture.title().length() + 3, picture.reason().length());
            int needed = Math.max(captionWidth, cell * maze.columns()) + MARGIN;
            if (x > MARGIN && x + needed > ROW_WIDTH) {
                x = MARGIN;
                y = height;
            }
            body.append("<g transform=\"translate(" + x + " " + y + ")\">\n")
                    .append("<text y=\"14\" font-weight=\"bold\">"
                            + picture.title().replace(">", "&gt;") + "</text>\n")
                    .append("<text y=\"33\">" + picture.reason() + "</text>\n")
                    .append("<g transform=\"translate(0 " + CAPTION_HEIGHT + ") scale(" + cell + ")\">\n")
                    .append(board(picture))
                    .append("</g>\n</g>\n");
            x += needed;
            width = Math.max(width, x);
            height = Math.max(height, y + CAPTION_HEIGHT + cell * maze.rows() + MARGIN);
        }
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\"" + height
                + "\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#1f2933\">\n"
                + "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n" + body + "</svg>\n";
    }

    /** In units of one cell. */
    private static String board(Picture picture) {
        Maze maze = picture.maze();
        int columns = maze.columns();
        StringBuilder lines = new StringBuilder();
        IntStream.rangeClosed(0, maze.rows()).forEach(row -> lines.append("M0 " + row + "H" + columns));
        IntStream.rangeClosed(0, columns).forEach(column -> lines.append("M" + column + " 0V" + maze.rows()));
        return "<path d=\"" + lines + "\" stroke=\"#cbd2d9\" stroke-width=\"0.03\"/>\n"
                + "<g stroke=\"#3e4c59\">\n" + walls(maze) + "</g>\n"
                + "<g fill=\"none\" stroke=\"#2680c2\" stroke-width=\"0.25\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n"
                + walk(picture.walk(), columns) + "</g>\n"
                + marker(maze.start(), columns, 'S', "#14803c")
                + marker(maze.door(), columns, 'D', "#c2410c");
    }

    /** A path for each row that has walls, with a stroke as wide as a cell along each run of them. */
    private static String walls(Maze maze) {
        StringBuilder paths = new StringBuilder();
        int columns = maze.columns();
        for (int row = 0; row < maze.rows(); row++) {
            StringBuilder runs = new StringBuilder();
            int pen = 0;
            int first = 0;
            for (int column = 0; column <= columns; column++) {
                if (column == columns || maze.isOpen(row * columns + column)) {
                    if (column > first) {
                        runs.append("m" + (first - pen) + " 0h" + (column - first));
                        pen = column;
                    }
                    first = column + 1;
                }
            }
            paths.append(runs.isEmpty() ? "" : "<path d=\"M0 " + row + ".5" + runs + "\"/>\n");
        }
        return paths.toString();
    }

    private static String walk(List<Integer> cells, int columns) {
        StringBuilder lines = new StringBuilder();
        for (int first = 0; first < cells.size() - 1; first += STEPS_PER_LINE) {
            lines.append(cells.subList(first, Math.min(cells.size(), first + STEPS_PER_LINE + 1)).stream()
                    .map(cell -> cell % columns + ".5," + cell / columns + ".5")
                    .collect(Collectors.joining(" ", "<polyline points=\"", "\"/>\n")));
        }
        return lines.toString();
    }

    private static String marker(int cell, int columns, char letter, String colour) {
        return "<g transform=\"translate(" + cell % columns + ".5 " + cell / columns + ".5) scale(0.04)\">"
                + "<circle r=\"10\" fill=\"" + colour + "\"/>"
                + "<text y=\"4.5\" text-anchor=\"middle\" font-weight=\"bold\" fill=\"white\">" + letter
                + "</text></g>\n";
    }
}
