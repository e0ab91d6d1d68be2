package dev.tempter.cli.form;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads lists in brackets, as JSON, Python, NumPy and MATLAB write them. NumPy's have no commas, so no JSON reader would do. */
final class Matrix {
    /** A list of matrices, each a list of rows. */
    private static final int MAX_DEPTH = 3;

    /** A symbol, or a list if that is null. */
    private record Node(@Nullable String symbol, boolean quoted, List<Node> children, int line) {
        static Node list(List<Node> children, int line) {
            return new Node(null, false, children, line);
        }

        int depth() {
            return symbol != null
                    ? 0
                    : 1 + (children.isEmpty() ? 0 : children.get(0).depth());
        }
    }

    private final String text;
    private final Legend legend;
    private int at;
    private int line;

    private Matrix(String text, Legend legend) {
        this.text = text;
        this.legend = legend;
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
        Matrix reader = new Matrix(text, legend);
        reader.at = text.indexOf('[');
        Node outermost = reader.list(1);
        if (text.indexOf('[', reader.at) >= 0) {
            throw new Flaw(reader.line, "a second list follows on the line; put brackets round all rows");
        }
        boolean several = outermost.depth() == MAX_DEPTH || holdsListsOfRows(outermost, legend);
        List<Node> grids = several ? outermost.children : List.of(outermost);
        return grids.stream().map(grid -> rows(grid, legend, mayBeFlat)).toList();
    }

    /** As in {@code [["S.", ".D"], ["SD"]]}, whose texts cannot be cells. */
    private static boolean holdsListsOfRows(Node outermost, Legend legend) {
        return outermost.children.stream().anyMatch(grid -> grid.children.size() > 1)
                && outermost.children.stream()
                        .allMatch(grid -> grid.symbol == null
                                && grid.children.stream().allMatch(row -> isRowOfText(row, legend)));
    }

    private static boolean isRowOfText(Node node, Legend legend) {
        return node.symbol != null
                && node.quoted
                && !isSymbol(node, legend)
                && Row.of(node.symbol, node.line, legend).isLegible(legend);
    }

    private static List<Row> rows(Node grid, Legend legend, boolean mayBeFlat) {
        boolean allCells = grid.depth() == 1 && grid.children.stream().allMatch(cell -> isSymbol(cell, legend));
        long lines = allCells
                ? grid.children.stream().mapToInt(Node::line).distinct().count()
                : 1;
        if (lines > 1 && lines < grid.children.size()) {
            throw new Flaw(grid.line, "this list may be one row or a row on each line; put brackets round each row");
        }
        boolean flat = mayBeFlat && allCells;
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
        Node list = Node.list(new ArrayList<>(), line);
        List<Node> items = list.children;
        BitSet rowStarts = new BitSet();
        boolean semicolons = false;
        int itemsAtComma = 0;
        for (at++; at < text.length(); ) {
            char next = text.charAt(at);
            boolean afterList = !items.isEmpty() && items.get(items.size() - 1).symbol == null;
            if (next == ']') {
                at++;
                return semicolons && !afterList ? inRows(list, rowStarts) : list;
            } else if (next == ',') {
                if (itemsAtComma == items.size()) {
                    throw new Flaw(line, "a cell is missing before a comma");
                }
                itemsAtComma = items.size();
                at++;
            } else if (next == '\n' || endsRow(next)) {
                rowStarts.set(items.size());
                semicolons |= next == ';';
                line += next == '\n' ? 1 : 0;
                at++;
            } else if (Character.isWhitespace(next)) {
                at++;
            } else if (afterList && (next == '#' || next == '%' || text.startsWith("//", at))) {
                int lineEnd = text.indexOf('\n', at);
                at = lineEnd < 0 ? text.length() : lineEnd;
            } else {
                items.add(next == '[' ? list(depth + 1) : symbol(next));
            }
        }
        throw new Flaw(line, "a bracket is never closed");
    }

    /** MATLAB ends a row at a semicolon or a line end. */
    private static Node inRows(Node flat, BitSet rowStarts) {
        List<Node> rows = new ArrayList<>();
        for (int index = 0; index < flat.children.size(); index++) {
            Node cell = flat.children.get(index);
            if (index == 0 || rowStarts.get(index)) {
                rows.add(Node.list(new ArrayList<>(), cell.line));
            }
            rows.get(rows.size() - 1).children.add(cell);
        }
        return Node.list(rows, flat.line);
    }

    private boolean endsRow(char character) {
        return character == ';' && !legend.has(';');
    }

    private boolean endsSymbol(char character) {
        return ",[] \t\n".indexOf(character) >= 0 || endsRow(character);
    }

    private Node symbol(char first) {
        boolean quoted = first == '"' || first == '\'';
        int from = quoted ? ++at : at;
        while (at < text.length() && (quoted ? text.charAt(at) != first : !endsSymbol(text.charAt(at)))) {
            at++;
        }
        String symbol = text.substring(from, at);
        at += quoted ? 1 : 0;
        if (!quoted && symbol.equals("...")) {
            throw new Flaw(line, "the matrix was abridged with ... when it was printed");
        }
        return new Node(symbol, quoted, List.of(), line);
    }
}
