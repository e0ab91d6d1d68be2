package dev.tempter.internal.sweep.dense;

import org.agrona.collections.IntArrayList;

/** What one move does to pairings: a list of those that it applies to, and the one that each becomes. */
final class Transfer {
    private final int sourceSize;
    private final int targetSize;
    private final int[] sources;
    private final int[] targets;

    private Transfer(Builder builder) {
        sourceSize = builder.sourceSize;
        targetSize = builder.targetSize;
        sources = builder.sources.toIntArray();
        targets = builder.targets.toIntArray();
    }

    /** Adds the counts of one mask to those of another, in the rows from {@code first} to {@code last}. */
    void add(long[] source, long[] target, int first, int last, long modulus) {
        for (int row = first; row <= last; row++) {
            addRow(source, row * sourceSize, target, row * targetSize, modulus);
        }
    }

    private void addRow(long[] source, int sourceRow, long[] target, int targetRow, long modulus) {
        for (int index = 0; index < sources.length; index++) {
            int at = targetRow + targets[index];
            target[at] = Residues.add(target[at], source[sourceRow + sources[index]], modulus);
        }
    }

    /** Collects the pairs of a transfer. */
    static final class Builder {
        private final int sourceSize;
        private final int targetSize;
        private final IntArrayList sources = new IntArrayList();
        private final IntArrayList targets = new IntArrayList();

        Builder(int sourceSize, int targetSize) {
            this.sourceSize = sourceSize;
            this.targetSize = targetSize;
        }

        /** A pairing without a rank belongs to no partial walk, so it is left out. */
        void add(int source, int target) {
            if (source != Pairings.NO_RANK && target != Pairings.NO_RANK) {
                sources.addInt(source);
                targets.addInt(target);
            }
        }

        Transfer build() {
            return new Transfer(this);
        }
    }
}
