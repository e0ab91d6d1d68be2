package dev.tempter.internal.cases;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.ByteColumns;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.work.Sifting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The cases of a stretch of text. A word puzzle with sides up to 8 takes two array slots, and one with sides up to 32 an {@code int} more for each row. Neither takes an object, and the list is reusable. */
public final class CaseList {
    /** Headers with no rows mark the other entries. The first slot of a wide puzzle is its index in a side list. */
    private static final int WIDE = 0;

    private static final int SKIPPED = 1;

    /**
     * A <em>row board</em> has a side over 8 and none over {@link #MAX_ROW_SIDE}. Its header has its rows and columns in the
     * places of start and door. Its first slot has where its rows begin, and below that the start and the door.
     */
    private static final int ROWS = 2;

    public static final int MAX_ROW_SIDE = Integer.SIZE;

    private int[] rowCells = {};
    private int rowsUsed;

    private long[] opens = new long[16];
    private long[] headers = new long[opens.length];
    private byte[] siftings = new byte[opens.length];
    private final Findings findings = new Findings();
    private int size;
    private final List<Maze> wide = new ArrayList<>();
    private final Labels labels = new Labels();
    private final List<Note> notes = new ArrayList<>();

    public void clear() {
        Arrays.fill(siftings, 0, size, Sifting.OPEN);
        size = 0;
        rowsUsed = 0;
        wide.clear();
        labels.clear();
        notes.clear();
    }

    /** Adds a word puzzle in the form of {@link #storedOpens} and {@link #storedHeaders}. */
    public void add(long open, long header) {
        reserve(1);
        opens[size] = open;
        headers[size++] = header;
    }

    public void add(Maze maze, int steps) {
        int width = maze.columns();
        if (Math.max(maze.rows(), width) <= MAX_ROW_SIDE && !maze.startsAtDoor()) {
            int first = reserveRows();
            for (int row = 0; row < maze.rows(); row++) {
                rowCells[first + row] = (int) Bits.wordAt(maze.words(), row * width) & -1 >>> -width;
            }
            int start = place(maze.start() / width, maze.start() % width);
            int door = place(maze.door() / width, maze.door() % width);
            addRows(maze.rows(), width, start, door, steps);
        } else {
            add(wide.size(), PackedPuzzle.of(0, WIDE, 0, 0, steps));
            wide.add(maze);
        }
    }

    /** Makes room in {@link #rowCells} for the rows of one more board; returns where they go. */
    public int reserveRows() {
        if (rowsUsed + MAX_ROW_SIDE > rowCells.length) {
            rowCells = Arrays.copyOf(rowCells, rowCells.length * 3 / 2 + MAX_ROW_SIDE);
        }
        return rowsUsed;
    }

    /** Adds the board whose rows have just been written. Its start and door are each a {@link #place}. */
    public void addRows(int rows, int columns, int start, int door, int steps) {
        if (Math.max(rows, columns) > ByteColumns.SIDE) {
            long places = (long) rowsUsed << Integer.SIZE | (start << Short.SIZE | door);
            add(places, PackedPuzzle.of(0, ROWS, rows, columns, steps));
            rowsUsed += rows;
            return;
        }
        long open = 0;
        for (int row = 0; row < rows; row++) {
            open |= (long) rowCells[rowsUsed + row] << row * ByteColumns.SIDE;
        }
        addSmall(open, rows, columns, start, door, steps);
    }

    /** Likewise for a board that fits {@link ByteColumns}, with a byte of open cells for each row. */
    public void addSmall(long open, int rows, int columns, int start, int door, int steps) {
        int first = column(start) * ByteColumns.SIDE + row(start);
        int last = column(door) * ByteColumns.SIDE + row(door);
        add(ByteColumns.transpose(open), PackedPuzzle.of(rows, columns, first, last, steps));
    }

    /** A cell of a row board, whatever its width. */
    public static int place(int row, int column) {
        return row * MAX_ROW_SIDE + column;
    }

    public static int row(int place) {
        return place >> 5;
    }

    public static int column(int place) {
        return place & (MAX_ROW_SIDE - 1);
    }

    public boolean hasRowBoards() {
        return rowsUsed > 0;
    }

    public boolean isRowBoard(int index) {
        return (int) headers[index] >>> Short.SIZE == ROWS;
    }

    /** The open cells of all row boards, a bit for each column. */
    public int[] rowCells() {
        return rowCells;
    }

