package dev.tempter.spark.batch;

import dev.tempter.Verdict;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.PackedPuzzle;
import dev.tempter.internal.format.Format;
import dev.tempter.internal.format.LineBuffer;
import dev.tempter.internal.format.Style;
import dev.tempter.internal.policy.Answer;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.policy.Settings;
import dev.tempter.internal.search.Workers;
import java.util.Arrays;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;

/** AnsweredShare the shares of one task, on its one thread: Spark runs a task on each core. */
final class ShareSolver {
    private final TaskContext context = TaskContext.get();
    private final Policy policy;
    private final Style style;
    private final LineBuffer lines = new LineBuffer();

    ShareSolver(Settings settings, Style style) {
        this.policy = new Policy(
                settings.withLimits(settings.limits().withCancellation(context::isInterrupted)), Workers.ALONE);
        this.style = style;
    }

    /** The lines for a share of cases. */
    AnsweredShare answer(Share cases) {
        Answering answering = new Answering(cases.block());
        lines.clear();
        PackedCases.unpack(cases.bytes(), answering);
        byte[] text = Arrays.copyOf(lines.array(), lines.length());
        return new AnsweredShare(new Share(cases.block(), cases.task(), text), answering.unknown);
    }

    private final class Answering implements PackedCases.Visitor {
        private final CaseBlock block;
        private final Format format;
        private int unknown;

        Answering(CaseBlock block) {
            this.block = block;
            this.format = style.formatFor(block.file());
        }

        @Override
        public void word(int index, long open, long header) {
            long begun = clock();
            write(
                    index,
                    policy.answer(style.question(), open, header, style.walks()),
                    PackedPuzzle.columns(header),
                    begun);
        }

        @Override
        public void wide(int index, Maze maze, int steps) {
            long begun = clock();
            write(index, policy.answer(style.question(), maze, steps, style.walks()), maze.columns(), begun);
        }

        private void write(int index, Answer answer, int columns, long begun) {
            if (answer.verdict() == Verdict.UNKNOWN) {
                // A task that is being killed must fail, rather than pass off its cases as unknown.
                if (context.isInterrupted()) {
                    throw new TaskKilledException();
                }
                unknown++;
            }
            format.answer(
                    lines,
                    block.firstCase() + index,
                    answer,
                    columns,
                    policy.meter().nodes(),
                    clock() - begun);
        }

        private long clock() {
            return style.times() ? System.nanoTime() : 0;
        }
    }
}
