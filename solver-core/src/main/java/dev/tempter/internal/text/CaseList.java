package dev.tempter.internal.text;

import dev.tempter.internal.board.ByteColumns;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.PackedPuzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The cases of a stretch of text. A word puzzle takes two array slots and no object, and the list is reusable. */
public final class CaseList {
    /** Headers with no rows mark the other entries. The first slot of a wide puzzle is its index in a side list. */
    private static final int WIDE = 0;

    private static final int SKIPPED = 1;

    private long[] slots = new long[256];
    private int size;
    private final List<Maze> wide = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();

    public void clear() {
        size = 0;
        wide.clear();
        notes.clear();
    }

    public void add(long open, long header) {
        long[] room = room(1);
        room[2 * size] = open;
        room[2 * size + 1] = header;
        size++;
    }

    public void add(Maze maze, int steps) {
        if (maze.fitsWord()) {
            add(maze.word(), maze.header(steps));
        } else {
            add(wide.size(), PackedPuzzle.of(0, WIDE, 0, 0, steps));
            wide.add(maze);
        }
    }

    void add(Note note) {
        if (note.kind() == Note.Kind.SKIPPED) {
            add(0, PackedPuzzle.of(0, SKIPPED, 0, 0, 0));
        }
        notes.add(note);
    }

    /** The slots, with room for so many more cases, for a reader that fills them and then calls {@link #setSize}. */
    long[] room(int cases) {
        if (2 * (size + cases) > slots.length) {
            slots = Arrays.copyOf(slots, Math.max(2 * slots.length, 2 * (size + cases)));
        }
        return slots;
    }

    void setSize(int cases) {
        size = cases;
    }

    public int size() {
        return size;
    }

    /** The open cells of a word puzzle. */
    public long open(int index) {
        long header = storedHeader(index);
        return PackedPuzzle.byteColumnsBit(header) == 0
                ? storedOpen(index)
                : ByteColumns.pack(storedOpen(index), PackedPuzzle.columns(header));
    }

    /** The {@link PackedPuzzle} of a word puzzle; for a wide one, just the steps. */
    public long header(int index) {
        long header = storedHeader(index);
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

    public int steps(int index) {
        return PackedPuzzle.steps(storedHeader(index));
    }

    /** As {@link #open}, but a {@link ByteColumns} is left as it is. */
    public long storedOpen(int index) {
        return slots[2 * index];
    }

    /** As {@link #header}, but a {@link ByteColumns} is left as it is. */
    public long storedHeader(int index) {
        return slots[2 * index + 1];
    }

    public boolean isWord(int index) {
        return PackedPuzzle.rows(storedHeader(index)) != 0;
    }

    /** Whether the entry holds the place of a faulty case. */
    public boolean isSkipped(int index) {
        return !isWord(index) && PackedPuzzle.columns(header(index)) == SKIPPED;
    }

    /** The maze of a puzzle of any size. */
    public Maze maze(int index) {
        return isWord(index) ? Maze.of(open(index), header(index)) : wide.get((int) open(index));
    }

    public List<Note> notes() {
        return notes;
    }
}
