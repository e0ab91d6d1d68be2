package dev.tempter.internal.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * The labels of a list's cases, as ranges of one array of UTF-8, so that a record takes no object. Each has the parts of a
 * {@link Label}, in their order.
 */
public final class Labels {
    public static final int JSON_ID = 0;
    public static final int TEXT_ID = 1;
    private static final int PARTS = 4;

    private byte[] bytes = {};
    private int used;

    /** Where each part begins, and the one after the last. */
    private int[] starts = new int[1];

    private int parts;

    void clear() {
        used = 0;
        parts = 0;
    }

    public boolean isEmpty() {
        return parts == 0;
    }

    /** Adds the next part. */
    public void add(byte[] text, int from, int to) {
        if (from < to) {
            if (used + to - from > bytes.length) {
                bytes = Arrays.copyOf(bytes, 2 * used + to - from);
            }
            System.arraycopy(text, from, bytes, used, to - from);
            used += to - from;
        }
        if (++parts == starts.length) {
            starts = Arrays.copyOf(starts, 2 * parts);
        }
        starts[parts] = used;
    }

    public void add(String text) {
        byte[] encoded = text.isEmpty() ? bytes : text.getBytes(UTF_8);
        add(encoded, 0, text.isEmpty() ? 0 : encoded.length);
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Where a part of a case's label begins in {@link #bytes}, which is where the part before it ends. */
    public int start(int index, int part) {
        return starts[index * PARTS + part];
    }

    public Label get(int index) {
        return new Label(text(index, 0), text(index, 1), text(index, 2), text(index, 3));
    }

    private String text(int index, int part) {
        return new String(bytes, start(index, part), start(index, part + 1) - start(index, part), UTF_8);
    }
}
