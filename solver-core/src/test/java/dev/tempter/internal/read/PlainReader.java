package dev.tempter.internal.read;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The grammar of docs/input.md, written plainly over a list of tokens, for texts within its limits. */
final class PlainReader {
    private static final String LINE_END = "\r\n|[\r\n\\x85\\u2028\\u2029]";
    private static final Pattern TOKEN =
            Pattern.compile("[^\\p{Zs}\t\\x0B\f,;\"\\x1A\\u200B\\u2060\\uFEFF\\uFF0C\\uFF1B]+");

    /** The cases up to the first fault that stops the reading, and the lines of the faults. */
    record Content(List<String> cases, List<Long> faultLines) {}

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

    private static final class Stopped extends Exception {
        private static final long serialVersionUID = 1;
    }

    private final List<Token> tokens = new ArrayList<>();
    private final String kinds;
    private final long lastLine;
    private final boolean concatenated;
    private final Content content = new Content(new ArrayList<>(), new ArrayList<>());
    private int at;

    private PlainReader(String text, boolean concatenated) {
        String[] lines = text.split(LINE_END, -1);
        for (int line = 0; line < lines.length; line++) {
            for (Matcher token = TOKEN.matcher(lines[line]); token.find(); ) {
                tokens.add(new Token(token.group(), line + 1));
            }
        }
        this.kinds = tokens.stream().map(token -> String.valueOf(token.kind())).collect(Collectors.joining());
        this.lastLine = lines.length;
        this.concatenated = concatenated;
    }

    static Content read(String text, boolean concatenated) {
        PlainReader reader = new PlainReader(text, concatenated);
        try {
            reader.readFile();
            return reader.content;
        } catch (Stopped atFault) {
            return reader.content;
        }
    }

    private void readFile() throws Stopped {

        for (skipComments(); at < tokens.size() && isTitle(); skipComments()) {

            at = endOfLine(at);
        }
        require(at < tokens.size(), lastLine);
        readCases(isFirstCount());
        for (skipComments(); at < tokens.size(); skipComments()) {
            if (concatenated && isLaterCount()) {
                readCases(true);
            } else if (!skipClosingText()) {
                require(concatenated, tokens.get(at).line());
                readCases(false);
            }
        }
    }

    /** The rest of the line, or as much as comes before a case, unless that is part of a maze. */
    private boolean skipClosingText() {
        int end = at;
        while (end < endOfLine(at)
                && !(kinds.startsWith("NNNC", end) && tokens.get(end).value() > 0)) {
            end++;
        }
        List<Token> text = tokens.subList(at, end);
        String cells =
                text.stream().map(Token::cells).collect(Collectors.joining()).replaceAll("[^.XSD]", "");
        boolean header = kinds.substring(at, end).matches("[NM]{3}") && !areThreeZeros(at);
        boolean row = text.stream().allMatch(PlainReader::looksLikeRow) && cells.matches("(?=..).*[SD].*");
        boolean grid = text.size() == 1
                && end == endOfLine(at)
                && end < tokens.size()
                && text.get(0).text().matches("(?=.*\\.)[.Xx#@TW]{2,}")
                && tokens.get(end)
                        .text()
                        .matches("[.Xx#@TWSsDd]{" + text.get(0).text().length() + "}");
        if (end == at
                || header
                || row
                || grid
                || text.get(0).text().startsWith("[[")
                || holdsDamagedCase(end)
                || kinds.substring(at, end).matches(".*[NM]{3}C.*")) {
            return false;
        }
        at = end;
        return true;
    }

    private static boolean looksLikeRow(Token token) {
        return token.cells().matches("(?s).*[.XSD].*") && !token.cells().matches("(?s).*[\\p{L}\\p{Nd}&&[^XSD]].*");
    }

    /** Up to and including a terminator, or to the end. */
    private void readCases(boolean counted) throws Stopped {
        Token count = counted ? tokens.get(at++) : null;
        int before = content.cases.size();
        do {
            skipComments();
        } while (at < tokens.size() && readCase());
        if (count != null && count.value() != content.cases.size() - before) {
            content.faultLines.add(count.line());
        }
    }

