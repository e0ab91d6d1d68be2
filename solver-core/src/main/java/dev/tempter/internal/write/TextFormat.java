package dev.tempter.internal.write;

import dev.tempter.Verdict;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Findings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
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
            value(out, answer);
            if (style.walks() && Values.hasWalk(answer) && details.steps() > 0) {
                details.putMoves(out.put(' '));
            }
        }
        out.put('\n');
    }

    /** The lines of the cases from an index on, straight from what the lanes found; returns the index after them. */
    int siftedLines(LineBuffer out, CaseList cases, int from, int to) {
        byte[] siftings = cases.siftings();
        Question question = style.question();
        if (question == Question.SOLVE && !style.walks()) {
            return out.putVerdicts(siftings, from, to);
        }
        int index = from;
        for (; index < to && Sifting.isDecided(siftings[index]); index++) {
            if (Sifting.yesBit(siftings[index]) != 0) {
                siftedValue(out, cases, index);
            } else if (question == Question.SOLVE) {
                out.put('N').put('O');
            } else {
                out.put(question == Question.COUNT ? '0' : '-');
            }
            out.put('\n');
        }
        return index;
    }

    private void siftedValue(LineBuffer out, CaseList cases, int index) {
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
            int at = out.put(' ').skip(findings.longest(index));
            findings.copyMoves(index, out.array(), at);
        }
    }

    private void value(LineBuffer out, Answer answer) {
        Question question = style.question();
        if (answer instanceof Answer.Decision || answer.verdict() == Verdict.UNKNOWN) {
            out.put(answer.verdict().name());
            if (answer instanceof Answer.Longest longest && longest.found() >= 0) {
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
