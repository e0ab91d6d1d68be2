package dev.tempter.internal.read;

import static dev.tempter.internal.read.Words.EACH_BYTE;
import static dev.tempter.internal.read.Words.word;

import dev.tempter.internal.bitboard.ByteColumns;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.CaseList;
import java.util.function.IntConsumer;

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

    private static final byte[] NO_TEXT = {};
    private static final int BATCH = 256;
    private static final int SIDE = ByteColumns.SIDE;
    private static final int PITCH_BITS = 4;
    private static final int DIGIT = 0xF;

    /** {@code "N M T"}, where T has one digit. */
    private static final int SHORT_HEADER_BYTES = 5;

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

    /** By case: the first eight bytes of its header, and then what they say; and the bytes from T on. */
    private final long[] heads = new long[BATCH];

    private final long[] tails = new long[BATCH];
    private final long[] cells = new long[BATCH];
    private final long[] wrong = new long[BATCH];

    /** Where each case begins, and the one after the last. */
    private final int[] offsets = new int[BATCH + 1];

    /** Where in the batch each case's first row begins, and below that, the length of a row with its line end. */
    private final int[] rowStarts = new int[BATCH];

    /**
     * Each takes the number of cases. Called from one place, they are too many for the JIT to inline, so it compiles each
     * once, and not again as part of every caller.
     */
    private final IntConsumer[] steps = {
        this::copyRows, this::transpose, this::checkCells, this::checkHeaders, this::checkLineEnds
    };

    // Of the batch in hand.
    private byte[] text = NO_TEXT;
    private int endBytes;

    /** Grows while cases are clean, so that a file with few of them wastes little on each batch. */
    private int batch = 1;

    /** The union of the batch's mazes, and the rows of those that were packed. */
    private long allCells;

    private int rowsPacked;

    /** Adds the clean cases that start at the lexer, and moves it past them. */
    void read(Lexer lexer, CaseList cases) {
        text = lexer.bytes;
        for (boolean more = true; more; ) {
            cases.reserve(batch);
            int first = cases.size();
            endBytes = endBytes(text, lexer.offset);
            offsets[0] = lexer.offset;
            int found = followHeaders(text, lexer.limit, endBytes, batch);
            if (found == 0) {
                break;
            }
            for (IntConsumer step : steps) {
                step.accept(found);
            }
            int sound = pack(found, cases.storedOpens(), cases.storedHeaders(), first);
            cases.setSize(first + sound);
            lexer.moveTo(offsets[sound], lexer.line + sound + rowsPacked);
            more = sound == batch;
            batch = sound < found ? 1 + sound / 2 : Math.min(BATCH, 2 * batch);
        }
        // One huge case must not stay in memory.
        text = NO_TEXT;
    }

    /** 2 if the header at the offset ends in CRLF, and otherwise 1. A batch has one kind of line end. */
    private static int endBytes(byte[] text, int at) {
        return text[at + 5] == '\r' || text[at + 6] == '\r' ? 2 : 1;
    }

    /**
     * Returns how many cases have sound sides and end within the limit. Each header's place waits for the one before, which
     * leaves time to locate the maze too; with any more work, the JIT spills that chain's values to memory.
     */
    private int followHeaders(byte[] text, int limit, int endBytes, int most) {
        int from = offsets[0];
        int at = from;
        long anyCells = 0;
        int count = 0;
        for (; count < most; count++) {
            long head = word(text, at);
            int pitch = pitch(head, endBytes);
            int firstRow = at + headerBytes(head, endBytes);
            at = firstRow + ((int) head & DIGIT) * pitch;
            int sides = (int) head - SIDES;
            if ((sides & ~SIDE_BITS) != 0 || at > limit) {
                break;
            }
            heads[count] = head;
            offsets[count + 1] = at;
            rowStarts[count] = (firstRow - from) << PITCH_BITS | pitch;
            cells[count] = CELLS[(sides * SIDE | sides >>> 16) & (SIDE * SIDE - 1)];
            anyCells |= cells[count];
        }
        allCells = anyCells;
        return count;
    }

    private static int headerBytes(long head, int endBytes) {
        return SHORT_HEADER_BYTES + endBytes + (int) hasTwoDigits(head);
    }

    /** The bytes of a row with its line end. */
    private static int pitch(long head, int endBytes) {
        return ((int) head >>> 16 & DIGIT) + endBytes;
    }

    /** 1 if T has a second digit, whose bit 4 is set, and 0 if a line end stands there. */
    private static long hasTwoDigits(long head) {
        return head >>> 44 & 1;
    }

    /** Gives T a leading zero if it has one digit, so that its tens, its units and the line end each have a fixed byte. */
    private static void alignSteps(long[] tails, long[] heads, long expected, int count) {
        for (int i = 0; i < count; i++) {
            long tail = heads[i] >>> Integer.SIZE;
            long oneDigit = hasTwoDigits(heads[i]) - 1;
            tails[i] = tail ^ ((tail ^ (tail << Byte.SIZE | '0')) & oneDigit) ^ expected;
        }
    }

    /** Leaves a {@link PackedPuzzle} with no start or door in the place of each header's text. */
    private static void decodeHeaders(long[] heads, long[] wrong, long[] tails, long mustBeClear, int count) {
        for (int i = 0; i < count; i++) {
            long tail = tails[i];
            long head = heads[i];
            long tens = tail & DIGIT;
            // Adding 6 carries out of the low four bits unless they are a digit.
            wrong[i] |= (tail | (tail + 0x0606)) & mustBeClear;
            heads[i] = (tens << 35) + (tens << 33) + (tail << 24 & (long) DIGIT << 32)
                    | (head & DIGIT) << 24
                    | (head & DIGIT << 16);
        }
    }

    private void checkHeaders(int count) {
        alignSteps(tails, heads, (long) lineEnd(endBytes) << 16 | '0' << 8 | '0', count);
        decodeHeaders(heads, wrong, tails, (long) endMask(endBytes) << 16 | 0xF0F0, count);
    }

    private static int lineEnd(int endBytes) {
        return endBytes == 1 ? '\n' : CRLF;
    }

    private static int endMask(int endBytes) {
        return (1 << Byte.SIZE * endBytes) - 1;
    }

    private void copyRows(int count) {
        for (int row = 0; row < SIDE && (allCells >>> row & 1) != 0; row += 2) {
            copyRows(text, offsets[0], row, words[row], words[row + 1], count);
        }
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
    private void checkLineEnds(int count) {
        if (endBytes == 1 && allCells >>> (Long.SIZE - SIDE) == 0) {
            // Bit 0 is of no further use, so its word gathers what makes a character no LF.
            findOtherBits(words[0], words[2], words[4], words[5], words[6], words[7], count);
            checkLineFeeds(wrong, words[0], words[1], words[3], cells, count);
            return;
        }
        int lineEnd = lineEnd(endBytes);
        int endMask = endMask(endBytes);
        for (int i = 0; i < count; i++) {
            int pitch = PackedPuzzle.columns(heads[i]) + endBytes;
            int last = offsets[i + 1] - endBytes;
            int firstEnd = last - (PackedPuzzle.rows(heads[i]) - 1) * pitch;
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
            long header = heads[sound];
            opens[first + sound] = one | door;
            headers[first + sound] = header | PackedPuzzle.of(0, 0, Grid.index(start), Grid.index(door), 0);
            rows += PackedPuzzle.rows(header);
        }
        rowsPacked = rows;
        return sound;
    }
}
