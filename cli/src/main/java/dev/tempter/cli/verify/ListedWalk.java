package dev.tempter.cli.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one line of {@code walks} says.
 *
 * @param verdict YES for a walk, UNKNOWN at the end of a list that met a limit, or ERROR
 * @param steps as the line states them, or -1
 */
record ListedWalk(long caseNumber, Claim.Word verdict, String moves, long steps) {
    static final String NO_WALK = "the line is no result of walks";

    /** From {@code 2:DDRR}, {@code 2:UNKNOWN} and the like. */
    static ListedWalk ofText(String record) {
        int colon = record.indexOf(':');
        if (colon < 0 || colon == record.length() - 1 || record.charAt(colon + 1) < 'A') {
            throw new IllegalArgumentException(NO_WALK);
        }
        long caseNumber = number(record.substring(0, colon));
        String value = record.substring(colon + 1);
        return value.equals("UNKNOWN") || value.equals("ERROR")
                ? new ListedWalk(caseNumber, Claim.Word.valueOf(value), "", -1)
                : new ListedWalk(caseNumber, Claim.Word.YES, value, -1);
    }

    static ListedWalk ofFields(ClaimSyntax.Fields fields) {
        String verdict = String.valueOf(fields.get("verdict"));
        String steps = fields.get("steps");
        String moves = fields.get("walk");
        if (steps == null
                || moves == null
                || !List.of("YES", "UNKNOWN", "ERROR").contains(verdict)) {
            throw new IllegalArgumentException(NO_WALK);
        }
        if (!verdict.equals("YES") && !moves.isEmpty()) {
            throw new IllegalArgumentException("a walk follows " + verdict);
        }
        return new ListedWalk(
                number(fields.get("case")), Claim.Word.valueOf(verdict), moves, steps.isEmpty() ? -1 : number(steps));
    }

    private static long number(@Nullable String text) {
        if (text == null || !ClaimSyntax.isNumber(text) || Long.parseLong(text) == 0) {
            throw new IllegalArgumentException(NO_WALK);
        }
        return Long.parseLong(text);
    }
}
