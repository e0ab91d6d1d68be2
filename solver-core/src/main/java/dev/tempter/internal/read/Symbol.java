package dev.tempter.internal.read;

import java.util.Arrays;

/** What a character means to the grammar. */
enum Symbol {
    SEPARATOR,
    LINE_END,
    DIGIT,
    OPEN,
    /** Three open cells, as word processors rewrite them. */
    ELLIPSIS,
    WALL,
    START,
    DOOR,
    OTHER;

    private static final Symbol[] ASCII = new Symbol[128];

    static {
        Arrays.fill(ASCII, OTHER);
        // Spreadsheets quote fields, and 0x1A is the DOS end mark.
        assign(" \t\013\f,;\"\032", SEPARATOR);
        assign("\n\r", LINE_END);
        assign("0123456789", DIGIT);
        assign(".", OPEN);
        assign("Xx#", WALL);
        assign("Ss", START);
        assign("Dd", DOOR);
    }

    private static void assign(String characters, Symbol symbol) {
        for (int i = 0; i < characters.length(); i++) {
            ASCII[characters.charAt(i)] = symbol;
        }
    }

    static Symbol of(int codePoint) {
        if (codePoint < ASCII.length) {
            return ASCII[codePoint];
        }
        return switch (codePoint) {
            case 0x85, 0x2028, 0x2029 -> LINE_END;
            case 0x2026 -> ELLIPSIS;
            // Zero-width spaces, the byte-order mark, and the full-width comma and semicolon.
            case 0x200B, 0x2060, 0xFEFF, 0xFF0C, 0xFF1B -> SEPARATOR;
            default -> Character.isSpaceChar(codePoint) ? SEPARATOR : OTHER;
        };
    }

    /** How many cells it stands for. */
    int cells() {
        return switch (this) {
            case OPEN, WALL, START, DOOR -> 1;
            case ELLIPSIS -> 3;
            default -> 0;
        };
    }

    int bit() {
        return 1 << ordinal();
    }

    /** Whether a mask of {@link #bit}s holds this symbol. */
    boolean in(int mask) {
        return (mask & bit()) != 0;
    }

    boolean endsToken() {
        return this == SEPARATOR || this == LINE_END;
    }
}
