package dev.tempter.internal.read;

import dev.tempter.testing.CaseFiles;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The judge's form as docs/input.md gives it, written plainly over a list of tokens, for texts within its limits. It gives up
 * at a line that is neither clearly prose nor a header; ReaderLawsTest says what must become of those.
 */
final class PlainReader {
    private static final String LINE_END = "\r\n|[\r\n\\x85\\u2028\\u2029]";
    private static final String PROSE =
            "Sample input|2024 finals round 2|\u8FF7\u5BAB|\uD83D\uDE20 2|NO|YES|written in 2024"
                    + "|//( 1 2 1 SD)?|#( next| 0 0 0| case 1 2 3|1 2 1 SD)";
    private static final Pattern TOKEN =
            Pattern.compile("[^\\p{Zs}\t\\x0B\f,;|'\"\\x1A\\u200B\\u2060\\uFEFF\\uFF0C\\uFF1B]+");

    /** In the place of a fault's line, for a text that has no fault. */
    static final long SOUND = 0;

    /** Likewise, where this reader gives up. */
    static final long DOUBTFUL = -1;

    record Content(List<String> cases, long faultLine) {}

    private record Token(String text, long line) {
        /** N for a number, M for a negative one, C for cells and W for any other word. */
        char kind() {
            return text.matches("[0-9]+")
                    ? 'N'
                    : text.matches("-[0-9]+") ? 'M' : cells().matches("[.XSD]+") ? 'C' : 'W';
        }

        String cells() {
            return text.replace("\u2026", "...")
                    .replaceAll("[x#]", "X")
                    .replace('s', 'S')
                    .replace('d', 'D');
        }

        int value() {
            return new BigInteger(text)
                    .abs()
                    .min(BigInteger.valueOf(Integer.MAX_VALUE))
                    .intValue();
        }
    }

    private final List<Token> tokens = new ArrayList<>();
    private final String kinds;
    private final List<String> cases = new ArrayList<>();
    private final long lastLine;
    private int at;

    private PlainReader(String text) {
        String[] lines = text.split(LINE_END, -1);
        for (int line = 0; line < lines.length; line++) {
            for (Matcher token = TOKEN.matcher(lines[line]); token.find(); ) {
                tokens.add(new Token(token.group(), line + 1));
            }
        }
        lastLine = lines.length;
        kinds = tokens.stream().map(token -> String.valueOf(token.kind())).collect(Collectors.joining());
    }

    static Content read(String text, boolean concatenated) {
        PlainReader reader = new PlainReader(text);
        return new Content(reader.cases, reader.readFile(concatenated));
    }

    private long readFile(boolean concatenated) {
        skipProse();
        int count = -1;
        int first = at;
        if (kindsOnLine().equals("N") && !kinds.startsWith("NNNC", at) && !kinds.startsWith("NNC", at)) {
            if (tokens.get(at).text().matches("00+")) {
                // This is more likely a row of digits.
                return DOUBTFUL;
            }
            count = tokens.get(at++).value();
        }
        boolean ended = false;
        for (skipProse(); at < tokens.size(); skipProse()) {
            if (!kinds.startsWith("NNN", at)
                    || ((cases.isEmpty() || ended) && !kindsOnLine().matches("NNN(C.*)?"))) {
                return DOUBTFUL;
            }
            int[] header = {
                tokens.get(at++).value(),
                tokens.get(at++).value(),
                tokens.get(at++).value()
            };
            if (header[0] == 0 && header[1] == 0 && header[2] == 0) {
                if (cases.isEmpty() && at < tokens.size()) {
                    return DOUBTFUL;
                }
                ended = true;
            } else if (ended && (!concatenated || count >= 0 || !kinds.startsWith("C", at))) {
                return DOUBTFUL;
            } else {
                long faultLine = readCase(header[0], header[1], header[2]);
                if (faultLine != SOUND) {
                    return faultLine;
                }
            }
        }
        if (count >= 0 && count != cases.size()) {
            return tokens.get(first).line();
        }
        return cases.isEmpty() && !ended && count != 0 ? lastLine : SOUND;
    }

    /** Reads on from a header. A fault in the shape of a case comes before one in its starts and doors. */
    private long readCase(int height, int width, int steps) {
        long headerLine = tokens.get(at - 3).line();
        if (Math.min(height, width) < 1 || Math.max(height, width) > 4096) {
            return tokens.get(at - 1).line();
        }
        String rows = "";
        long secondMark = SOUND;
        for (int row = 0; row < height; row++) {
            if (at == tokens.size()) {
                return tokens.get(at - 1).line();
            }
            if (!kinds.startsWith("C", at)) {
                // Rows may be given as a list.
                return tokens.get(at).text().matches("[\\[{].*")
                        ? DOUBTFUL
                        : tokens.get(at).line();
            }
            String cells = tokens.get(at++).cells();
            boolean spaced = cells.length() == 1;
            while (spaced
                    && cells.length() < width
                    && lineGoesOn()
                    && tokens.get(at).cells().matches("[.XSD]")) {
                cells += tokens.get(at++).cells();
            }
            if (cells.length() != width) {
                return tokens.get(at - 1).line();
            }
            rows += cells + "\n";
            if (secondMark == SOUND && !rows.replaceAll("[^SD]", "").matches("S?D?|DS")) {
                secondMark = tokens.get(at - 1).line();
            }
        }
        if (lineGoesOn() && tokens.get(at).kind() != 'N' && !atProse()) {
            // Whether that is a cell too many or a comment decides whether the case counts.
            return DOUBTFUL;
        }
        if (secondMark != SOUND) {
            return secondMark;
        }
        if (!rows.contains("S") || !rows.contains("D")) {
            return headerLine;
        }
        cases.add(height + " " + width + " " + steps + "\n" + rows);
        return SOUND;
    }

    /** Skips the lines that {@link CaseFiles} writes as prose, as long as they are whole. */
    private void skipProse() {
        while (at < tokens.size() && atProse()) {
            at += kindsOnLine().length();
        }
    }

    private boolean atProse() {
        int end = at + kindsOnLine().length();
        String words = tokens.subList(at, end).stream().map(Token::text).collect(Collectors.joining(" "));
        return words.matches(PROSE)
                && (end == tokens.size()
                        || tokens.get(end).kind() == 'N'
                        || tokens.get(end).text().matches("YES|#|#1|//"));
    }

    private String kindsOnLine() {
        int end = at;
        while (end < tokens.size() && tokens.get(end).line() == tokens.get(at).line()) {
            end++;
        }
        return kinds.substring(at, end);
    }

    private boolean lineGoesOn() {
        return at < tokens.size() && tokens.get(at).line() == tokens.get(at - 1).line();
    }
}
