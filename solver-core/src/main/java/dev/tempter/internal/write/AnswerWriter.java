package dev.tempter.internal.write;

import static java.util.Objects.requireNonNull;

import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
import dev.tempter.internal.work.Stage;
import org.jspecify.annotations.Nullable;

/** Answers cases and writes their lines: the work of one thread of a batch, on one machine or on a cluster. */
public final class AnswerWriter {
    /** The most lines that are written in one go. */
    private static final int MAX_RUN = 2048;

    private final Policy policy;
    private final Style style;
    private final Format.Details details;
    private @Nullable RecordTemplates templates;

    public AnswerWriter(Policy policy, Style style) {
        this.policy = policy;
        this.style = style;
        this.details = new Format.Details(policy.walk());
    }

    /** Decides in bulk what it can of some cases, which {@link #writeSifted} then writes. */
    public void sift(CaseList cases, int from, int to) {
        if (!style.times()) {
            policy.sift(style.question(), cases, from, to, style.walks());
        }
    }

    /** Writes the lines of some of the sifted cases from an index on; returns the index after them. */
    public int writeSifted(CaseList cases, int from, int to, long firstNumber, Format format, LineBuffer out) {
        int limit = Math.min(to, from + MAX_RUN);
        return format instanceof RecordFormat records
                ? writeRecords(cases, from, limit, firstNumber, records, out)
                : ((TextFormat) format).siftedLines(out, cases, from, limit);
    }

    private int writeRecords(CaseList cases, int from, int to, long firstNumber, RecordFormat format, LineBuffer out) {
        templates = templates != null && templates.isFor(format) ? templates : new RecordTemplates(format);
        int index = templates.write(cases, from, to, firstNumber, out);
        if (index < to && cases.isSifted(index)) {
            Answer answer = requireNonNull(answer(cases, index));
            write(answer, firstNumber + index - from, format, out);
            byte sifting = cases.siftings()[index];
            if (Sifting.yesBit(sifting) == 0 || (style.question() == Question.SOLVE && !style.walks())) {
                templates.learn(sifting, answer, details);
            }
            index++;
        }
        return index;
    }

    /** The nodes of the latest answer. */
    public long nodes() {
        return details.nodes;
    }

    /** Answers a case, or gives null for a faulty one. The line is written apart, since a long case may change where it must go. */
    public @Nullable Answer answer(CaseList cases, int index) {
        details.turnTo(cases, index, null);
        if (cases.isSkipped(index)) {
            return null;
        }
        if (cases.isSifted(index)) {
            details.nodes = 0;
            return policy.answer(style.question(), cases, index, style.walks());
        }
        long begun = style.times() ? System.nanoTime() : 0;
        Answer answer = policy.answer(style.question(), cases, index, style.walks());
        details.nodes = policy.meter().nodes();
        details.stop = answer.verdict() == Verdict.UNKNOWN ? policy.meter().stop() : null;
        details.nanos = style.times() ? System.nanoTime() - begun : 0;
        return answer;
    }

    /** Writes the line of the latest answer, or for null that of a faulty case. */
    public void write(@Nullable Answer answer, long caseNumber, Format format, LineBuffer out) {
        details.caseNumber = caseNumber;
        format.line(out, answer, details);
    }

    /** Writes the line of a case's listed walks, with room for the moves; returns where that begins. */
    public int writeBlankWalk(CaseList cases, int index, int steps, long caseNumber, Format format, LineBuffer out) {
        details.turnTo(cases, index, null);
        details.blankSteps = steps;
        write(Answer.Decision.of(true, Stage.SEARCH), caseNumber, format, out);
        details.blankSteps = -1;
        return details.firstMove;
    }

    /** Writes the line that ends a list at a limit, or for null that of a faulty case. */
    public void writeListEnd(
            CaseList cases, int index, @Nullable Reason stop, long caseNumber, Format format, LineBuffer out) {
        details.turnTo(cases, index, stop);
        write(stop == null ? null : Answer.Decision.UNKNOWN, caseNumber, format, out);
    }
}
