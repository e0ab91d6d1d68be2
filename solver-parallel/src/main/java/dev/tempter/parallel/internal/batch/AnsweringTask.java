package dev.tempter.parallel.internal.batch;

import java.util.function.UnaryOperator;

/** The task of all questions but {@code walks}: a line for each case. As a lambda, the JIT would compile its large path twice. */
final class AnsweringTask implements ChunkTask {
    private static final int SIFTED_PER_NODE = 8;

    @Override
    public long handle(Worker worker) {
        int first = worker.index();
        int next = worker.writer.writeSifted(worker.cases(), first, worker.end(), worker.caseNumber(), worker.output());
        worker.moveTo(next);
        return next == first ? worker.answer(UnaryOperator.identity()) : 1L + (next - first) / SIFTED_PER_NODE;
    }
}
