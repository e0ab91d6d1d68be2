package dev.tempter.internal.read;

/** What a symbol is to the grammar, as a set of bits. The lowest byte is all that is kept of a symbol in a row. */
final class Kind {
    /** A cell that a walk may enter, the start and the door included. */
    static final int OPEN = 1;

    static final int START = 1 << 1;
    static final int DOOR = 1 << 2;

    /** A space or an empty field that the legend makes a cell. */
    static final int BLANK = 1 << 3;

    /** A symbol that is no cell. A wall is a symbol with none of the bits so far. */
    static final int UNKNOWN = 1 << 4;

    static final int DIGIT = 1 << 5;
    static final int LETTER = 1 << 6;
    static final int LOWER_CASE = 1 << 7;

    /** Stands between tokens. */
    static final int GAP = 1 << 8;

    /** A gap that may part the fields of a spreadsheet. */
    static final int DELIMITER = 1 << 9;

    /** The end of a line, or of the input. */
    static final int LINE_END = 1 << 10;

    static final int OPENER = 1 << 11;
    static final int CLOSER = 1 << 12;

    /** No text holds such a character. */
    static final int CONTROL = 1 << 13;

    /** A token that holds this may be one symbol as a whole, as {@code 10} or {@code 1.0} can. */
    static final int IN_WORD = 1 << 14;

    /** Three open cells, as word processors rewrite them. */
    static final int ELLIPSIS = 1 << 15;

    /** A byte that does not tell its symbol without those after it. */
    static final int LONG = 1 << 16;

    static final int BRACKET = OPENER | CLOSER;
    static final int ENDS_TOKEN = GAP | LINE_END;
    static final int MARKS = START | DOOR;

    private Kind() {}

    /** The kind of a character that the legend does not know. */
    static int of(int character) {
        return switch (character) {
            case '\n', '\r', 0x85, 0x2028, 0x2029 -> LINE_END;
            case ',', ';', '|', '\t' -> GAP | DELIMITER;
            // Quotes, the DOS end mark, zero-width spaces, the byte-order mark, and the full-width comma and semicolon.
            case '"', '\'', 0x0B, '\f', 0x1A, 0x200B, 0x2060, 0xFEFF, 0xFF0C, 0xFF1B -> GAP;
            case '[', '{' -> UNKNOWN | OPENER | spelling(character);
            case ']', '}' -> UNKNOWN | CLOSER | spelling(character);
            default -> Character.isSpaceChar(character) ? GAP : UNKNOWN | spelling(character);
        };
    }

    /** The bits that a character has, whether it is a cell or not. */
    static int spelling(int character) {
        // Bytes that are not UTF-8 are most likely letters in another encoding.
        return (character >= '0' && character <= '9' ? DIGIT : 0)
                | (Character.isLetter(character) || character == 0xFFFD ? LETTER : 0)
                | (Character.isLowerCase(character) ? LOWER_CASE : 0)
                | (character < ' ' ? CONTROL : 0);
    }

    static boolean isCell(int kind) {
        return (kind & (UNKNOWN | ENDS_TOKEN)) == 0;
    }
}
