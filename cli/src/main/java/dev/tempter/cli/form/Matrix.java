package dev.tempter.cli.form;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads lists in brackets, as JSON, Python and NumPy print them. NumPy's have no commas, so no JSON reader would do. */
final class Matrix {
    /** A list of matrices, each a list of rows. */
    private static final int MAX_DEPTH = 3;

    /** A symbol, or a list if that is null. */
    private record Node(@Nullable String symbol, List<Node> children, int line) {
        int depth() {
            return symbol != null
                    ? 0
                    : 1 + (children.isEmpty() ? 0 : children.get(0).depth());
        }
    }

    private final String text;
    private int at;
    private int line;

    private Matrix(String text) {
        this.text = text;
    }

    /** Where the outermost list of a line opens, after any {@code grid =} or {@code array(}; or -1. */
    static int opening(String line, Legend legend) {
        int bracket = legend.has('[') ? -1 : line.indexOf('[');
        String before = bracket < 0 ? "" : line.substring(0, bracket).strip();
        return before.isEmpty() || "=(:".indexOf(before.charAt(before.length() - 1)) >= 0 ? bracket : -1;
    }

    /** How many more lists a line opens than it closes. */
    static int balance(String line) {
        int balance = 0;
        for (int i = 0; i < line.length(); i++) {
            balance += line.charAt(i) == '[' ? 1 : line.charAt(i) == ']' ? -1 : 0;
        }
        return balance;
    }

    /** The grids that a text holds from its first bracket on. A flat list of symbols is a grid of one row. */
    static List<List<Row>> grids(String text, Legend legend) {
        return grids(text, legend, true);
    }

    /** As {@link #grids}, but each element of a flat list is a row, as it is in a record. */
    static List<List<Row>> listsOfRows(String text, Legend legend) {
        return grids(text, legend, false);
    }

    private static List<List<Row>> grids(String text, Legend legend, boolean mayBeFlat) {
        Matrix reader = new Matrix(text);
        reader.at = text.indexOf('[');
        Node outermost = reader.list(1);
        if (text.indexOf('[', reader.at) >= 0) {
            throw new Flaw(reader.line, "a second list follows on the line; put brackets round all rows");
        }
        List<Node> grids = outermost.depth() == MAX_DEPTH ? outermost.children : List.of(outermost);
        return grids.stream().map(grid -> rows(grid, legend, mayBeFlat)).toList();
    }

    private static List<Row> rows(Node grid, Legend legend, boolean mayBeFlat) {
        boolean flat =
                mayBeFlat && grid.depth() == 1 && grid.children.stream().allMatch(cell -> isSymbol(cell, legend));
        List<Row> rows = new ArrayList<>();
        for (Node row : flat ? List.of(grid) : grid.children) {
            rows.add(
                    row.symbol != null
                            ? Row.of(row.symbol, row.line, legend)
                            : new Row(
                                    row.children.stream().map(Matrix::symbolOf).toList(), row.line));
        }
        return rows;
    }

    private static boolean isSymbol(Node node, Legend legend) {
        return node.symbol != null && (node.symbol.matches(".|-\\d+") || legend.of(node.symbol) != null);
    }

    private static String symbolOf(Node node) {
        if (node.symbol == null) {
            throw new Flaw(node.line, "a list stands where a cell should");
        }
        return node.symbol;
    }

    private Node list(int depth) {
        if (depth > MAX_DEPTH) {
            throw new Flaw(line, "lists are nested deeper than the limit of " + MAX_DEPTH);
        }
        Node list = new Node(null, new ArrayList<>(), line);
        for (at++; at < text.length(); ) {
            char next = text.charAt(at);
            if (next == ']') {
                at++;
                return list;
            }
            if (next == ',' || Character.isWhitespace(next)) {
                line += next == '\n' ? 1 : 0;
                at++;
            } else {
                list.children.add(next == '[' ? list(depth + 1) : symbol(next));
            }
        }
        throw new Flaw(line, "a bracket is never closed");
    }

    private Node symbol(char first) {
        boolean quoted = first == '"' || first == '\'';
        int from = quoted ? ++at : at;
        while (at < text.length() && (quoted ? text.charAt(at) != first : ",[] \t\n".indexOf(text.charAt(at)) < 0)) {
            at++;
        }
        String symbol = text.substring(from, at);
        at += quoted ? 1 : 0;
        if (!quoted && symbol.equals("...")) {
            throw new Flaw(line, "the matrix was abridged with ... when it was printed");
        }
        return new Node(symbol, List.of(), line);
    }
}
