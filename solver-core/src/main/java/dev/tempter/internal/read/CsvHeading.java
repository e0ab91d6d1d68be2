package dev.tempter.internal.read;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The row that names the columns of a table.
 *
 * @param text as it was written, without its line end
 * @param names in lower case
 */
record CsvHeading(String text, char separator, List<String> names) {
    /**
     * The heading among the first lines, or null. A line that names only the maze is the heading once a record follows it,
     * unless a fuller one comes first, since a title may well be that one word.
     */
    static @Nullable CsvHeading find(Lexer text) {
        CsvHeading found = null;
        for (int lines = 0; lines < CaseSyntax.Recogniser.FIRST_LINES; ) {
            if (text.atLimit()) {
                text.requireEndOfInput();
                break;
            }
            CsvHeading heading = at(text);
            if (heading != null && heading.isCertain()) {
                return heading;
            }
            Line line = new Line(text);
            if (heading == null && found != null && line.tokens > 0 && (line.holdsMaze || !line.isMostlyLetters())) {
                break;
            }
            found = heading != null ? heading : found;
            lines += line.tokens > 0 && !line.remark && !line.hash ? 1 : 0;
        }
        return found;
    }

    /** The row at the cursor, if it is a heading. The cursor stays. */
    static @Nullable CsvHeading at(Lexer text) {
        long mark = text.mark();
        for (char separator : new char[] {',', ';', '\t'}) {
            text.skipByteOrderMark();
            int from = text.offset;
            List<String> fields = CsvRows.fields(text, separator);
            String written = text.string(from, text.offset).replaceFirst("(\r\n|\r|\n)\\z", "");
            text.reset(mark);
            List<String> names = fields == null
                    ? List.of()
                    : fields.stream()
                            .map(name -> name.replaceAll("[\u00A0\uFEFF\"]", " ")
                                    .strip()
                                    .toLowerCase(Locale.ROOT))
                            .toList();
            if (names.contains(RecordReader.MAZE)) {
                return new CsvHeading(written, separator, names);
            }
        }
        return null;
    }

    /** Where no table was asked for: whether a line has a column for the maze, above one of fields that is no grid's. */
    static boolean looksLikeOne(String line, String below, Legend legend) {
        if (!line.matches("(?is)(?=.*[,;\t][\"\\s]*\\w)(.*[,;\t])?[\"\\s]*maze[\"\\s]*([,;\t].*)?")) {
            return false;
        }
        return below.matches("(?s)\".*|.*[,;\t].*")
                && !below.matches("(?s)\\W*+\\d++(\\W++\\d++){2}(\\W.*)?")
                && (below.startsWith("\"") || !new Row(Lexer.of(below, legend)).readLine());
    }

    boolean isCertain() {
        return names.contains(RecordReader.STEPS) || names.contains(RecordReader.ID);
    }

    boolean hasColumnsOf(CsvHeading other) {
        return separator == other.separator && names.equals(other.names);
    }
}
