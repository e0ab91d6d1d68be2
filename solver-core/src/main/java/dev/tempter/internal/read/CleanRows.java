package dev.tempter.internal.read;

import static dev.tempter.internal.read.Words.EACH_BYTE;
import static dev.tempter.internal.read.Words.gather;
import static dev.tempter.internal.read.Words.word;

import dev.tempter.internal.bitboard.ByteColumns;
import dev.tempter.internal.cases.CaseList;

/**
 * The fast path for cases in the judge's own layout with sides up to 32, where {@link CleanCases} stops. It takes a case at
 * a time and eight cells at once, checks every byte, and stops before the first case that is anything else.
 */
final class CleanRows {
    /** After so many small boards in a row, {@link CleanCases} is likely to fill its batches again. */
    private static final int SMALL_RUN = 48;

    private static final int MAX_DIGITS = 4;

    private int at;

    /** Has a bit set once a byte of the case in hand is not what it must be. */
    private long wrong;

    /** Adds the clean cases that start at the lexer and moves it past them; returns whether small boards may follow. */
    boolean read(Lexer lexer, CaseList cases) {
        byte[] text = lexer.bytes;
        for (int small = 0; small < SMALL_RUN; ) {
            at = lexer.offset;
            int rows = number(text);
            int columns = text[at++] == ' ' ? number(text) : 0;
            int steps = text[at++] == ' ' ? number(text) : -1;
            int endBytes = text[at] == '\r' ? 2 : 1;
            int first = at + endBytes;
            int end = first + rows * (columns + endBytes);
            if (((rows - 1) | (columns - 1)) >>> 5 != 0
                    || steps < 0
                    || end > lexer.limit
                    || text[first - 1] != '\n'
                    || !readRows(text, first, rows, columns, endBytes, steps, cases)) {
                return false;
            }
            lexer.moveTo(end, lexer.line + 1 + rows);
            small = (small + 1) & (Math.max(rows, columns) - ByteColumns.SIDE - 1) >> 31;
        }
        return true;
    }

    /** Moves past a number of a few digits; -1 if there is none. */
    private int number(byte[] text) {
        long digits = word(text, at) ^ '0' * EACH_BYTE;
        // Adding 6 carries out of a byte's low four bits unless they are a digit.
        long others = (digits | (digits + 6 * EACH_BYTE)) & 0xF0F0F0F0F0F0F0F0L;
        int length = Math.min(MAX_DIGITS, Long.numberOfTrailingZeros(others) >> 3);
        at += length;
        int aligned = (int) (digits << Byte.SIZE * (MAX_DIGITS - length));
        int pairs = (aligned * 10 + (aligned >>> Byte.SIZE)) & 0x00FF00FF;
        return length == 0 ? -1 : (pairs & 0xFF) * 100 + (pairs >>> Short.SIZE);
    }

    private boolean readRows(byte[] text, int first, int rows, int columns, int endBytes, int steps, CaseList cases) {
        int stored = cases.reserveRows();
        int[] open = cases.rowCells();
        int inRow = -1 >>> -columns;
        int lineEnd = endBytes == 1 ? '\n' : '\n' << Byte.SIZE | '\r';
        wrong = 0;
        // A count of the starts above the sum of their places, and likewise for the doors.
        int starts = 0;
        int doors = 0;
        for (int row = 0, from = first; row < rows; row++, from += columns + endBytes) {
            long bits = eightCells(text, from, columns);
            if (columns > Long.BYTES) {
                bits |= eightCells(text, from + Long.BYTES, columns - Long.BYTES) << Long.BYTES;
            }
            for (int column = 2 * Long.BYTES; column < columns; column += Long.BYTES) {
                bits |= eightCells(text, from + column, columns - column) << column;
            }
            int ones = (int) bits;
            int fours = (int) (bits >>> Integer.SIZE);
            wrong |= (word(text, from + columns) ^ lineEnd) << -Byte.SIZE * endBytes;
            open[stored + row] = (ones | ~fours) & inRow;
            starts += tally(ones & fours & inRow, row);
            doors += tally(~(ones | fours) & inRow, row);
        }
        if (wrong != 0 || starts >>> Short.SIZE != 1 || doors >>> Short.SIZE != 1) {
            return false;
        }
        cases.addRows(rows, columns, (char) starts, (char) doors, steps);
        return true;
    }

    /**
     * Bits 1 and 4 tell the four cells apart, as {@link CleanCases} shows, and so fix the whole character.
     *
     * @param count the cells that are left in the row; no more characters than that are checked
     * @return bit 1 of each, and in the high half bit 4
     */
    private long eightCells(byte[] text, int from, int count) {
        long characters = word(text, from);
        long one = characters >>> 1 & EACH_BYTE;
        long four = characters >>> 4 & EACH_BYTE;
        long expected =
                'D' * EACH_BYTE ^ one * ('D' ^ '.') ^ four * ('D' ^ 'X') ^ (one & four) * ('D' ^ '.' ^ 'X' ^ 'S');
        wrong |= (characters ^ expected) << Byte.SIZE * Math.max(0, Long.BYTES - count);
        return gather(one) | gather(four) << Integer.SIZE;
    }

    private static int tally(int marks, int row) {
        return Integer.bitCount(marks) * (1 << Short.SIZE | CaseList.place(row, Integer.numberOfTrailingZeros(marks)));
    }
}
