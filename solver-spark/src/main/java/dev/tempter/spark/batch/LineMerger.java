package dev.tempter.spark.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.internal.write.LineBuffer;
import java.util.Iterator;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Merges shares, sorted by block, into each block's lines in input order, less the last line end. */
final class LineMerger implements Iterator<String> {
    private final Iterator<Tuple2<CaseBlock, AnsweredShare>> shares;
    private final int tasks;
    private final LongAccumulator unknown;

    LineMerger(Iterator<Tuple2<CaseBlock, AnsweredShare>> shares, int tasks, LongAccumulator unknown) {
        this.shares = shares;
        this.tasks = tasks;
        this.unknown = unknown;
    }

    @Override
    public boolean hasNext() {
        return shares.hasNext();
    }

    @Override
    public String next() {
        byte[][] lines = new byte[tasks][];
        CaseBlock block = take(lines);
        // A block has a share for each task, or for each case if those are fewer.
        for (int taken = 1; taken < Math.min(tasks, block.cases()); taken++) {
            take(lines);
        }
        int[] read = new int[tasks];
        LineBuffer text = new LineBuffer();
        for (int index = 0; index < block.cases(); index++) {
            int task = block.taskOf(index, tasks);
            byte next;
            do {
                next = lines[task][read[task]++];
                text.put((char) next);
            } while (next != '\n');
        }
        return new String(text.array(), 0, text.length() - 1, UTF_8);
    }

    private CaseBlock take(byte[][] lines) {
        AnsweredShare answers = shares.next()._2();
        lines[answers.lines().task()] = answers.lines().bytes();
        unknown.add(answers.unknown());
        return answers.lines().block();
    }
}
