package dev.tempter.internal.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a grid as it was written.
 *
 * @param symbols one for each cell; or a single text, which has a character for each unless it is a symbol itself
 * @param line how many line ends of the stretch come before it
 */
record Row(List<String> symbols, int line) {
    private static final String SEPARATORS = ",;\t|";
    private static final int MAX_DIGITS = 18;
    private static final String QUOTES = "\"'";

    /** A line's cells: parted by a spreadsheet's separators, or else by spaces, unless the legend gives those a meaning. */
    static Row of(String text, int line, Legend legend) {
        boolean spaceIsCell = legend.has(' ');
        String cells = spaceIsCell ? text : text.strip();
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            if (cells.indexOf(separator) >= 0 && !legend.has(separator)) {
                return new Row(fields(cells, separator, legend), line);
            }
        }
        cells = unquoted(cells, legend);
        return new Row(
                spaceIsCell || cells.indexOf(' ') < 0
                        ? List.of(cells)
                        : List.of(cells.strip().split(" +")),
                line);
    }

    private static List<String> fields(String text, char separator, Legend legend) {
        List<String> fields = new ArrayList<>();
        for (int from = 0, to; from <= text.length(); from = to + 1) {
            to = text.indexOf(separator, from);
            to = to < 0 ? text.length() : to;
            String field = text.substring(from, to).strip();
            field = field.equals("\"\"") ? "" : unquoted(field, legend).strip();
            fields.add(field.isEmpty() ? " " : field);
        }
        // A spreadsheet fills short lines up.
        while (!legend.has(' ')
                && !fields.isEmpty()
                && fields.get(fields.size() - 1).isBlank()) {
            fields.remove(fields.size() - 1);
        }
        return fields;
    }

    private static String unquoted(String text, Legend legend) {
        int last = text.length() - 1;
        boolean quoted = last > 1
                && QUOTES.indexOf(text.charAt(0)) >= 0
                && text.charAt(last) == text.charAt(0)
                && !legend.has(text.charAt(0));
        return quoted ? text.substring(1, last) : text;
    }

    boolean isEmpty() {
        return symbols.isEmpty() || (symbols.size() == 1 && symbols.get(0).isEmpty());
    }

    /** Throws {@link Malformed} at a symbol that has no meaning. */
    void addTo(Terrain terrain, Legend legend) {
        if (symbols.size() != 1 || (symbols.get(0).length() > 1 && legend.of(symbols.get(0)) != null)) {
            for (String symbol : symbols) {
                terrain.add(known(legend.of(symbol), symbol), line);
            }
            return;
        }
        // Word processors make one character of three dots.
        String text = legend.has('\u2026') ? symbols.get(0) : symbols.get(0).replace("\u2026", "...");
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            Legend.Meaning meaning = legend.of(text.codePointAt(at));
            terrain.add(meaning != null ? meaning : known(null, Character.toString(text.codePointAt(at))), line);
        }
    }

    /** The number of cells, or 0 if a symbol has no meaning. */
    int width(Legend legend) {
        Terrain alone = new Terrain();
        try {
            addTo(alone, legend);
        } catch (Malformed unknownSymbol) {
            return 0;
        }
        alone.endRow();
        return alone.columns();
    }

    /** None unless the row is all whole numbers. */
    long[] numbers() {
        boolean numeric = !isEmpty() && symbols.stream().allMatch(Row::isNumber);
        return numeric ? symbols.stream().mapToLong(Long::parseLong).toArray() : new long[0];
    }

    /** Whether a text is digits alone, and few enough for a long. */
    static boolean isNumber(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= MAX_DIGITS;
    }

    /** Text that was copied from a page has other kinds of space, and another minus. */
    static String clean(String line) {
        return line.replace('\u00A0', ' ').replace("\u200B", "").replace('\u2212', '-');
    }

    /** Whether every symbol has a meaning. */
    boolean isLegible(Legend legend) {
        return width(legend) > 0;
    }

    private Legend.Meaning known(Legend.@Nullable Meaning meaning, String symbol) {
        if (meaning == null && symbol.equals(" ")) {
            throw new Malformed(line, "a field is empty or blank; if that is an open cell, say --legend open=space");
        }
        if (meaning == null) {
            throw new Malformed(
                    line,
                    Malformed.quote(symbol)
                            + " is no cell; say what the symbols mean, as in --legend open=0,wall=1,start=2,door=3");
        }
        return meaning;
    }
}
