package dev.tempter.internal.write;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Findings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
import org.jspecify.annotations.Nullable;

/** The judge's output, and its like for the other questions. */
final class TextFormat extends Format {
    TextFormat(Style style, Walk walk) {
        super(style, walk);
    }

    @Override
    void line(LineBuffer out, @Nullable Answer answer, long caseNumber) {
        if (style.question() == Question.WALKS) {
            // In a list, a line's place does not tell its case.
            out.putNumber(caseNumber).put(':');
        }
        if (answer == null) {
            out.put("ERROR");
        } else if (blankSteps >= 0) {
            putMoves(out);
        } else {
            value(out, answer);
            if (style.walks() && Values.hasWalk(answer) && steps() > 0) {
                putMoves(out.put(' '));
            }
        }
        out.put('\n');
    }

    /** Straight from what the lanes found, which is a tenth quicker than by way of an answer. */
    @Override
    int siftedLines(LineBuffer out, CaseList list, int from, int to, long firstNumber) {
        cases = list;
        byte[] siftings = list.siftings();
        Question question = style.question();
        if (question == Question.SOLVE && !style.walks()) {
            return out.putVerdicts(siftings, from, to);
        }
        for (index = from; index < to && Sifting.isDecided(siftings[index]); index++) {
            if (Sifting.yesBit(siftings[index]) != 0) {
                siftedValue(out);
            } else if (question == Question.SOLVE) {
                out.put('N').put('O');
            } else {
                out.put(question == Question.COUNT ? '0' : '-');
            }
            out.put('\n');
        }
        return index;
    }

    private void siftedValue(LineBuffer out) {
        Findings findings = cases.findings();
        if (style.question() == Question.SOLVE) {
            out.put("YES");
        } else if (style.question() == Question.LONGEST) {
            out.putNumber(findings.longest(index));
        } else if (cases.isWord(index)) {
            out.putLengths(findings.bits(index), ' ');
        } else {
            Values.putLengths(out, findings.lengths(index), ' ');
        }
        if (style.walks()) {
            putMoves(out.put(' '));
        }
    }

    private void value(LineBuffer out, Answer answer) {
        Question question = style.question();
        if (answer instanceof Answer.Decision || answer.verdict() == Verdict.UNKNOWN) {
            out.put(answer.verdict().name());
            if (question == Question.LONGEST && answer instanceof Answer.AllLengths longest && longest.found() >= 0) {
                out.put(' ').putNumber(longest.found()).put("..").putNumber(longest.bound());
            }
        } else if (question == Question.COUNT || question == Question.COUNT_TOTAL) {
            Values.putTotal(out, answer);
        } else if (answer.verdict() == Verdict.NO) {
            out.put('-');
        } else if (question == Question.LONGEST) {
            out.putNumber(Values.longest(answer));
        } else if (question == Question.LENGTHS) {
            Values.putLengths(out, answer, ' ');
        } else {
            out.put(Values.counts(answer, "", " "));
        }
    }
}
