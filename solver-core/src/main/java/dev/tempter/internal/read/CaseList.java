package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.ByteColumns;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.work.Sifting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cases of a stretch of text. A word puzzle takes two array slots and no object, and the list is reusable. */
public final class CaseList {
    /** Headers with no rows mark the other entries. The first slot of a wide puzzle is its index in a side list. */
    private static final int WIDE = 0;

    private static final int SKIPPED = 1;

    private long[] opens = new long[16];
    private long[] headers = new long[opens.length];
    private byte[] siftings = {};
    private int size;
    private final List<Maze> wide = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();

    public void clear() {
        Arrays.fill(siftings, 0, Math.min(size, siftings.length), Sifting.OPEN);
        size = 0;
        wide.clear();
        labels.clear();
        notes.clear();
    }

    /** Adds a word puzzle, as {@link ByteColumns} if it fits them. */
    public void add(long open, long header) {
        int columns = PackedPuzzle.columns(header);
        if (Math.max(PackedPuzzle.rows(header), columns) > ByteColumns.SIDE
                || PackedPuzzle.byteColumnsBit(header) == 1) {
            store(open, header);
            return;
        }
        int start = ByteColumns.cellAt(PackedPuzzle.start(header), columns);
        int door = ByteColumns.cellAt(PackedPuzzle.door(header), columns);
        store(
                ByteColumns.unpack(open, columns),
                PackedPuzzle.BYTE_COLUMNS
                        | PackedPuzzle.of(PackedPuzzle.rows(header), columns, start, door, PackedPuzzle.steps(header)));
    }

    private void store(long open, long header) {
        reserve(1);
        opens[size] = open;
        headers[size++] = header;
    }

    public void add(Maze maze, int steps) {
        if (maze.fitsWord()) {
            add(maze.word(), maze.header(steps));
        } else {
            store(wide.size(), PackedPuzzle.of(0, WIDE, 0, 0, steps));
            wide.add(maze);
        }
    }

    public void add(Note note) {
        if (note.kind() == Note.Kind.SKIPPED) {
            store(0, PackedPuzzle.of(0, SKIPPED, 0, 0, 0));
        }
        notes.add(note);
    }

    /** Makes room for so many more cases, for a reader that fills the arrays and then calls {@link #setSize}. */
    void reserve(int cases) {
        if (size + cases > opens.length) {
            opens = Arrays.copyOf(opens, Math.max(opens.length * 3 / 2, size + cases));
            headers = Arrays.copyOf(headers, opens.length);
        }
    }

    void setSize(int cases) {
        size = cases;
    }

    public int size() {
        return size;
    }

    /** The open cells of a word puzzle. */
    public long open(int index) {
        long header = headers[index];
        return PackedPuzzle.byteColumnsBit(header) == 0
                ? opens[index]
                : ByteColumns.pack(opens[index], PackedPuzzle.columns(header));
    }

    /** The {@link PackedPuzzle} of a word puzzle; for a wide one, just the steps. */
    public long header(int index) {
        long header = headers[index];
        if (PackedPuzzle.byteColumnsBit(header) == 0) {
            return header;
        }
        int columns = PackedPuzzle.columns(header);
        return PackedPuzzle.of(
                PackedPuzzle.rows(header),
                columns,
                ByteColumns.renumber(PackedPuzzle.start(header), columns),
                ByteColumns.renumber(PackedPuzzle.door(header), columns),
                PackedPuzzle.steps(header));
    }

    /** Labels the latest case. Either all cases have a label or none has. */
    public void label(Label label) {
        labels.add(label);
    }

    public @Nullable Label label(int index) {
        return labels.isEmpty() ? null : labels.get(index);
    }

    /** The case as it can be read again: its record, or else the judge's layout. */
    public String source(int index) {
        return labels.isEmpty()
                ? maze(index).toText(steps(index))
                : labels.get(index).source() + "\n";
    }

    public int openCells(int index) {
        return isWord(index) ? Long.bitCount(opens[index]) : maze(index).openCells();
    }

    public void setSteps(int index, int steps) {
        headers[index] = PackedPuzzle.of(0, 0, 0, 0, steps) | Integer.toUnsignedLong((int) headers[index]);
    }

    public int steps(int index) {
        return PackedPuzzle.steps(headers[index]);
    }

    /** By index, as {@link #open}; but {@link ByteColumns} are left as they are. */
    public long[] storedOpens() {
        return opens;
    }

    /** By index, as {@link #header}; but {@link ByteColumns} are left as they are. */
    public long[] storedHeaders() {
        return headers;
    }

    /** By index, the {@link Sifting} of each case. */
    public byte[] siftings() {
        if (siftings.length < size) {
            siftings = Arrays.copyOf(siftings, opens.length);
        }
        return siftings;
    }

    public boolean isSifted(int index) {
        return Sifting.isDecided(siftings()[index]);
    }

    public boolean isWord(int index) {
        return PackedPuzzle.rows(headers[index]) != 0;
    }

    /** Whether the entry holds the place of a faulty case. */
    public boolean isSkipped(int index) {
        return !isWord(index) && PackedPuzzle.columns(header(index)) == SKIPPED;
    }

    /** The maze of a puzzle of any size. */
    public Maze maze(int index) {
        return isWord(index) ? Maze.of(open(index), header(index)) : wide.get((int) open(index));
    }

    /** Whether reading ended here at a fault. */
    public boolean endsAtFault() {
        Note.Kind last =
                notes.isEmpty() ? Note.Kind.END : notes.get(notes.size() - 1).kind();
        return last == Note.Kind.FAULT || last == Note.Kind.FILE_FAULT;
    }

    public List<Note> notes() {
        return notes;
    }
}
