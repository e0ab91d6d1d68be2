package dev.tempter.internal.text;

import dev.tempter.internal.board.ByteColumns;
import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.PackedPuzzle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The fast path: cases in the judge's own layout, with sides up to 8 and T below 100, and LF or CRLF line ends. It
 * checks every byte, eight at a time, and stops before the first case that is anything else.
 *
 * <p>Bit 4 of each byte says which of {@code .} and {@code X} it should be. In a sound maze just two bytes differ from
 * that guess, by seven bits in all:
 *
 * <pre>
 *   . 0010 1110    D 0100 0100    differ by 0110 1010
 *   X 0101 1000    S 0101 0011    differ by 0000 1011
 * </pre>
 *
 * So if the rows differ by seven bits, and there are an S and a D where bit 1 differs, all else is as guessed. The
 * result is a {@link ByteColumns}, which takes a row's cells just as they lie in the text, one to a byte.
 */
final class CleanCases {
    /** The longest case on this path, and the word that a read of its last line may overhang by. */
    static final int LOOKAHEAD = 8 + 8 * 10 + 8;

    private static final int SHORTEST_CASE = "1 2 1\nSD\n".length();
    private static final int BATCH = 256;
    private static final int BITS_OF_START_AND_DOOR = Integer.bitCount('S' ^ 'X') + Integer.bitCount('D' ^ '.');

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;

    private static final int CRLF = '\n' << 8 | '\r';
    private static final Line[] LF_LINES = Line.ofEachWidth('\n', 1);
    private static final Line[] CRLF_LINES = Line.ofEachWidth(CRLF, 2);

    /**
     * A row's line of text, as far as it fits in a word.
     *
     * @param pitch its length with its end
     * @param lanes the lowest bit of each cell
     * @param allOpen what it is if every cell is open
     * @param mask its bytes
     */
    private record Line(int columns, int pitch, int end, long lanes, long allOpen, long mask) {
        static Line[] ofEachWidth(int end, int endBytes) {
            Line[] lines = new Line[ByteColumns.SIDE];
            for (int columns = 1; columns <= ByteColumns.SIDE; columns++) {
                long cells = -1L >>> (Long.SIZE - 8 * columns);
                long lanes = cells & EACH_BYTE;
                long allOpen = '.' * lanes | (long) end << 8 << 8 * (columns - 1);
                lines[columns - 1] =
                        new Line(columns, columns + endBytes, end, lanes, allOpen, ~(~cells << 8 * endBytes));
            }
            return lines;
        }
    }

    private CleanCases() {}

    /** Adds the clean cases that start at the scanner, and moves it past them. */
    static void read(byte[] text, int limit, Scanner scanner, CaseList cases) {
        int before;
        do {
            before = cases.size();
            readBatch(text, limit, scanner, cases);
        } while (cases.size() - before == BATCH);
    }

    private static void readBatch(byte[] text, int limit, Scanner scanner, CaseList cases) {
        long[] slots = cases.room(BATCH);
        int size = cases.size();
        int at = scanner.offset();
        int line = scanner.line();
        for (int full = size + BATCH; size < full && at + SHORTEST_CASE <= limit; size++) {
            int next = readCase(text, at, slots, size);
            if (next < 0 || next > limit) {
                break;
            }
            at = next;
            line += 1 + PackedPuzzle.rows(slots[2 * size + 1]);
        }
        cases.setSize(size);
        scanner.moveTo(at, line);
    }

    /** Fills the case's slots and returns where the next begins, or -1 if this one is not clean. */
    private static int readCase(byte[] text, int from, long[] slots, int index) {
        long head = word(text, from);
        int rows = ((int) head & 0xFF) - '0';
        int columns = ((int) head >>> 16 & 0xFF) - '0';
        int tens = ((int) (head >>> 32) & 0xFF) - '0';
        int units = ((int) (head >>> 40) & 0xFF) - '0';
        int twoDigits = ~units >>> 31;
        int afterSteps = (int) (head >>> (40 + 8 * twoDigits));
        int wrong = (((int) head & 0xFF00FF00) ^ (' ' << 24 | ' ' << 8))
                | (((rows - 1) | (columns - 1)) & -ByteColumns.SIDE)
                | ((tens | (9 - tens) | (9 - units)) >>> 31);
        if (wrong != 0) {
            return -1;
        }
        slots[2 * index + 1] = PackedPuzzle.BYTE_COLUMNS
                | PackedPuzzle.of(rows, columns, 0, 0, tens + ((9 * tens + units) & -twoDigits));
        if ((afterSteps & 0xFF) == '\n') {
            return readRows(text, from + 6 + twoDigits, rows, LF_LINES[columns - 1], slots, index);
        }
        return (afterSteps & 0xFFFF) == CRLF
                ? readRows(text, from + 7 + twoDigits, rows, CRLF_LINES[columns - 1], slots, index)
                : -1;
    }

    private static int readRows(byte[] text, int from, int rows, Line line, long[] slots, int index) {
        long walls = 0;
        long marks = 0;
        int differences = 0;
        // Last row first, so that each moves those after it up.
        int at = from + rows * line.pitch;
        do {
            at -= line.pitch;
            long row = word(text, at);
            long guess = row >>> 4 & line.lanes;
            long difference = (row ^ line.allOpen ^ guess * ('.' ^ 'X')) & line.mask;
            walls = 2 * walls + guess;
            marks = 2 * marks + (difference >>> 1 & line.lanes);
            differences += Long.bitCount(difference);
        } while (at != from);

        int start = Grid.index(marks & walls) & 63;
        int door = Grid.index(marks & ~walls) & 63;
        long board = (line.lanes << rows) - line.lanes;
        slots[2 * index] = (board & ~walls) | marks;
        slots[2 * index + 1] |= PackedPuzzle.of(0, 0, start, door, 0);

        int wrong = (differences ^ BITS_OF_START_AND_DOOR)
                | (text[from + ByteColumns.renumber(start, line.pitch)] ^ 'S')
                | (text[from + ByteColumns.renumber(door, line.pitch)] ^ 'D');
        int end = from + rows * line.pitch;
        return wrong == 0 && (line.pitch <= Long.BYTES || linesEnd(text, from, end, line)) ? end : -1;
    }

    /** Checks the line ends that did not fit in a word with their row. */
    private static boolean linesEnd(byte[] text, int from, int end, Line line) {
        int wrong = 0;
        int at = from + line.columns;
        do {
            wrong |= (int) word(text, at) ^ line.end;
            at += line.pitch;
        } while (at < end);
        return (wrong & (line.end == CRLF ? 0xFFFF : 0xFF)) == 0;
    }

    private static long word(byte[] text, int at) {
        return (long) WORDS.get(text, at);
    }
}
