package dev.tempter.bench.view;

import dev.tempter.bench.result.Figures;
import dev.tempter.internal.write.CsvField;
import java.util.function.DoubleFunction;

/**
 * One entry of a table, or one coordinate of a chart.
 *
 * @param text as people read it
 * @param field as CSV has it
 * @param value not a number for words, and for a figure that does not apply
 * @param low where its error bar begins, which is at the value if it has none
 */
public record Cell(String text, String field, double value, double low, double high) {
    public static Cell of(String words) {
        return new Cell(words, CsvField.of(words), Double.NaN, Double.NaN, Double.NaN);
    }

    public static Cell of(double value, DoubleFunction<String> format) {
        return new Cell(format.apply(value), Figures.plain(value), value, value, value);
    }

    /** With an error bar, if both its ends are known. */
    public Cell between(double least, double most) {
        return Double.isFinite(least + most) ? new Cell(text, field, value, least, most) : this;
    }

    /** With an error bar of this share of the value. */
    public Cell plusOrMinus(double share) {
        return between(value / (1 + share), value * (1 + share));
    }

    /** Marks a lower bound with {@code >}, or an upper one with {@code <}. */
    public Cell boundIf(boolean isBound, char sign) {
        return isBound && isFigure() ? new Cell(sign + " " + text, field, value, low, high) : this;
    }

    public boolean isBound() {
        return isFigure() && (text.startsWith("> ") || text.startsWith("< "));
    }

    boolean isFigure() {
        return Double.isFinite(value);
    }
}
