package dev.tempter.cli.verify;

import static dev.tempter.internal.work.Question.COUNT;
import static dev.tempter.internal.work.Question.COUNT_BY_LENGTH;
import static dev.tempter.internal.work.Question.COUNT_TOTAL;
import static dev.tempter.internal.work.Question.LENGTHS;
import static dev.tempter.internal.work.Question.LONGEST;
import static dev.tempter.internal.work.Question.SOLVE;
import static dev.tempter.internal.work.Question.WALKS;

import dev.tempter.cli.verify.Claim.Word;
import dev.tempter.common.Failure;
import dev.tempter.internal.read.CsvRows;
import dev.tempter.internal.read.JsonObjects;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.write.Style;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a line of any question's result, in any format. */
final class Grammar {
    private static final String NO_RESULT = "the line is no result";
    private static final List<String> FIELDS =
            List.of("file case id verdict lengths longest bound count counts steps walk nanos reason v".split(" "));
    private static final ThreadLocal<JsonObjects> PARSERS = ThreadLocal.withInitial(() -> new JsonObjects(FIELDS));

    // The questions that print a line of some shape.
    private static final Set<Question> OF_SOLVE = EnumSet.of(SOLVE);
    private static final Set<Question> OF_LENGTHS = EnumSet.of(LENGTHS);
    private static final Set<Question> OF_LONGEST = EnumSet.of(LONGEST);
    static final Set<Question> OF_WALKS = EnumSet.of(WALKS);
    private static final Set<Question> A_COUNT = EnumSet.of(COUNT, COUNT_TOTAL);
    private static final Set<Question> COUNTS = EnumSet.of(COUNT_BY_LENGTH);
    private static final Set<Question> A_NUMBER = EnumSet.of(LENGTHS, LONGEST, COUNT, COUNT_TOTAL);
    private static final Set<Question> A_DASH = EnumSet.of(LENGTHS, LONGEST, COUNT_BY_LENGTH);
    private static final Set<Question> NO_ANSWER = EnumSet.complementOf(EnumSet.of(WALKS));

    /** Each question but {@code solve} has a field that no other has. */
    private static final Map<String, Set<Question>> OWN_FIELDS =
            Map.of("lengths", OF_LENGTHS, "longest", OF_LONGEST, "count", A_COUNT, "counts", COUNTS, "steps", OF_WALKS);

    private Grammar() {}

    /**
     * On any thread. Throws {@link IllegalArgumentException} with the cause if the line is no result, and {@link Failure} if
     * only a later Tempter could tell.
     */
    static Claim parse(Line line, ResultReader file) {
        if (file.syntax == Style.Syntax.TEXT) {
            return ofText(line.text().stripLeading());
        }
        Claim.Fields fields = file.syntax == Style.Syntax.CSV ? row(line.text(), file.columns) : object(line.text());
        String version = fields.get("v");
        Claim.require(version != null && !version.isEmpty(), "the record lacks its version, v; is it cut short?");
        if (number(version) != Style.RECORD_VERSION) {
            throw Failure.at(file.placeOf(line) + "the result has format version " + version
                    + ", but this Tempter reads version " + Style.RECORD_VERSION);
        }
        return ofRecord(fields);
    }

    /** {@code YES RD}, {@code 12 RD}, {@code -}, {@code UNKNOWN 12..14 RD}, {@code 2:RD} and the like. */
    private static Claim ofText(String line) {
        int colon = line.indexOf(':');
        if (colon > 0) {
            return afterColon(line, number(line.substring(0, colon)), line.substring(colon + 1));
        }
        int gap = line.length();
        while (gap > 0 && line.charAt(gap - 1) >= 'A') {
            gap--;
        }
        boolean hasWalk = gap > 0 && gap < line.length() && line.charAt(gap - 1) <= ' ';
        String walk = hasWalk ? line.substring(gap) : null;
        String value = hasWalk ? line.substring(0, gap - 1).stripTrailing() : line;
        return switch (value) {
            case "YES" -> new Claim(Word.YES, OF_SOLVE, -1, -1, "", walk);
            case "NO" -> new Claim(Word.NO, OF_SOLVE, -1, -1, "", walk);
            case "UNKNOWN", "ERROR" -> new Claim(Word.valueOf(value), NO_ANSWER, -1, -1, "", walk);
            case "-" -> new Claim(Word.NO, A_DASH, -1, -1, "", walk);
            default -> ofNumbers(value, walk);
        };
    }

