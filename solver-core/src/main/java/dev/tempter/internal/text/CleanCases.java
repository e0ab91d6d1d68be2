package dev.tempter.internal.text;

import dev.tempter.internal.board.ByteColumns;
import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.PackedPuzzle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The fast path: cases in the judge's own layout, with sides up to 8 and T below 100, and LF or CRLF line ends. It
 * checks every byte, and stops before the first case that is anything else.
 *
 * <p>It reads a batch in three passes, none with a branch that depends on a case:
 *
 * <ol>
 *   <li>Go from header to header, and then copy a word from the start of each row.
 *   <li>Transpose the eight words of a case bit by bit, so that word b has bit b of every character, in the layout of {@link
 *       ByteColumns}. The characters can then be told apart for a whole maze at once. These are vector loops.
 *   <li>Pack each case, and find the first that is unsound.
 * </ol>
 *
 * <pre>
 *   bit  7654 3210
 *    .   0010 1110     Bits 4 and 1 tell the four cells apart,
 *    X   0101 1000     and fix what all the other bits must be.
 *    S   0101 0011
 *    D   0100 0100
 *   LF   0000 1010
 * </pre>
 */
final class CleanCases {
    /** The longest case on this path, and the word that a read of its last line may overhang by. */
    static final int LOOKAHEAD = 8 + 8 * 10 + 8;

    private static final int BATCH = 256;
    private static final int SIDE = ByteColumns.SIDE;
    private static final int PITCH_BITS = 4;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final int CRLF = '\n' << 8 | '\r';

    /** The first four bytes of a header, {@code "N M "}, less the digits' own bits when both are lowered by one. */
    private static final int SIDES = ' ' << 24 | '1' << 16 | ' ' << 8 | '1';

    private static final int SIDE_BITS = (SIDE - 1) << 16 | (SIDE - 1);

    /** By {@code 8 * (rows - 1) + columns - 1}: the cells of such a maze. */
    private static final long[] CELLS = new long[SIDE * SIDE];

    static {
        for (int shape = 0; shape < CELLS.length; shape++) {
            long firstRow = EACH_BYTE >>> Byte.SIZE * (SIDE - 1 - shape % SIDE);
            CELLS[shape] = (firstRow << (shape / SIDE + 1)) - firstRow;
        }
    }

    /** By case: first a word for each row, and then one for each bit of a character. */
    private final long[][] words = new long[SIDE][BATCH];

    private final long[] cells = new long[BATCH];
    private final long[] wrong = new long[BATCH];

    /** Where each case begins, and the one after the last. */
    private final int[] offsets = new int[BATCH + 1];

    /** Where in the batch each case's first row begins, and below that, the length of a row with its line end. */
    private final int[] rowStarts = new int[BATCH];

    /** Grows while cases are clean, so that a file with few of them wastes little on each batch. */
    private int batch = 1;

    /** The union of the batch's mazes, and the rows of those that were packed. */
    private long allCells;

    private int rowsPacked;

    /** Adds the clean cases that start at the scanner, and moves it past them. */
    void read(byte[] text, int limit, Scanner scanner, CaseList cases) {
        for (boolean more = true; more; ) {
            cases.reserve(batch);
            int first = cases.size();
            int endBytes = endBytes(text, scanner.offset());
            int found = followHeaders(text, scanner.offset(), limit, endBytes, cases.storedHeaders(), first);
            if (found == 0) {
                return;
            }
            for (int row = 0; row < SIDE && (allCells >>> row & 1) != 0; row += 2) {
                copyRows(text, offsets[0], row, words[row], words[row + 1], found);
            }
            transpose(found);
            checkCells(found);
            checkLineEnds(text, found, endBytes, cases.storedHeaders(), first);
            int sound = pack(found, cases.storedOpens(), cases.storedHeaders(), first);
            cases.setSize(first + sound);
            scanner.moveTo(offsets[sound], scanner.line() + sound + rowsPacked);
            more = sound == batch;
            batch = sound < found ? 1 + sound / 2 : Math.min(BATCH, 2 * batch);
        }
    }

    /** 2 if the header at the offset ends in CRLF, and otherwise 1. A batch has one kind of line end. */
    private static int endBytes(byte[] text, int at) {
        return text[at + 5] == '\r' || text[at + 6] == '\r' ? 2 : 1;
    }

    /** Returns how many cases have a sound header and end within the limit. Their headers lack start and door. */
    private int followHeaders(byte[] text, int from, int limit, int endBytes, long[] headers, int first) {

        int lineEnd = endBytes == 1 ? '\n' : CRLF;
        int endMask = (1 << Byte.SIZE * endBytes) - 1;
        int at = from;
        int count = 0;
        long anyCells = 0;
        for (; count < batch; count++) {
            long head = word(text, at);
            int sides = (int) head - SIDES;
            int rows = (sides & (SIDE - 1)) + 1;
            int columns = (sides >>> 16 & (SIDE - 1)) + 1;
            int twoDigits = (int) (head >>> 44) & 1;
            int tens = ((int) (head >>> 32) & 0xFF) - '0';
            int units = ((int) (head >>> 40) & 0xFF) - '0' & -twoDigits;
            int body = at + 5 + endBytes + twoDigits;
            int pitch = columns + endBytes;
            int next = body + rows * pitch;
            int notDigits = tens | (9 - tens) | units | (9 - units);
            int notLineEnd = ((int) (head >>> (40 + Byte.SIZE * twoDigits)) & endMask) ^ lineEnd;
            if (((sides & ~SIDE_BITS) | notLineEnd | (notDigits | (limit - next)) >>> 31) != 0) {
                break;
            }
            anyCells |= CELLS[(rows - 1) * SIDE + columns - 1];
            offsets[count] = at;
            headers[first + count] = PackedPuzzle.of(rows, columns, 0, 0, tens + units + (9 * tens & -twoDigits));
            cells[count] = CELLS[(rows - 1) * SIDE + columns - 1];
            rowStarts[count] = (body - from) << PITCH_BITS | pitch;
            at = next;
        }
        offsets[count] = at;
        allCells = anyCells;
        return count;
    }

