package dev.tempter.cli.verify;

import dev.tempter.common.Streams;
import dev.tempter.internal.cases.Label;
import dev.tempter.internal.read.CsvRows;
import dev.tempter.internal.read.JsonObjects;
import dev.tempter.internal.write.Style;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a result in one of the output formats. Immutable. */
interface ClaimSyntax {
    String NO_RESULT = "the line is no result of solve, longest or walks";

    /** Throws {@link IllegalArgumentException} with the cause if the record is no result. */
    Claim parse(String record);

    /**
     * What a result states of its case.
     *
     * @param file null if it is not stated, and likewise the id
     * @param caseNumber 0 if it is not stated
     */
    record Origin(
            @Nullable String file,
            long caseNumber,
            @Nullable String id) {
        static final Origin UNSTATED = new Origin(null, 0, null);

        static Origin of(Fields fields) {
            return new Origin(fields.get("file"), number(fields.get("case")), fields.get("id"));
        }

        /** Whether it may be of an input. Files move, so only their own names count. */
        boolean isOf(String input) {
            return file == null
                    || file.equals(input)
                    || file.equals(Streams.STDIN)
                    || input.equals(Streams.STDIN)
                    || sameText(ownName(file), ownName(input));
        }

        /** Throws {@link IllegalArgumentException} if it is of another case. */
        void require(String input, long number, @Nullable Label label) {
            if (!isOf(input)) {
                throw new IllegalArgumentException(
                        "the line is a result of " + Streams.printable(String.valueOf(file)));
            }
            requireCase(number, label);
        }

        void requireCase(long number, @Nullable Label label) {
            if (caseNumber != 0 && caseNumber != number) {
                throw new IllegalArgumentException("the line is the result of case " + caseNumber);
            }
            if (id != null && label != null && label.fault().isEmpty() && !sameText(id, label.textId())) {
                throw new IllegalArgumentException("the line has the id " + Streams.printable(id) + ", its case "
                        + Streams.printable(label.textId()));
            }
        }

        private static String ownName(String path) {
            return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        }

        /** CSV puts an apostrophe before text that a spreadsheet would run. */
        private static boolean sameText(String stated, String original) {
            return stated.equals(original) || stated.equals("'" + original);
        }
    }

    /** A record of a version that only a later Tempter can judge. */
    final class LaterVersion extends RuntimeException {
        private static final long serialVersionUID = 1;

        LaterVersion(long version) {
            super("the result has format version " + version + ", but this Tempter reads version "
                    + Style.RECORD_VERSION);
        }
    }

    /** {@code YES RD}, {@code 12 RD}, {@code -}, {@code UNKNOWN 12..14 RD} and the like. */
    final class Text implements ClaimSyntax {
        @Override
        public Claim parse(String record) {
            int colon = record.indexOf(':');
            if (colon > 0) {
                return listed(number(record.substring(0, colon)), record.substring(colon + 1));
            }
            int gap = record.length();
            while (gap > 0 && record.charAt(gap - 1) >= 'A') {
                gap--;
            }
            boolean hasWalk = gap > 0 && gap < record.length() && record.charAt(gap - 1) <= ' ';
            String walk = hasWalk ? record.substring(gap) : null;
            String value = hasWalk ? record.substring(0, gap - 1).stripTrailing() : record;
            return switch (value) {
                case "YES" -> new Claim(Claim.Word.YES, Claim.Kind.SOLVE, -1, -1, walk, "", Origin.UNSTATED);
                case "NO" -> new Claim(Claim.Word.NO, Claim.Kind.SOLVE, -1, -1, walk, "", Origin.UNSTATED);
                case "UNKNOWN", "ERROR" ->
                    new Claim(Claim.Word.valueOf(value), Claim.Kind.EITHER, -1, -1, walk, "", Origin.UNSTATED);
                case "-" -> new Claim(Claim.Word.NO, Claim.Kind.LONGEST, -1, -1, walk, "", Origin.UNSTATED);
                default -> longest(value, walk);
            };
        }

