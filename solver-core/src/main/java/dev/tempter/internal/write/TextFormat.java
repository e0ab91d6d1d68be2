package dev.tempter.internal.write;

import dev.tempter.Verdict;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The judge's output, and its like for the other questions. */
record TextFormat(Style style) implements Format {
    @Override
    public void line(LineBuffer out, @Nullable Answer answer, Details details) {
        if (style.question() == Question.WALKS) {
            // In a list, a line's place does not tell its case.
            out.putNumber(details.caseNumber).put(':');
        }
        if (answer == null) {
            out.put("ERROR");
        } else if (details.blankSteps >= 0) {
            details.putMoves(out);
        } else {
            answer(out, answer, details);
        }
        out.put('\n');
    }

    private void answer(LineBuffer out, Answer answer, Details details) {
        if (answer instanceof Answer.Decision && answer.verdict() != Verdict.UNKNOWN) {
            out.putVerdict(answer.verdict() == Verdict.YES);
        } else if (answer instanceof Answer.InWord word) {
            inWord(out, word.value());
        } else {
            value(out, answer);
        }
        if (style.walks() && hasWalk(answer) && details.steps() > 0) {
            details.putMoves(out.put(' '));
        }
    }

    private void inWord(LineBuffer out, long value) {
        if (style.question() == Question.COUNT || style.question() == Question.COUNT_TOTAL) {
            out.putNumber(value);
        } else if (value == 0) {
            out.put('-');
        } else {
            out.putLengths(style.question() == Question.LONGEST ? Long.highestOneBit(value) : value, ' ');
        }
    }

    private void value(LineBuffer out, Answer answer) {
        if (answer.verdict() == Verdict.UNKNOWN) {
            out.put(Verdict.UNKNOWN.name());
            if (answer instanceof Answer.Longest longest && longest.found() >= 0) {
                out.put(' ').putNumber(longest.found()).put("..").putNumber(longest.bound());
            }
        } else if (answer instanceof Answer.Counts counts && style.question() != Question.COUNT_BY_LENGTH) {
            out.put(counts.total().toString());
        } else if (answer.verdict() == Verdict.NO) {
            out.put('-');
        } else if (answer instanceof Answer.AllLengths lengths) {
            lengths(out, lengths, ' ');
        } else if (answer instanceof Answer.Longest longest) {
            out.putNumber(longest.found());
        } else if (answer instanceof Answer.Counts counts) {
            out.put(counts(counts, "", " "));
        }
    }

    static boolean hasWalk(Answer answer) {
        return answer instanceof Answer.Longest longest ? longest.found() >= 0 : answer.verdict() == Verdict.YES;
    }

    static void lengths(LineBuffer out, Answer.AllLengths answer, char separator) {
        int[] lengths = answer.known().toArray();
        for (int i = 0; i < lengths.length; i++) {
            (i == 0 ? out : out.put(separator)).putNumber(lengths[i]);
        }
    }

    static String counts(Answer.Counts answer, String quote, String separator) {
        StringJoiner pairs = new StringJoiner(separator);
        answer.byLength().forEach((length, count) -> pairs.add(quote + length + quote + ":" + quote + count + quote));
        return pairs.toString();
    }
}
