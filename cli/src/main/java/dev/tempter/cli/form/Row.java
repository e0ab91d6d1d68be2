package dev.tempter.cli.form;

import dev.tempter.frontend.Csv;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a grid as it was written.
 *
 * @param symbols one for each cell; or a single text, which has a character for each unless it is a symbol itself
 * @param line how many lines of the item come before it
 */
record Row(List<String> symbols, int line) {
    private static final String SEPARATORS = ",;\t|";
    private static final String QUOTES = "\"'";

    /** A line's cells: parted by a spreadsheet's separators, or else by spaces, unless the legend gives those a meaning. */
    static Row of(String text, int line, Legend legend) {
        boolean spaceIsCell = legend.has(' ');
        String cells = spaceIsCell ? text : text.strip();
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            if (cells.indexOf(separator) >= 0 && !legend.has(separator)) {
                return new Row(fields(cells, separator, line, legend), line);
            }
        }
        cells = unquoted(cells, legend);
        return new Row(
                spaceIsCell || cells.indexOf(' ') < 0
                        ? List.of(cells)
                        : List.of(cells.strip().split(" +")),
                line);
    }

    private static List<String> fields(String text, char separator, int line, Legend legend) {
        List<String> fields = new ArrayList<>();
        try {
            for (String field : Csv.fields(text, separator)) {
                fields.add(field.isBlank() ? " " : unquoted(field.strip(), legend));
            }
        } catch (IllegalArgumentException malformed) {
            throw new Flaw(line, String.valueOf(malformed.getMessage()));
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

    /** The meaning of each cell; throws {@link Flaw} at a symbol that has none. */
    List<Legend.Meaning> meanings(Legend legend) {
        List<Legend.Meaning> cells = new ArrayList<>(
                Math.max(symbols.size(), isEmpty() ? 0 : symbols.get(0).length()));
        if (symbols.size() != 1 || (symbols.get(0).length() > 1 && legend.of(symbols.get(0)) != null)) {
            for (String symbol : symbols) {
                cells.add(known(legend.of(symbol), symbol));
            }
            return cells;
        }
        // Word processors make one character of three dots.
        String text = legend.has('\u2026') ? symbols.get(0) : symbols.get(0).replace("\u2026", "...");
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            Legend.Meaning meaning = legend.of(text.codePointAt(at));
            cells.add(meaning != null ? meaning : known(null, Character.toString(text.codePointAt(at))));
        }
        return cells;
    }

    /** Whether every symbol has a meaning. */
    boolean isLegible(Legend legend) {
        try {
            return !meanings(legend).isEmpty();
        } catch (Flaw unknownSymbol) {
            return false;
        }
    }

    private Legend.Meaning known(Legend.@Nullable Meaning meaning, String symbol) {
        if (meaning == null && symbol.equals(" ")) {
            throw new Flaw(line, "a field is empty or blank; if that is an open cell, say --legend open=space");
        }
        if (meaning == null) {
            throw new Flaw(
                    line,
                    Flaw.quote(symbol)
                            + " is no cell; say what the symbols mean, as in --legend open=0,wall=1,start=2,door=3");
        }
        return meaning;
    }
}
