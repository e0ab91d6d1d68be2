package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the symbols of a grid mean: the usual ones, and any that the user adds or redefines. */
public final class Legend implements Serializable {
    private static final long serialVersionUID = 1;

    public static final Legend USUAL = new Legend(new TreeMap<>());

    /** What a symbol can stand for. */
    private enum Meaning {
        OPEN(".", Kind.OPEN),
        WALL("Xx#", 0),
        START("Ss", Kind.OPEN | Kind.START),
        DOOR("Dd", Kind.OPEN | Kind.DOOR);

        private final String usualSymbols;
        private final int kind;

        Meaning(String usualSymbols, int kind) {
            this.usualSymbols = usualSymbols;
            this.kind = kind;
        }
    }

    /** A symbol of several bytes, and its {@link Kind}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Spelling(byte[] bytes, int kind) implements Serializable {
        boolean standsAt(byte[] text, int from, int limit) {
            return Arrays.equals(bytes, 0, bytes.length, text, from, Math.min(limit, from + bytes.length));
        }
    }

    /** Apart, so that a run on the judge's layout compiles no pattern. */
    private static final class Fraction {
        static final Pattern PATTERN = Pattern.compile("-?\\d{1,9}(\\.\\d{0,24})?([eE][+-]?\\d\\d?)?");
    }

    private static final int ASCII = 128;

    private final TreeMap<String, Meaning> given;
    private final TreeMap<String, Meaning> meanings = new TreeMap<>();

    /** The lexer's table: the {@link Kind} of each byte. */
    final int[] kinds = new int[1 << Byte.SIZE];

    /** The symbols beyond ASCII, each before any with which it begins. */
    final ArrayList<Spelling> longSymbols = new ArrayList<>();

    /** The {@link Kind} of a space or an empty field, which is {@link Kind#UNKNOWN} unless those are cells. */
    final int blank;

    /** Whether a line of numbers may be a row. */
    final boolean hasDigits;

    /** Whether a token of several characters may be one cell. */
    final boolean hasWords;

    private Legend(Map<String, Meaning> given) {
        this.given = new TreeMap<>(given);
        for (Meaning meaning : Meaning.values()) {
            for (char symbol : meaning.usualSymbols.toCharArray()) {
                meanings.put(String.valueOf(symbol), meaning);
            }
        }
        for (Map.Entry<String, Meaning> entry : given.entrySet()) {
            // A variation selector says only how a symbol is drawn.
            meanings.put(entry.getKey().replaceFirst("(?<=.)[\uFE0E\uFE0F]$", ""), entry.getValue());
        }
        for (int character = 0; character < kinds.length; character++) {
            kinds[character] = character < ASCII ? Kind.of(character) : Kind.LONG;
        }
        boolean digits = false;
        boolean words = false;
        // In this order, a symbol comes before all that begin with it.
        for (Map.Entry<String, Meaning> entry : meanings.entrySet()) {
            byte[] bytes = entry.getKey().getBytes(UTF_8);
            if (bytes.length > entry.getKey().length()) {
                longSymbols.add(0, new Spelling(bytes, entry.getValue().kind));
                kinds[bytes[0] & 0xFF] |= Kind.LONG;
            } else if (bytes.length > 1) {
                words = true;
                kinds[bytes[0]] |= Kind.IN_WORD;
            } else if (bytes[0] != ' ') {
                kinds[bytes[0]] = entry.getValue().kind | Kind.spelling(bytes[0]);
            }
            digits |= (Kind.spelling(bytes[bytes.length - 1]) & Kind.DIGIT) != 0;
        }
        kinds['.'] |= digits ? Kind.IN_WORD : 0;
        hasDigits = digits;
        hasWords = words || digits;
        Meaning space = meanings.get(" ");
        blank = space == null ? Kind.UNKNOWN : space.kind | Kind.BLANK;
        longSymbols.add(new Spelling("\u2026".getBytes(UTF_8), Kind.ELLIPSIS | Kind.OPEN));
        longSymbols.add(new Spelling("\u00A0".getBytes(UTF_8), Kind.GAP));
    }

    /** Reads {@code open=0,wall=-1}; throws {@link IllegalArgumentException} with the cause if it is no legend. */
    public static Legend parse(String text) {
        TreeMap<String, Meaning> given = new TreeMap<>();
        for (String entry : text.split(",(?= *\\w+=)", -1)) {
            String[] parts = entry.stripLeading().split("=", 2);
            String key = parts[0].toUpperCase(Locale.ROOT);
            if (parts.length < 2
                    || parts[1].isEmpty()
                    || Stream.of(Meaning.values()).map(Meaning::name).noneMatch(key::equals)) {
                throw new IllegalArgumentException(
                        Malformed.quote(entry) + " is not open=, wall=, start= or door= and a symbol");
            }
            if (parts[1].length() > 1 && parts[1].contains(",")) {
                throw new IllegalArgumentException(
                        Malformed.quote(entry) + " has several symbols; repeat the key, as in open=0,open=3");
            }
            Meaning earlier = given.put(parts[1].equals("space") ? " " : parts[1], Meaning.valueOf(key));
            if (earlier != null && earlier != Meaning.valueOf(key)) {
                throw new IllegalArgumentException(Malformed.quote(parts[1]) + " is given two meanings");
            }
        }
        return new Legend(given);
    }

    /**
     * The {@link Kind} of a token as one symbol, which may be {@link Kind#UNKNOWN}. A whole number may be printed as a
     * fraction, as in {@code 1.}, {@code 1.0} or {@code 1E+00}.
     */
    int kindOf(String token) {
        String word = token.replace('\u2212', '-');
        Meaning meaning = meanings.get(word);
        if (meaning == null
                && Fraction.PATTERN.matcher(word).matches()
                && !word.chars().allMatch(Character::isDigit)) {
            meaning = meanings.get(new BigDecimal(word).stripTrailingZeros().toPlainString());
        }
        return meaning == null ? Kind.UNKNOWN : meaning.kind;
    }

    /** Whether a character of ASCII other than the space is a cell. */
    boolean has(char symbol) {
        return Kind.isCell(kinds[symbol]);
    }

    /** Whether it adds nothing to the usual symbols. */
    boolean isUsual() {
        return given.isEmpty();
    }

    @Override
    public String toString() {
        return given.toString();
    }
}
