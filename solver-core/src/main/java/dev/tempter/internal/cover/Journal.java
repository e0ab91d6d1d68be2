package dev.tempter.internal.cover;

import java.util.Arrays;

/** Writes to arrays in a way that can be undone. It records from the first mark on, and forgets the oldest when full. */
final class Journal {
    private final int capacity;
    private int[][] arrays = new int[0][];

    /** The index and the old value of each write. */
    private int[] entries = new int[0];

    private int size;
    private long forgotten;
    private boolean isRecording;

    Journal(int capacity) {
        this.capacity = capacity;
    }

    void set(int[] array, int index, int value) {
        if (isRecording) {
            if (size == arrays.length) {
                makeRoom();
            }
            arrays[size] = array;
            entries[2 * size] = index;
            entries[2 * size++ + 1] = array[index];
        }
        array[index] = value;
    }

    private void makeRoom() {
        if (size < capacity) {
            arrays = Arrays.copyOf(arrays, Math.min(capacity, 4 * size + 1024));
            entries = Arrays.copyOf(entries, 2 * arrays.length);
        } else {
            int dropped = size / 4 + 1;
            size -= dropped;
            forgotten += dropped;
            System.arraycopy(arrays, dropped, arrays, 0, size);
            System.arraycopy(entries, 2 * dropped, entries, 0, 2 * size);
        }
    }

    long mark() {
        isRecording = true;
        return forgotten + size;
    }

    /** Returns false, and changes nothing, if the mark is forgotten. */
    boolean undo(long mark) {
        if (mark < forgotten) {
            return false;
        }
        while (forgotten + size > mark) {
            size--;
            arrays[size][entries[2 * size]] = entries[2 * size + 1];
        }
        return true;
    }
}