    /** Where a row board begins in {@link #rowCells}. */
    public int firstRow(int index) {
        return (int) (opens[index] >>> Integer.SIZE);
    }

    public int rowCount(int index) {
        return PackedPuzzle.start(headers[index]);
    }

    public int startPlace(int index) {
        return (int) opens[index] >>> Short.SIZE;
    }

    public int doorPlace(int index) {
        return (char) opens[index];
    }

    public int columns(int index) {
        if (isWord(index)) {
            return PackedPuzzle.columns(headers[index]);
        }
        return isRowBoard(index)
                ? PackedPuzzle.door(headers[index])
                : maze(index).columns();
    }

    public void add(Note note) {
        if (note.kind() == Note.Kind.SKIPPED) {
            add(0, PackedPuzzle.of(0, SKIPPED, 0, 0, 0));
        }
        notes.add(note);
    }

    /** Makes room for so many more cases, for a reader that fills the arrays and then calls {@link #setSize}. */
    public void reserve(int cases) {
        if (size + cases > opens.length) {
            opens = Arrays.copyOf(opens, Math.max(opens.length * 3 / 2, size + cases));
            headers = Arrays.copyOf(headers, opens.length);
            siftings = Arrays.copyOf(siftings, opens.length);
        }
    }

    public void setSize(int cases) {
        size = cases;
    }

    public int size() {
        return size;
    }

    /** The open cells of a word puzzle. */
    public long open(int index) {
        return ByteColumns.pack(opens[index], PackedPuzzle.columns(headers[index]));
    }

    /** The {@link PackedPuzzle} of a word puzzle. */
    public long header(int index) {
        long header = headers[index];

        int columns = PackedPuzzle.columns(header);
        return PackedPuzzle.of(
                PackedPuzzle.rows(header),
                columns,
                ByteColumns.renumber(PackedPuzzle.start(header), columns),
                ByteColumns.renumber(PackedPuzzle.door(header), columns),
                PackedPuzzle.steps(header));
    }

    /** Either all cases have a label or none has. */
    public Labels labels() {
        return labels;
    }

    /** The case as it can be read again: its record, or else the judge's layout. */
    public String source(int index) {
        return labels.isEmpty() ? maze(index).toText(steps(index)) : labels.text(index, Labels.SOURCE) + "\n";
    }

    public int openCells(int index) {
        if (!isRowBoard(index)) {
            return isWord(index) ? Long.bitCount(opens[index]) : maze(index).openCells();
        }
        int count = 0;
        for (int row = firstRow(index), end = row + rowCount(index); row < end; row++) {
            count += Integer.bitCount(rowCells[row]);
        }
        return count;
    }

    public void setSteps(int index, int steps) {
        headers[index] = PackedPuzzle.of(0, 0, 0, 0, steps) | Integer.toUnsignedLong((int) headers[index]);
    }

    public int steps(int index) {
        return PackedPuzzle.steps(headers[index]);
    }

    /** By index, as {@link #open}; but still as {@link ByteColumns}. */
    public long[] storedOpens() {
        return opens;
    }

    /** By index, as {@link #header}; but with the cell numbers of {@link ByteColumns}. */
    public long[] storedHeaders() {
        return headers;
    }

    /** By index, the {@link Sifting} of each case. */
    public byte[] siftings() {
        return siftings;
    }

    public Findings findings() {
        return findings;
    }

    public boolean isSifted(int index) {
        return Sifting.isDecided(siftings[index]);
    }

    public boolean isWord(int index) {
        return PackedPuzzle.rows(headers[index]) != 0;
    }

    /** Whether the entry holds the place of a faulty case. */
    public boolean isSkipped(int index) {
        return !isWord(index) && PackedPuzzle.columns(headers[index]) == SKIPPED;
    }

    /** The maze of a puzzle of any size. */
    public Maze maze(int index) {
        if (!isRowBoard(index)) {
            return isWord(index) ? Maze.of(open(index), header(index)) : wide.get((int) opens[index]);
        }
        int width = columns(index);
        long[] open = Bits.create(rowCount(index) * width);
        for (int row = 0; row < rowCount(index); row++) {
            Bits.addAt(open, row * width, Integer.toUnsignedLong(rowCells[firstRow(index) + row]));
        }
        int start = startPlace(index);
        int door = doorPlace(index);
        return new Maze(
                rowCount(index), width, open, row(start) * width + column(start), row(door) * width + column(door));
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
