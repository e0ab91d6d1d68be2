package dev.tempter.internal.bitboard;

/**
 * {@link Grid} for a {@link WideBoard}: a set of cells is several words, and a shift takes bits from the words beside it.
 * Empty words at both ends spare the shifts a test, so cell c of the board is bit {@code bit(c)} here.
 *
 * <pre>
 *   | empty | first word | ... | last word | empty |
 * </pre>
 *
 * Each shift gives one word of its result. A loop over the words from {@link #first} to below {@link #end} gives all.
 */
public record WideGrid(int stride, int first, int end) {
    /** The cells with an even number, which are those of one chessboard colour. */
    public static final long EVEN_CELLS = 0x5555555555555555L;

    public static WideGrid of(WideBoard board) {
        int first = (board.stride() + 1) / Long.SIZE + 1;
        return new WideGrid(board.stride(), first, first + board.open().length);
    }

    public long[] emptySet() {
        return new long[end + first];
    }

    public int bit(int cell) {
        return first * Long.SIZE + cell;
    }

    /** The furthest word before this one that holds a neighbour of its cells. Work that changes a word goes back there. */
    public int before(int word) {
        return Math.max(first, word - first);
    }

    /** Likewise after it. */
    private int after(int word) {
        return Math.min(end - 1, word + first);
    }

    /** The set, moved to the cells that are so many numbers lower. */
    public static long lower(long[] cells, int word, int by) {
        if (by < Long.SIZE) {
            return cells[word] >>> by | cells[word + 1] << -by;
        }
        return cells[word + (by >> 6)] >>> by | cells[word + (by >> 6) + 1] << 1 << ~by;
    }

    /** The set, moved to the cells that are so many numbers higher. */
    public static long higher(long[] cells, int word, int by) {
        if (by < Long.SIZE) {
            return cells[word] << by | cells[word - 1] >>> -by;
        }
        return cells[word - (by >> 6)] << by | cells[word - (by >> 6) - 1] >>> 1 >>> ~by;
    }

    public long up(long[] cells, int word) {
        return lower(cells, word, stride);
    }

    public long down(long[] cells, int word) {
        return higher(cells, word, stride);
    }

    public long left(long[] cells, int word) {
        return cells[word] >>> 1 | cells[word + 1] << -1;
    }

    public long right(long[] cells, int word) {
        return cells[word] << 1 | cells[word - 1] >>> -1;
    }

    public long neighbours(long[] cells, int word) {
        return up(cells, word) | down(cells, word) | left(cells, word) | right(cells, word);
    }

    public long withTwoNeighboursIn(long[] cells, int word) {
        return Grid.inTwoOf(up(cells, word), down(cells, word), left(cells, word), right(cells, word));
    }

    public long withThreeNeighboursIn(long[] cells, int word) {
        return Grid.inThreeOf(up(cells, word), down(cells, word), left(cells, word), right(cells, word));
    }

    /** The cells of a word, moved down a row, as far as they stay in that word. */
    public long downWithin(long cells) {
        return stride < Long.SIZE ? cells << stride : 0;
    }

    public long upWithin(long cells) {
        return stride < Long.SIZE ? cells >>> stride : 0;
    }

    /** Adds to a set all that it reaches through the passable cells. Its newest cells lie in a range of words. */
    public void flood(long[] reached, long[] passable, int fromWord, int toWord) {
        int last = after(toWord);
        for (int word = before(fromWord); word <= last; ) {
            long open = passable[word];
            long gained = neighbours(reached, word) & open & ~reached[word];
            if (gained == 0) {
                word++;
                continue;
            }
            long cells = reached[word];
            do {
                // The carry of an addition runs along a whole row of open cells.
                cells |= gained | ((gained + open) ^ open) & open;
                gained = (cells >>> 1 | upWithin(cells) | downWithin(cells)) & open & ~cells;
            } while (gained != 0);
            reached[word] = cells;
            last = Math.max(last, after(word));
            word = before(word);
        }
    }
}
