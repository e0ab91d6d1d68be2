package dev.tempter.internal.text;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Header;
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
 * So if the rows differ by seven bits, and there are an S and a D where bit 1 differs, all else is as guessed.
 */
final class CleanCases {
    /** The longest case on this path, and the word that a read of its last line may overhang by. */
    static final int LOOKAHEAD = 8 + 8 * 10 + 8;

    private static final int SHORTEST_CASE = "1 2 1\nSD\n".length();
    private static final int MAX_SIDE = Long.BYTES;
    private static final int BATCH = 256;
    private static final int BITS_OF_START_AND_DOOR = Integer.bitCount('S' ^ 'X') + Integer.bitCount('D' ^ '.');

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;

    /** Multiplying by this gathers the lowest bit of each byte in the top byte. */
    private static final long GATHER = 0x0102040810204080L;

    private static final int CRLF = '\n' << 8 | '\r';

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
            line += 1 + Header.rows(slots[2 * size + 1]);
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
                | (((rows - 1) | (columns - 1)) & -MAX_SIDE)
                | ((tens | (9 - tens) | (9 - units)) >>> 31);
        if (wrong != 0) {
            return -1;
        }
        long header = Header.of(rows, columns, 0, 0, tens + ((9 * tens + units) & -twoDigits));
        if ((afterSteps & 0xFF) == '\n') {
            return readRows(text, from + 6 + twoDigits, header, '\n', 1, slots, index);
        }
        return (afterSteps & 0xFFFF) == CRLF ? readRows(text, from + 7 + twoDigits, header, CRLF, 2, slots, index) : -1;
    }

    private static int readRows(
            byte[] text, int from, long header, int lineEnd, int lineEndBytes, long[] slots, int index) {
        int rows = Header.rows(header);
        int columns = Header.columns(header);
        int pitch = columns + lineEndBytes;
        int end = from + rows * pitch;
        long cellBytes = -1L >>> (Long.SIZE - 8 * columns);
        long lanes = cellBytes & EACH_BYTE;
        long openRow = '.' * lanes | (long) lineEnd << 8 << 8 * (columns - 1);
        long lineBytes = ~(~cellBytes << 8 * lineEndBytes);

        // Last row first, so that each moves those after it up. In the marks, a byte is a column and a bit is a row.
        long walls = 0;
        long marks = 0;
        int differences = 0;
        int at = end;
        do {
            at -= pitch;
            long row = word(text, at);
            long guess = row >>> 4 & lanes;
            long difference = (row ^ openRow ^ guess * ('.' ^ 'X')) & lineBytes;
            walls = walls << columns | guess * GATHER >>> 56;
            differences += Long.bitCount(difference);
            marks = 2 * marks + (difference >>> 1 & lanes);
        } while (at != from);

        int one = Grid.index(marks) & 63;
        int other = Grid.index(marks & (marks - 1)) & 63;
        int oneByte = text[from + cell(one, pitch)];
        int wrong = (differences ^ BITS_OF_START_AND_DOOR)
                | ((oneByte ^ text[from + cell(other, pitch)]) ^ ('S' ^ 'D'))
                | (oneByte ^ 'D' ^ (('S' ^ 'D') & -(oneByte & 1)));
        if (wrong != 0 || (pitch > Long.BYTES && !linesEnd(text, from + columns, end, pitch, lineEnd))) {
            return -1;
        }
        int oneCell = cell(one, columns);
        int otherCell = cell(other, columns);
        // Only S is odd, so this swaps the two if the first is S.
        int swap = (oneCell ^ otherCell) & -(oneByte & 1);
        int start = otherCell ^ swap;
        slots[2 * index] = (~walls & -1L >>> (Long.SIZE - rows * columns)) | 1L << start;
        slots[2 * index + 1] = header | Header.of(0, 0, start, oneCell ^ swap, 0);
        return end;
    }

    private static int cell(int mark, int pitch) {
        return (mark & 7) * pitch + (mark >>> 3);
    }

    /** Checks the line ends that did not fit in a word with their row. */
    private static boolean linesEnd(byte[] text, int first, int end, int pitch, int lineEnd) {
        int mask = lineEnd == CRLF ? 0xFFFF : 0xFF;
        int wrong = 0;
        int at = first;
        do {
            wrong |= (int) word(text, at) ^ lineEnd;
            at += pitch;
        } while (at < end);
        return (wrong & mask) == 0;
    }

    private static long word(byte[] text, int at) {
        return (long) WORDS.get(text, at);
    }
}
