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

    /** How the reading ended. */
    enum End {
        SOUND,
        FAULTY,
        DOUBTFUL
    }

    record Content(List<String> cases, End end) {}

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
    private int at;

    private PlainReader(String text) {
        String[] lines = text.split(LINE_END, -1);
        for (int line = 0; line < lines.length; line++) {
            for (Matcher token = TOKEN.matcher(lines[line]); token.find(); ) {
                tokens.add(new Token(token.group(), line + 1));
            }
        }
        kinds = tokens.stream().map(token -> String.valueOf(token.kind())).collect(Collectors.joining());
    }

    static Content read(String text, boolean concatenated) {
        PlainReader reader = new PlainReader(text);
        return new Content(reader.cases, reader.readFile(concatenated));
    }

    private End readFile(boolean concatenated) {
        skipProse();
        int count = -1;
        if (kindsOnLine().equals("N") && !kinds.startsWith("NNNC", at) && !kinds.startsWith("NNC", at)) {
            count = tokens.get(at++).value();
        }
        boolean ended = false;
        for (skipProse(); at < tokens.size(); skipProse()) {
            if (!kinds.startsWith("NNN", at)
                    || ((cases.isEmpty() || ended) && !kindsOnLine().matches("NNN(C.*)?"))) {
                return End.DOUBTFUL;
            }
            int[] header = {
                tokens.get(at++).value(),
                tokens.get(at++).value(),
                tokens.get(at++).value()
            };
            if (header[0] == 0 && header[1] == 0 && header[2] == 0) {
                if (cases.isEmpty() && at < tokens.size()) {
                    return End.DOUBTFUL;
                }
                ended = true;
            } else if (ended && (!concatenated || count >= 0 || !kinds.startsWith("C", at))) {
                return End.DOUBTFUL;
            } else if (!readCase(header[0], header[1], header[2])) {
                return End.FAULTY;
            } else if (lineGoesOn() && tokens.get(at).kind() != 'N' && !atProse()) {
                // Whether that is a cell too many or a comment decides whether the case counts.
                cases.remove(cases.size() - 1);
                return End.DOUBTFUL;
            }
        }
        return (cases.isEmpty() && !ended && count != 0) || (count >= 0 && count != cases.size())
                ? End.FAULTY
                : End.SOUND;
    }

    private boolean readCase(int height, int width, int steps) {
        String rows = "";
        for (int row = 0; row < height; row++) {
            if (!kinds.startsWith("C", at)) {
                return false;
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
                return false;
            }
            rows += cells + "\n";
        }
        boolean sound = rows.replaceAll("[^SD]", "").matches("SD|DS");
        if (sound) {
            cases.add(height + " " + width + " " + steps + "\n" + rows);
        }
        return sound;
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
