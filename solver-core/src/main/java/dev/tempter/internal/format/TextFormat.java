package dev.tempter.internal.format;

import dev.tempter.Verdict;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.policy.Answer;
import dev.tempter.internal.policy.Question;
import java.util.StringJoiner;

/** The judge's output, and its like for the other questions. */
record TextFormat(Style style) implements Format {
    @Override
    public void answer(LineBuffer out, long caseNumber, Answer answer, int columns, long nodes, long nanos) {
        if (style.question() == Question.SOLVE && answer.verdict() != Verdict.UNKNOWN) {
            out.putVerdict(answer.verdict() == Verdict.YES);
        } else {
            value(out, answer);
        }
        if (style.walks() && hasWalk(style.question(), answer)) {
            walk(out.put(' '), answer.walk(), columns);
        }
        out.put('\n');
    }

    @Override
    public void error(LineBuffer out, long caseNumber) {
        out.put("ERROR\n");
    }

    private void value(LineBuffer out, Answer answer) {
        Question question = style.question();
        if (answer.verdict() == Verdict.UNKNOWN) {
            out.put("UNKNOWN");
            if (question == Question.LONGEST && answer.longest() >= 0) {
                out.put(' ').putNumber(answer.longest()).put("..").putNumber(answer.upperBound());
            }
        } else if (answer.verdict() == Verdict.NO) {
            out.put(question == Question.COUNT ? '0' : '-');
        } else if (question == Question.LENGTHS) {
            lengths(out, answer, ' ');
        } else if (question == Question.LONGEST) {
            out.putNumber(answer.longest());
        } else {
            out.put(question == Question.COUNT ? count(answer) : counts(answer, "", " "));
        }
    }

    static boolean hasWalk(Question question, Answer answer) {
        return question == Question.LONGEST ? answer.longest() >= 0 : answer.verdict() == Verdict.YES;
    }

    static void walk(LineBuffer out, Walk walk, int columns) {
        for (int step = 0; step < walk.steps(); step++) {
            out.put(walk.move(step, columns));
        }
    }

    static void lengths(LineBuffer out, Answer answer, char separator) {
        int[] lengths = answer.lengths().toArray();
        for (int i = 0; i < lengths.length; i++) {
            (i == 0 ? out : out.put(separator)).putNumber(lengths[i]);
        }
    }

    static String count(Answer answer) {
        return answer.counts().isEmpty()
                ? "0"
                : answer.counts().values().iterator().next().toString();
    }

    static String counts(Answer answer, String quote, String separator) {
        StringJoiner pairs = new StringJoiner(separator);
        answer.counts().forEach((length, count) -> pairs.add(quote + length + quote + ":" + quote + count + quote));
        return pairs.toString();
    }
}
