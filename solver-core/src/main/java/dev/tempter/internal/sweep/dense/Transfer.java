package dev.tempter.internal.sweep.dense;

import java.util.Arrays;

/** What one move does to pairings: a list of those that it applies to, and the one that each becomes. */
final class Transfer {
    private final int sourceSize;
    private final int targetSize;
    private int[] sources = {};
    private int[] targets = {};
    private int size;

    Transfer(int sourceSize, int targetSize) {
        this.sourceSize = sourceSize;
        this.targetSize = targetSize;
    }

    /** A pairing without a rank belongs to no partial walk, so it is left out. */
    void include(int source, int target) {
        if (source != Pairings.NO_RANK && target != Pairings.NO_RANK) {
            if (size == sources.length) {
                sources = Arrays.copyOf(sources, size + size / 4 + 4);
                targets = Arrays.copyOf(targets, sources.length);
            }
            sources[size] = source;
            targets[size++] = target;
        }
    }

    /** Adds the counts of one mask to those of another, in a cell's rows. */
    void add(long[] source, long[] target, Cell cell, long modulus) {
        for (int row = cell.firstRow(); row <= cell.lastRow(); row++) {
            addRow(source, row * sourceSize, target, row * targetSize, modulus);
        }
    }

    private void addRow(long[] source, int sourceRow, long[] target, int targetRow, long modulus) {
        for (int index = 0; index < size; index++) {
            int at = targetRow + targets[index];
            target[at] = Residues.add(target[at], source[sourceRow + sources[index]], modulus);
        }
    }
}