    private void copyRows(byte[] text, int from, int row, long[] one, long[] next, int count) {
        for (int i = 0; i < count; i++) {
            int pitch = rowStarts[i] & ((1 << PITCH_BITS) - 1);
            int at = from + (rowStarts[i] >>> PITCH_BITS) + row * pitch;
            one[i] = word(text, at);
            next[i] = word(text, at + pitch);
        }
    }

    private void transpose(int count) {
        for (int apart = 1, stage = 0; apart < SIDE; apart *= 2, stage++) {
            long mask = EACH_BYTE * (stage == 0 ? 0x55 : stage == 1 ? 0x33 : 0x0F);
            for (int low = 0; low < SIDE; low = (low + apart + 1) & ~apart) {
                swap(words[low], words[low + apart], apart, mask, count);
            }
        }
    }

    /** Exchanges the bits of the mask in one word with those so many places higher in the other. */
    private static void swap(long[] low, long[] high, int apart, long mask, int count) {
        for (int i = 0; i < count; i++) {
            long unequal = (low[i] >>> apart ^ high[i]) & mask;
            high[i] ^= unequal;
            low[i] ^= unequal << apart;
        }
    }

    private void checkCells(int count) {
        checkLowBits(wrong, words[0], words[1], words[2], words[3], words[4], count);
        checkHighBits(wrong, words[1], words[4], words[5], words[6], words[7], cells, count);
    }

    private static void checkLowBits(
            long[] wrong, long[] bit0, long[] bit1, long[] bit2, long[] bit3, long[] bit4, int count) {
        for (int i = 0; i < count; i++) {
            long one = bit1[i];
            long four = bit4[i];
            wrong[i] = (bit0[i] ^ (four & one)) | ~(bit2[i] ^ four) | (bit3[i] ^ four ^ one);
        }
    }

    private static void checkHighBits(
            long[] wrong, long[] bit1, long[] bit4, long[] bit5, long[] bit6, long[] bit7, long[] cells, int count) {
        for (int i = 0; i < count; i++) {
            long five = bit5[i];
            wrong[i] = (wrong[i] | (five ^ (bit1[i] & ~bit4[i])) | ~(bit6[i] ^ five) | bit7[i]) & cells[i];
        }
    }

    /** An LF is in the words, in the column after the cells, unless there are eight of those. */
    private void checkLineEnds(byte[] text, int count, int endBytes, long[] headers, int first) {
        if (endBytes == 1 && allCells >>> (Long.SIZE - SIDE) == 0) {
            // Bit 0 is of no further use, so its word gathers what makes a character no LF.
            findOtherBits(words[0], words[2], words[4], words[5], words[6], words[7], count);
            checkLineFeeds(wrong, words[0], words[1], words[3], cells, count);
            return;
        }
        int lineEnd = endBytes == 1 ? '\n' : CRLF;
        int endMask = (1 << Byte.SIZE * endBytes) - 1;
        for (int i = 0; i < count; i++) {
            int pitch = PackedPuzzle.columns(headers[first + i]) + endBytes;
            int last = offsets[i + 1] - endBytes;
            int firstEnd = last - (PackedPuzzle.rows(headers[first + i]) - 1) * pitch;
            long differences = 0;
            for (int row = 0; row < SIDE; row++) {
                differences |= word(text, Math.min(last, firstEnd + row * pitch)) ^ lineEnd;
            }
            wrong[i] |= differences & endMask;
        }
    }

    private static void findOtherBits(
            long[] bit0, long[] bit2, long[] bit4, long[] bit5, long[] bit6, long[] bit7, int count) {
        for (int i = 0; i < count; i++) {
            bit0[i] |= bit2[i] | bit4[i] | bit5[i] | bit6[i] | bit7[i];
        }
    }

    private static void checkLineFeeds(long[] wrong, long[] others, long[] bit1, long[] bit3, long[] cells, int count) {
        for (int i = 0; i < count; i++) {
            long nextColumn = cells[i] << SIDE & ~cells[i];
            wrong[i] |= nextColumn & (others[i] | ~(bit1[i] & bit3[i]));
        }
    }

    /** Returns how many cases come before the first that is unsound. */
    private int pack(int count, long[] opens, long[] headers, int first) {
        long[] bit1 = words[1];
        long[] bit4 = words[4];
        int rows = 0;
        int sound = 0;
        for (; sound < count; sound++) {
            long maze = cells[sound];
            long one = bit1[sound] & maze;
            long four = bit4[sound] & maze;
            long start = one & four;
            long door = maze ^ (one | four);
            if ((wrong[sound] | (Long.bitCount(start) * Long.bitCount(door) ^ 1)) != 0) {
                break;
            }
            long header = headers[first + sound];
            opens[first + sound] = one | door;
            headers[first + sound] =
                    header | PackedPuzzle.BYTE_COLUMNS | PackedPuzzle.of(0, 0, Grid.index(start), Grid.index(door), 0);
            rows += PackedPuzzle.rows(header);
        }
        rowsPacked = rows;
        return sound;
    }

    private static long word(byte[] text, int at) {
        return (long) WORDS.get(text, at);
    }
}
