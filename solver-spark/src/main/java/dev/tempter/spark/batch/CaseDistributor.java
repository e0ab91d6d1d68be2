package dev.tempter.spark.batch;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.spark.input.CountedRange;
import dev.tempter.spark.input.InputFiles;
import dev.tempter.spark.input.RangeReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** Distributes the cases of a range among the tasks, reading only one block ahead. */
final class CaseDistributor implements Iterator<Share> {
    private final CountedRange range;
    private final int rangeIndex;
    private final int tasks;
    private final Queue<Share> ready = new ArrayDeque<>();
    private @Nullable RangeReader reader;
    private long cases;

    CaseDistributor(InputFiles inputFiles, CountedRange range, int rangeIndex, int tasks) throws IOException {
        this.range = range;
        this.rangeIndex = rangeIndex;
        this.tasks = tasks;
        reader = inputFiles.open(range);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) context -> close());
    }

    @Override
    public boolean hasNext() {
        while (ready.isEmpty() && reader != null) {
            try {
                readBlock(reader);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return !ready.isEmpty();
    }

    @Override
    public Share next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return ready.remove();
    }

    private void readBlock(RangeReader from) throws IOException {
        if (from.advance()) {
            distribute(
                    new CaseBlock(
                            rangeIndex,
                            range.file(),
                            from.firstCase(),
                            from.cases().size()),
                    from.cases());
            return;
        }
        close();
        if (cases != range.cases()) {
            throw new IOException(range.file() + ": the file changed while it was being read");
        }
    }

    private void distribute(CaseBlock block, CaseList list) {
        PackedCases[] shares = new PackedCases[tasks];
        for (int index = 0; index < block.cases(); index++) {
            int task = block.taskOf(index, tasks);
            if (shares[task] == null) {
                shares[task] = new PackedCases();
            }
            shares[task].add(list, index);
        }
        for (int task = 0; task < tasks; task++) {
            if (shares[task] != null) {
                ready.add(new Share(block, task, shares[task].toArray()));
            }
        }
        cases += block.cases();
    }

    private void close() {
        try {
            if (reader != null) {
                reader.close();
                reader = null;
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