    private boolean readCase() throws Stopped {
        long line = tokens.get(at).line();
        int height = next("N").value();
        int width = next("N").value();
        int steps = next("N").value();
        if (height == 0 && width == 0 && steps == 0) {
            return false;
        }
        require(Math.min(height, width) >= 1 && Math.max(height, width) <= 4096, line);
        String rows = "";
        for (int row = 0; row < height; row++) {
            rows += readRow(width) + "\n";
            require(
                    rows.indexOf('S') == rows.lastIndexOf('S') && rows.indexOf('D') == rows.lastIndexOf('D'),
                    lineJustRead());
        }
        boolean cellFollows =
                lineGoesOn() && ".XSD".indexOf(tokens.get(at).cells().charAt(0)) >= 0 && !isComment(at);
        require(!cellFollows, lineJustRead());
        require(rows.contains("S") && rows.contains("D"), line);
        content.cases.add(height + " " + width + " " + steps + "\n" + rows);
        return true;
    }

    private String readRow(int width) throws Stopped {
        String row = next("C").cells();
        boolean spaced = row.length() == 1;
        while (spaced && row.length() < width && lineGoesOn()) {
            String cell = next("C").cells();
            require(cell.length() == 1, lineJustRead());
            row += cell;
        }
        require(row.length() == width, lineJustRead());
        return row;
    }

    private Token next(String kind) throws Stopped {
        require(
                kinds.startsWith(kind, at),
                tokens.get(Math.min(at, tokens.size() - 1)).line());
        return tokens.get(at++);
    }

    private boolean isTitle() {
        return !kindsOnLine(at).matches("[NM]|[NM]{2}.*|.*[NM]{3}C.*")
                && !couldBeRow(at)
                && !holdsDamagedCase(endOfLine(at));
    }

    /** Each token becomes 9 if it has a digit, its cells in brackets if it is a row of several, and otherwise ? or nothing. */
    private boolean holdsDamagedCase(int end) {
        StringBuilder shape = new StringBuilder();
        for (Token token : tokens.subList(at, end)) {
            String cells = token.cells().replaceAll("[^.XSD]", "");
            boolean row = looksLikeRow(token);
            shape.append(
                    token.text().matches("(?s).*[0-9].*")
                            ? "9"
                            : !row ? "?" : cells.length() > 1 ? "<" + cells + ">" : "_");
        }
        return shape.toString().matches(".*999<.*|.*(?=[^9?]*S)(?=[^9?]*D)(?=[^9?]*[.X]).*");
    }

    private boolean isFirstCount() {
        if (!kinds.startsWith("N", at)) {
            return false;
        }
        int header = afterComments(at + 1);
        if (header == tokens.size()) {
            return tokens.get(at).value() == 0;
        }
        if (!kinds.substring(header).matches("[NM]{3}.*")) {
            return false;
        }
        return header >= endOfLine(at) || (kindsOnLine(header + 2).startsWith("C", 1) && !areThreeZeros(at));
    }

    private boolean isLaterCount() {
        int header = afterComments(at + 1);
        return kinds.startsWith("N", at)
                && header >= endOfLine(at)
                && kinds.substring(header).matches("[NM]{3}C.*")
                && !areThreeZeros(header);
    }

    private boolean areThreeZeros(int from) {
        return tokens.subList(from, from + 3).stream().allMatch(token -> token.value() == 0);
    }

    private void skipComments() {
        at = afterComments(at);
    }

    private int afterComments(int from) {
        return from < tokens.size() && isComment(from) ? afterComments(endOfLine(from)) : from;
    }

    private boolean isComment(int index) {
        String text = tokens.get(index).text();
        return text.startsWith("//") || (text.startsWith("#") && !couldBeRow(index));
    }

    private boolean couldBeRow(int from) {
        Matcher line = Pattern.compile("(C+)(NNNC.*)?").matcher(kindsOnLine(from));
        if (!line.matches()) {
            return false;
        }
        int count = line.group(1).length();
        int cells = tokens.subList(from, from + count).stream()
                .mapToInt(token -> token.cells().length())
                .sum();
        return (count == 1 || cells == count) && (line.group(2) == null || cells > 1);
    }

    private String kindsOnLine(int from) {
        return kinds.substring(from, endOfLine(from));
    }

    private int endOfLine(int from) {
        int end = from;
        while (end < tokens.size() && tokens.get(end).line() == tokens.get(from).line()) {
            end++;
        }
        return end;
    }

    private boolean lineGoesOn() {
        return at < tokens.size() && tokens.get(at).line() == lineJustRead();
    }

    private long lineJustRead() {
        return tokens.get(at - 1).line();
    }

    private void require(boolean holds, long line) throws Stopped {
        if (!holds) {
            content.faultLines.add(line);
            throw new Stopped();
        }
    }
}