    private static Claim afterColon(String line, long first, String rest) {
        if (!rest.isEmpty() && rest.charAt(0) < 'A') {
            Claim.require(rest.matches("\\d[\\d: ]*"), NO_RESULT);
            return new Claim(Word.YES, COUNTS, -1, -1, line, null);
        }
        Claim.require(first > 0, NO_RESULT);
        boolean ends = rest.equals("UNKNOWN") || rest.equals("ERROR");
        return new Claim(
                ends ? Word.valueOf(rest) : Word.YES, OF_WALKS, -1, -1, "", ends ? null : rest, first, Claim.NO_FIELDS);
    }

    private static Claim ofNumbers(String value, @Nullable String walk) {
        int dots = value.indexOf("..");
        if (value.startsWith("UNKNOWN ") && dots > 0) {
            long found = number(value.substring("UNKNOWN ".length(), dots));
            return new Claim(Word.UNKNOWN, OF_LONGEST, found, number(value.substring(dots + 2)), "", walk);
        }
        if (walk != null || isNumber(value)) {
            long steps = number(value);
            return new Claim(Word.YES, walk != null ? OF_LONGEST : A_NUMBER, steps, steps, value, walk);
        }
        Claim.require(value.matches("[\\d ]+"), NO_RESULT);
        return new Claim(Word.YES, value.contains(" ") ? OF_LENGTHS : A_COUNT, -1, -1, value, null);
    }

    private static Claim.Fields object(String line) {
        @Nullable String[] values = PARSERS.get().texts(line);
        return name -> values[FIELDS.indexOf(name)];
    }

    private static Claim.Fields row(String line, List<String> columns) {
        List<String> values = line.contains("\"") ? CsvRows.fields(line, ',') : List.of(line.split(",", -1));
        if (values == null || values.size() != columns.size()) {
            throw new IllegalArgumentException("the row does not have the heading's " + columns.size() + " fields");
        }
        return name -> columns.contains(name) ? values.get(columns.indexOf(name)) : null;
    }

    private static Claim ofRecord(Claim.Fields fields) {
        String verdict = String.valueOf(fields.get("verdict"));
        long caseNumber = number(fields.get("case"));
        Claim.require(caseNumber > 0 && List.of("YES", "NO", "UNKNOWN", "ERROR").contains(verdict), NO_RESULT);
        String own = "verdict";
        for (String field : OWN_FIELDS.keySet()) {
            own = fields.get(field) != null ? field : own;
        }
        Set<Question> questions = OWN_FIELDS.getOrDefault(own, OF_SOLVE);
        long found = own.equals("steps") || own.equals("longest") ? numberOrNone(fields.get(own)) : -1;
        long bound = own.equals("longest") ? numberOrNone(fields.get("bound")) : -1;
        String value = String.valueOf(fields.get(own));
        return new Claim(Word.valueOf(verdict), questions, found, bound, value, fields.get("walk"), caseNumber, fields);
    }

    private static long numberOrNone(@Nullable String text) {
        return "".equals(text) ? -1 : number(text);
    }

    private static long number(@Nullable String text) {
        if (text == null || !isNumber(text)) {
            throw new IllegalArgumentException(NO_RESULT);
        }
        return Long.parseLong(text);
    }

    static boolean isNumber(String text) {
        return !text.isEmpty() && text.length() <= 18 && text.chars().allMatch(digit -> digit >= '0' && digit <= '9');
    }
}
