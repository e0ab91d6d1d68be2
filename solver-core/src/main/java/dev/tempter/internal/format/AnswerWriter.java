package dev.tempter.internal.format;

import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.PackedPuzzle;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.question.Answer;
import dev.tempter.internal.question.Question;
import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.work.Outcome;
import org.jspecify.annotations.Nullable;

/** Answers cases and writes their lines: the work of one thread of a batch, on one machine or on a cluster. */
public final class AnswerWriter {
    private final Policy policy;
    private final Style style;
    private final Format.Details details;

    public AnswerWriter(Policy policy, Style style) {
        this.policy = policy;
        this.style = style;
        this.details = new Format.Details(policy.walk());
    }

    /** Answers a sound case. The line is written apart, since a long case may change where it must go. */
    public Answer answer(CaseList cases, int index) {
        long begun = style.times() ? System.nanoTime() : 0;
        long header = cases.header(index);
        Answer answer;
        if (style.question() == Question.SOLVE && cases.isWord(index)) {
            details.columns = PackedPuzzle.columns(header);
            answer = policy.solve(cases.open(index), header, style.walks());
        } else {
            Maze maze = cases.maze(index);
            details.columns = maze.columns();
            answer = policy.answer(style.question(), maze, PackedPuzzle.steps(header), style.walks());
        }
        details.nodes = policy.meter().nodes();
        details.stop = answer.outcome() == Outcome.ABORTED ? policy.meter().stop() : null;
        details.nanos = style.times() ? System.nanoTime() - begun : 0;
        return answer;
    }

    /** Writes the line of the latest answer, or for null that of a faulty case. */
    public void write(@Nullable Answer answer, long caseNumber, Format format, LineBuffer out) {
        details.caseNumber = caseNumber;
        if (answer == null) {
            format.error(out, details);
        } else {
            format.answer(out, answer, details);
        }
    }
}
