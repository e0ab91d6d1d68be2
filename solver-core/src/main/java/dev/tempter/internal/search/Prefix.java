package dev.tempter.internal.search;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The first moves of a walk, and so a node of the search tree. It is immutable, and any thread can search on from it.
 * Prefixes share the moves that they have in common, so one costs a few words however deep it lies.
 *
 * @param parent this prefix without its last move
 * @param head the cell that the last move enters
 * @param depth the number of moves
 * @param usable on a word board, the cells that the rules have not dropped on the way here
 */
public record Prefix(@Nullable Prefix parent, int head, int depth, long usable) {
    /** No moves: the root of every tree. */
    public static final Prefix EMPTY = new Prefix(null, -1, 0, -1L);

    /** The prefix that enters these cells, as {@link #cells} gave them. */
    public static Prefix of(int[] cells) {
        Prefix prefix = EMPTY;
        for (int cell : cells) {
            prefix = prefix.then(cell);
        }
        return prefix;
    }

    /** The cells that the moves enter, in the searched board's own numbers. */
    public int[] cells() {
        int[] cells = new int[depth];
        for (Prefix move = this; move.depth > 0; move = move.parent()) {
            cells[move.depth - 1] = move.head;
        }
        return cells;
    }

    /** {@link #EMPTY} has none, and must not be asked. */
    @Override
    public Prefix parent() {
        return Objects.requireNonNull(parent);
    }

    Prefix then(int cell) {
        return then(cell, usable);
    }

    Prefix then(int cell, long stillUsable) {
        return new Prefix(this, cell, depth + 1, stillUsable);
    }
}
