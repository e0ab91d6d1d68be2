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
        StringBuilder walls = new StringBuilder();
        for (int cell = 0; cell < maze.rows() * columns; cell++) {
            walls.append(maze.isOpen(cell) ? "" : "M" + cell % columns + " " + cell / columns + "h1v1h-1z");
        }
        StringBuilder lines = new StringBuilder();
        IntStream.rangeClosed(0, maze.rows()).forEach(row -> lines.append("M0 " + row + "H" + columns));
        IntStream.rangeClosed(0, columns).forEach(column -> lines.append("M" + column + " 0V" + maze.rows()));
        String points = picture.walk().stream()
                .map(cell -> cell % columns + ".5," + cell / columns + ".5")
                .collect(Collectors.joining(" "));
        return "<path d=\"" + lines + "\" stroke=\"#cbd2d9\" stroke-width=\"0.03\"/>\n"
                + "<path d=\"" + walls + "\" fill=\"#3e4c59\"/>\n"
                + "<polyline points=\"" + points
                + "\" fill=\"none\" stroke=\"#2680c2\" stroke-width=\"0.25\" stroke-linejoin=\"round\"/>\n"
                + marker(maze.start(), columns, 'S', "#14803c")
                + marker(maze.door(), columns, 'D', "#c2410c");
    }

    private static String marker(int cell, int columns, char letter, String colour) {
        return "<g transform=\"translate(" + cell % columns + ".5 " + cell / columns + ".5) scale(0.04)\">"
                + "<circle r=\"10\" fill=\"" + colour + "\"/>"
                + "<text y=\"4.5\" text-anchor=\"middle\" font-weight=\"bold\" fill=\"white\">" + letter
                + "</text></g>\n";
    }
}