        /** From {@code 2:DDRR}, {@code 2:UNKNOWN} and the like. */
        private static Claim listed(long caseNumber, String value) {
            if (caseNumber == 0 || (!value.isEmpty() && value.charAt(0) < 'A')) {
                throw new IllegalArgumentException(NO_RESULT);
            }
            boolean ends = value.equals("UNKNOWN") || value.equals("ERROR");
            return new Claim(
                    ends ? Claim.Word.valueOf(value) : Claim.Word.YES,
                    Claim.Kind.WALKS,
                    -1,
                    -1,
                    ends ? null : value,
                    "",
                    new Origin(null, caseNumber, null));
        }

        private static Claim longest(String value, @Nullable String walk) {
            int dots = value.indexOf("..");
            if (!value.startsWith("UNKNOWN ") || dots < 0) {
                return new Claim(
                        Claim.Word.YES, Claim.Kind.LONGEST, number(value), number(value), walk, "", Origin.UNSTATED);
            }
            long found = number(value.substring("UNKNOWN ".length(), dots));
            return new Claim(
                    Claim.Word.UNKNOWN,
                    Claim.Kind.LONGEST,
                    found,
                    number(value.substring(dots + 2)),
                    walk,
                    "",
                    Origin.UNSTATED);
        }
    }

    /** Records with named fields. */
    interface Records extends ClaimSyntax {
        Fields fields(String record);

        @Override
        default Claim parse(String record) {
            return fromFields(ofThisVersion(fields(record)));
        }
    }

    /** An object on each line. */
    final class JsonLines implements Records {
        private static final List<String> FIELDS = List.of(
                "file", "id", "nanos", "case", "verdict", "longest", "bound", "walk", "stage", "v", "lengths", "count",
                "counts", "steps");

        @Override
        public Fields fields(String record) {
            @Nullable String[] fields = JsonObjects.texts(record, FIELDS);
            return name -> FIELDS.contains(name) ? fields[FIELDS.indexOf(name)] : null;
        }
    }

    /** Rows under a heading. */
    record Table(List<String> columns) implements Records {
        @Override
        public Fields fields(String record) {
            List<String> values = record.contains("\"") ? CsvRows.fields(record, ',') : List.of(record.split(",", -1));
            if (values == null) {
                throw new IllegalArgumentException("the CSV has text after a closing quote");
            }
            if (values.size() != columns.size()) {
                throw new IllegalArgumentException(
                        "the row has " + values.size() + " fields, the heading " + columns.size());
            }
            return name -> columns.contains(name) ? values.get(columns.indexOf(name)) : null;
        }
    }

    /** The value of a field: null if it is absent, and empty if it has no value. */
    interface Fields {
        @Nullable
        String get(String name);
    }

    static Fields ofThisVersion(Fields fields) {
        String version = fields.get("v");
        if (version == null || version.isEmpty()) {
            throw new IllegalArgumentException("the record lacks its version, v; is it cut short?");
        }
        if (number(version) != Style.RECORD_VERSION) {
            throw new LaterVersion(number(version));
        }
        return fields;
    }

    private static Claim fromFields(Fields fields) {
        String verdict = String.valueOf(fields.get("verdict"));
        boolean otherQuestion =
                fields.get("lengths") != null || fields.get("count") != null || fields.get("counts") != null;
        if (otherQuestion
                || !List.of("YES", "NO", "UNKNOWN", "ERROR").contains(verdict)
                || number(fields.get("case")) == 0) {
            throw new IllegalArgumentException(NO_RESULT);
        }
        boolean listed = fields.get("steps") != null;
        boolean longest = fields.get("longest") != null || fields.get("bound") != null;
        return new Claim(
                Claim.Word.valueOf(verdict),
                listed ? Claim.Kind.WALKS : longest ? Claim.Kind.LONGEST : Claim.Kind.SOLVE,
                listed || longest ? numberOrNone(fields.get(listed ? "steps" : "longest")) : -1,
                longest ? numberOrNone(fields.get("bound")) : -1,
                fields.get("walk"),
                Objects.requireNonNullElse(fields.get("stage"), ""),
                Origin.of(fields));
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

    private static boolean isNumber(String text) {
        boolean digits = !text.isEmpty() && text.length() <= 18;
        for (int index = 0; digits && index < text.length(); index++) {
            digits = text.charAt(index) >= '0' && text.charAt(index) <= '9';
        }
        return digits;
    }
}
