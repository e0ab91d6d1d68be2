package dev.tempter.spark.batch;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.work.Unsplit;
import dev.tempter.spark.input.CountedRange;
import dev.tempter.spark.input.InputFiles;
import dev.tempter.spark.input.RangeReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.agrona.CloseHelper;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.collections.IntArrayList;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import scala.Tuple2;

/** Distributes the cases of a range among the tasks. For each block in turn, it gives the shares with the numbers of their tasks. */
final class CaseDistributor extends Unsplit<List<Tuple2<Integer, Share>>> {
    private final CountedRange range;

    private final int tasks;
    private final RangeReader reader;
    private long cases;

    CaseDistributor(InputFiles inputFiles, CountedRange range, int tasks) throws IOException {
        this.range = range;

        this.tasks = tasks;
        reader = inputFiles.open(range);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) context -> CloseHelper.close(reader));
    }

    @Override
    public boolean tryAdvance(Consumer<? super List<Tuple2<Integer, Share>>> action) {
        try {
            if (reader.advance()) {
                action.accept(distribute(reader.cases()));
                return true;
            }
            reader.close();
            if (cases != range.cases()) {
                throw new IOException(range.file() + ": the file changed while it was being read");
            }
            return false;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private List<Tuple2<Integer, Share>> distribute(CaseList list) {
        CaseBlock block = new CaseBlock(range.number(), range.file(), reader.firstCase(), list.size());
        Int2ObjectHashMap<IntArrayList> byTask = new Int2ObjectHashMap<>();
        for (int index = 0; index < list.size(); index++) {
            byTask.computeIfAbsent(block.taskOf(index, tasks), task -> new IntArrayList())
                    .addInt(index);
        }
        cases += list.size();
        List<Tuple2<Integer, Share>> shares = new ArrayList<>();
        byTask.forEach((task, indices) -> shares.add(new Tuple2<>(task, Share.of(block, list, indices.toIntArray()))));
        return shares;
    }
}
