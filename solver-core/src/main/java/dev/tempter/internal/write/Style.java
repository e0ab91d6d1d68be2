package dev.tempter.internal.write;

import dev.tempter.internal.work.Question;
import java.util.stream.Collectors;

/**
 * What the lines of a run look like.
 *
 * @param walks whether walks are printed
 * @param times whether records give the time that each case took
 * @param ids whether the cases are records themselves, whose ids come back
 */
public record Style(Question question, Syntax syntax, boolean walks, boolean times, boolean ids) {
    /** The version of JSON Lines and CSV, which every record states in its field {@code v}. */
    public static final int RECORD_VERSION = 1;

    public static final Style VERDICTS = new Style(Question.SOLVE, Syntax.TEXT, false, false);

    public Style(Question question, Syntax syntax, boolean walks, boolean times) {
        this(question, syntax, walks, times, false);
    }

    /** The output formats. */
    public enum Syntax {
        TEXT,
        JSONL,
        CSV
    }

    /** What stands before the first line. */
    public String heading() {
        return syntax == Syntax.CSV
                ? Field.of(this).map(field -> field.label).collect(Collectors.joining(",", "", "\n"))
                : "";
    }
}
