package dev.tempter.internal.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * What the cases that came as records take along to their results. The parts of all labels are ranges of one text, so that a
 * record takes no object.
 */
public final class Labels extends Bytes {
    /** The id as a JSON value; empty if that is just the text as a string, or null for no text. */
    public static final int JSON_ID = 0;

    /** The id as text, empty if there is none. */
    public static final int TEXT_ID = 1;

    /** The whole record, without its line end; empty unless undecided cases are kept. */
    public static final int SOURCE = 2;

    /** Why the case is faulty, or empty. */
    public static final int FAULT = 3;

    public static final int PARTS = 4;

    /** Where each part begins, and the one after the last. */
    private int[] starts = new int[1];

    private int parts;

    @Override
    public void clear() {
        super.clear();
        parts = 0;
    }

    public boolean isEmpty() {
        return parts == 0;
    }

    /** Adds the next part. */
    public void add(byte[] text, int from, int to) {
        append(text, from, to);
        if (++parts == starts.length) {
            starts = Arrays.copyOf(starts, 2 * parts);
        }
        starts[parts] = length;
    }

    public void add(String text) {
        append(text);
        add(bytes, 0, 0);
    }

    /** Where a part of a case's label begins, which is where the part before it ends. */
    public int start(int index, int part) {
        return starts[index * PARTS + part];
    }

    /** A part of a case's label; empty if the cases have none. */
    public String text(int index, int part) {
        return isEmpty()
                ? ""
                : new String(bytes, start(index, part), start(index, part + 1) - start(index, part), UTF_8);
    }
}
