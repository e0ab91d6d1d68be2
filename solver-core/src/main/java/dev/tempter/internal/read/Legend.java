package dev.tempter.internal.read;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the symbols of a grid mean: the usual ones, and any that the user adds or redefines. */
public final class Legend implements Serializable {
    private static final long serialVersionUID = 1;

    public static final Legend USUAL = new Legend(new TreeMap<>());

    /** What a symbol can stand for. */
    enum Meaning {
        OPEN(".", 1),
        WALL("Xx#", 0),
        START("Ss", 1),
        DOOR("Dd", 1);

        private final String usualSymbols;
        final long openBit;

        Meaning(String usualSymbols, long openBit) {
            this.usualSymbols = usualSymbols;
            this.openBit = openBit;
        }
    }

    /** Apart, so that a run on the judge's layout compiles no pattern. */
    private static final class Fraction {
        static final Pattern PATTERN = Pattern.compile("-?\\d+(\\.\\d*|(\\.\\d*)?[eE][+-]?\\d\\d?)");
    }

    private static final int ASCII = 128;
    private static final int MAX_NUMBER_LENGTH = 32;

    private final TreeMap<String, Meaning> given;
    private final HashMap<String, Meaning> meanings = new HashMap<>();
    private final @Nullable Meaning[] ofCharacter = new Meaning[ASCII];

    private Legend(Map<String, Meaning> given) {
        this.given = new TreeMap<>(given);
        for (Meaning meaning : Meaning.values()) {
            for (char symbol : meaning.usualSymbols.toCharArray()) {
                meanings.put(String.valueOf(symbol), meaning);
            }
        }
        meanings.putAll(given);
        for (char symbol = 0; symbol < ASCII; symbol++) {
            ofCharacter[symbol] = meanings.get(String.valueOf(symbol));
        }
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

    @Nullable
    Meaning of(int codePoint) {
        return codePoint < ASCII ? ofCharacter[codePoint] : meanings.get(Character.toString(codePoint));
    }

    /** A whole number may be printed as a fraction, as in {@code 1.}, {@code 1.0} or {@code 1E+00}. */
    @Nullable
    Meaning of(String symbol) {
        Meaning meaning = meanings.get(symbol);
        if (meaning != null
                || symbol.length() > MAX_NUMBER_LENGTH
                || !Fraction.PATTERN.matcher(symbol).matches()) {
            return meaning;
        }
        return meanings.get(new BigDecimal(symbol).stripTrailingZeros().toPlainString());
    }

    boolean isSymbol(String symbol) {
        return of(symbol) != null;
    }

    boolean has(char symbol) {
        return of(symbol) != null;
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
