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
 * <p>Bits 2 and 3 tell the four cells apart, and the whole byte is then rebuilt from them to check it:
 *
 * <pre>
 *          bit 3  bit 2
 *   S 0x53   0      0
 *   D 0x44   0      1
 *   X 0x58   1      0
 *   . 0x2E   1      1
 * </pre>
 */
final class CleanCases {
    /** The longest case on this path, and the word that a read of its last line may overhang by. */
    static final int LOOKAHEAD = 8 + 8 * 10 + 8;

    private static final int SHORTEST_CASE = "1 2 1\nSD\n".length();
    private static final int MAX_SIDE = Long.BYTES;
    private static final int BATCH = 256;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long GATHER = 0x0102040810204080L;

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
        int steps = tens + ((9 * tens + units) & -twoDigits);
        int afterSteps = (int) (head >>> (40 + 8 * twoDigits));
        int lineEndBytes = (afterSteps & 0xFF) == '\r' ? 2 : 1;
        int lineEndMask = lineEndBytes == 2 ? 0xFFFF : 0xFF;
        int lineEnd = lineEndBytes == 2 ? '\n' << 8 | '\r' : '\n';
        int wrong = (((int) head & 0xFF00FF00) ^ (' ' << 24 | ' ' << 8))
                | (((rows - 1) | (columns - 1)) & -MAX_SIDE)
                | ((tens | (9 - tens) | (9 - units)) >>> 31)
                | ((afterSteps & lineEndMask) ^ lineEnd);
        if (wrong != 0) {
            return -1;
        }

        int at = from + 5 + twoDigits + lineEndBytes;
        long rowBytes = -1L >>> (Long.SIZE - 8 * columns);
        long rowLanes = rowBytes & EACH_BYTE;
        long bit2 = 0;
        long bit3 = 0;
        long strays = 0;
        int cells = rows * columns;
        for (int shift = 0; shift < cells; shift += columns) {
            long row = word(text, at);
            long low = row >>> 2 & rowLanes;
            long high = row >>> 3 & rowLanes;
            strays |= ((row ^ rebuilt(low, high)) & rowBytes)
                    | (((int) word(text, at + columns) & lineEndMask) ^ lineEnd);
            bit2 |= gather(low) << shift;
            bit3 |= gather(high) << shift;
            at += columns + lineEndBytes;
        }

        long ends = ~bit3 & -1L >>> (Long.SIZE - cells);
        long start = ends & ~bit2;
        long door = ends & bit2;
        if ((strays | (Long.bitCount(start) ^ 1) | (Long.bitCount(door) ^ 1)) != 0) {
            return -1;
        }
        slots[2 * index] = bit2 | start;
        slots[2 * index + 1] = Header.of(rows, columns, Grid.index(start), Grid.index(door), steps);
        return at;
    }

    /** The cells that have these bits 2 and 3, given as the lowest bit of each byte. */
    private static long rebuilt(long low, long high) {
        return 'S' * EACH_BYTE ^ low * ('S' ^ 'D') ^ high * ('S' ^ 'X') ^ (low & high) * ('S' ^ 'D' ^ 'X' ^ '.');
    }

    /** Packs the lowest bit of each byte into one byte. */
    private static long gather(long lanes) {
        return lanes * GATHER >>> 56;
    }

    private static long word(byte[] text, int at) {
        return (long) WORDS.get(text, at);
    }
}
