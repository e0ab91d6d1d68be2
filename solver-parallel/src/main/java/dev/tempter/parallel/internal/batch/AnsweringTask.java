package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.write.Format;
import java.util.function.UnaryOperator;

/** The task of all questions but {@code walks}: a line for each case. As a lambda, the JIT would compile its large path twice. */
final class AnsweringTask implements ChunkTask {
    private static final int SIFTED_PER_NODE = 8;

    @Override
    public long handle(Worker worker) {
        int first = worker.index();
        if (!worker.cases().isSifted(first)) {
            return worker.answer(UnaryOperator.identity());
        }
        Format format = worker.run().format;
        worker.moveTo(worker.writer.writeSifted(
                worker.cases(), first, worker.end(), worker.caseNumber(), format, worker.output()));
        return 1L + (worker.index() - first) / SIFTED_PER_NODE;
    }
}
