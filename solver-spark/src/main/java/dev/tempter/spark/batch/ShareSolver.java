package dev.tempter.spark.batch;

import dev.tempter.Verdict;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.write.AnswerWriter;
import dev.tempter.internal.write.LineBuffer;
import dev.tempter.internal.write.Style;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;

/** Answers the shares of one task, on its one thread: Spark runs a task on each core. */
final class ShareSolver {
    private final TaskContext context = TaskContext.get();

    private final AnswerWriter writer;
    private final CaseList cases = new CaseList();

    private final LineBuffer lines = new LineBuffer();

    ShareSolver(Settings settings, Style style) {

        writer = new AnswerWriter(new Policy(settings.withCancellation(context::isInterrupted), Workers.ALONE), style);
    }

    AnsweredShare answer(Share share) {
        share.copyTo(cases);
        writer.turnTo(share.block().file());
        lines.clear();
        writer.sift(cases, 0, cases.size());
        int unknown = 0;
        for (int index = 0; index < cases.size(); index++) {
            Answer answer = writer.answer(cases, index);
            if (answer != null && answer.verdict() == Verdict.UNKNOWN) {
                // A task that is being killed must fail, rather than pass off its cases as unknown.
                if (context.isInterrupted()) {
                    throw new TaskKilledException();
                }
                unknown++;
            }
            writer.write(answer, share.block().firstCase() + share.indices()[index], lines);
        }
        return new AnsweredShare(share.block(), share.indices(), lines.toString(), unknown);
    }
}
