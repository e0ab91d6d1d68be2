package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.Verdict;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.internal.write.AnswerWriter;
import java.util.function.UnaryOperator;

/** The usual task: a line for each case. */
final class Answering implements ChunkTask {
    static final Answering TASK = new Answering();

    /** What a case costs that meets the policy, even if it takes no node. */
    private static final int NODES_PER_CASE = 8;

    private static final int SIFTED_PER_NODE = 8;

    private Answering() {}

    @Override
    public void prepare(Worker worker) {
        worker.writer().sift(worker.cases(), worker.index(), worker.end());
    }

    @Override
    public long handle(Worker worker) {
        AnswerWriter writer = worker.writer();
        CaseList cases = worker.cases();
        int index = worker.index();
        if (cases.isSifted(index)) {
            worker.moveTo(writer.writeSifted(
                    cases, index, worker.end(), worker.caseNumber(), worker.format(), worker.output()));
            return 1L + (worker.index() - index) / SIFTED_PER_NODE;
        }
        return answer(worker, UnaryOperator.identity());
    }

    static long answer(Worker worker, UnaryOperator<Answer> ifUnknown) {
        AnswerWriter writer = worker.writer();
        int index = worker.index();
        Stopwatch.turnTo(Stopwatch.POLICY);
        Answer answer = writer.answer(worker.cases(), index);
        Stopwatch.turnTo(Stopwatch.WRITING);
        if (answer != null && answer.verdict() == Verdict.UNKNOWN) {
            answer = ifUnknown.apply(answer);
        }
        if (answer == null
                || answer.verdict() != Verdict.UNKNOWN
                || worker.noteUnknown(answer, requireNonNull(worker.meter().stop()))) {
            writer.write(answer, worker.caseNumber(), worker.format(), worker.output());
            worker.moveTo(index + 1);
        }
        return NODES_PER_CASE + writer.nodes();
    }
}
