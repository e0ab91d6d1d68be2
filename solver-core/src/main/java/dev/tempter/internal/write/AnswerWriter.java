package dev.tempter.internal.write;

import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Stage;
import org.jspecify.annotations.Nullable;

/** Answers cases and writes their lines: the work of one thread of a batch, on one machine or on a cluster. */
public final class AnswerWriter {
    /** The most lines that are written in one go. */
    private static final int MAX_RUN = 2048;

    private final Policy policy;
    private final Style style;
    private final Format format;

    public AnswerWriter(Policy policy, Style style) {
        this.policy = policy;
        this.style = style;
        format = style.syntax() == Style.Syntax.TEXT
                ? new TextFormat(style, policy.walk())
                : new RecordFormat(style, policy.walk());
    }

    /** Names the input of the cases that come next. */
    public void turnTo(String file) {
        format.file = file;
    }

    /** Decides in bulk what it can of some cases, which {@link #writeSifted} then writes. */
    public void sift(CaseList cases, int from, int to) {
        if (!style.times()) {
            policy.sift(style.question(), cases, from, to, style.walks());
        }
    }

    /** Writes the lines of some sifted cases from an index on, perhaps of none; returns the index after them. */
    public int writeSifted(CaseList cases, int from, int to, long firstNumber, LineBuffer out) {
        return format.siftedLines(out, cases, from, Math.min(to, from + MAX_RUN), firstNumber);
    }

    /** The nodes of the latest answer. */
    public long nodes() {
        return format.nodes;
    }

    /** Answers a case, or gives null for a faulty one. The line is written apart, since a long case may change where it must go. */
    public @Nullable Answer answer(CaseList cases, int index) {
        long begun = style.times() ? System.nanoTime() : 0;
        Answer answer = cases.isSkipped(index) ? null : policy.answer(style.question(), cases, index, style.walks());
        boolean isUnknown = answer != null && answer.verdict() == Verdict.UNKNOWN;
        describe(cases, index, isUnknown ? policy.meter().stop() : null, -1);
        format.nodes =
                answer == null || cases.isSifted(index) ? 0 : policy.meter().nodes();
        format.nanos = style.times() ? System.nanoTime() - begun : 0;
        return answer;
    }

    /** Writes the line of the latest answer, or for null that of a faulty case. */
    public void write(@Nullable Answer answer, long caseNumber, LineBuffer out) {
        format.line(out, answer, caseNumber);
    }

    /** Writes the line of a case's listed walks, with room for the moves; returns where that begins. */
    public int writeBlankWalk(CaseList cases, int index, long caseNumber, LineBuffer out) {
        describe(cases, index, null, cases.steps(index));
        write(Answer.Decision.of(true, Stage.SEARCH), caseNumber, out);
        return format.firstMove;
    }

    /** Writes the line that ends a list at a limit, or for null that of a faulty case. */
    public void writeListEnd(CaseList cases, int index, @Nullable Reason stop, long caseNumber, LineBuffer out) {
        describe(cases, index, stop, -1);
        write(stop == null ? null : Answer.Decision.UNKNOWN, caseNumber, out);
    }

    private void describe(CaseList cases, int index, @Nullable Reason stop, int blankSteps) {
        format.cases = cases;
        format.index = index;
        format.stop = stop;
        format.blankSteps = blankSteps;
    }
}
