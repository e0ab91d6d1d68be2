package dev.tempter.internal.walks;

import java.util.ArrayList;
import java.util.List;

/**
 * An immutable stretch of a case's list, which any thread can work on: the items of a series from {@code first} to below
 * {@code end}, of which there is at least one.
 *
 * @param pace how many items before these were listed since they were last divided
 */
public record Piece(Series series, long first, long end, long pace) {
    /** How many pieces are cut from one that has paused. */
    private static final int DIVISIONS = 64;

    /** Most turnings lead nowhere, and most branches are small, so fewer items are not worth a hand-over. */
    private static final int MIN_ITEMS = 4;

    /** Numbered items that each stand for some walks: samples, the turnings off a walk, or the branches of a paused search. */
    interface Series {
        /** Writes the first walks of an item; returns pieces for its others, in order. */
        List<Piece> list(long item, Lister lister);
    }

    Piece(Series series, long first, long end) {
        this(series, first, end, 0);
    }

    /** All but the first item. */
    List<Piece> rest() {
        return first + 1 == end ? List.of() : List.of(new Piece(series, first + 1, end, pace + 1));
    }

    /** The same stretch in pieces for several threads, each of which should take about half a part. */
    List<Piece> divided() {
        List<Piece> pieces = new ArrayList<>();
        long items = Math.max(MIN_ITEMS, pace / 2);
        long from = first;
        for (; end - from > items && pieces.size() < DIVISIONS; from += items) {
            pieces.add(new Piece(series, from, from + items));
        }
        pieces.add(new Piece(series, from, end));
        return pieces;
    }
}
