package dev.tempter.bench.view;

import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** What a table says of each of its rows under one heading. */
public record Column<R>(String heading, Function<R, Cell> cells) {
    /** The heading of the column that names a row's study. People are spared it where there is only one. */
    public static final String STUDY = "study";

    public static <R> Column<R> of(String heading, DoubleFunction<String> format, ToDoubleFunction<R> figure) {
        return new Column<>(heading, row -> Cell.of(figure.applyAsDouble(row), format));
    }

    public static <R> Column<R> words(String heading, Function<R, String> words) {
        return new Column<>(heading, words.andThen(Cell::of));
    }

    public Cell cell(R row) {
        return cells.apply(row);
    }
}
