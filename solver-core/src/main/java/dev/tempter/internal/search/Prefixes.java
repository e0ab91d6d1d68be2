package dev.tempter.internal.search;

/**
 * One task's share of a split search. Every task walks the top {@link #depth} levels of the tree in the same fixed
 * order, and so numbers the prefixes alike without any list of them; it goes deeper only below those that it claims.
 */
public interface Prefixes {
    /** The unsplit search: a single prefix of no moves. */
    Prefixes WHOLE = new Prefixes() {
        @Override
        public int depth() {
            return 0;
        }

        @Override
        public boolean claim(long number) {
            return true;
        }
    };

    /** The k of the split. */
    int depth();

    /** Whether this task searches below the given prefix. Asked for 0, 1, 2 and so on, in that order. */
    boolean claim(long number);

    /** Claims nothing, and so counts the prefixes of a depth. */
    final class Census implements Prefixes {
        private final int depth;
        private long count;

        public Census(int depth) {
            this.depth = depth;
        }

        @Override
        public int depth() {
            return depth;
        }

        @Override
        public boolean claim(long number) {
            count++;
            return false;
        }

        public long count() {
            return count;
        }
    }
}
