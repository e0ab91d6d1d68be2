package dev.tempter.internal.search;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;

/** The threads behind a solver. The parallel module implements this; the core has only the calling thread. */
public interface Workers extends ParallelFor {
    Workers ALONE = new Workers() {
        @Override
        public int size() {
            return 1;
        }

        @Override
        public void forEach(int count, Meter meter, Task task) {
            for (int index = 0; index < count; index++) {
                task.run(index, meter);
            }
        }

        @Override
        public Verdict split(SearchJob job, int depth, Meter meter, Walk walk) {
            return job.search(Prefixes.WHOLE, meter, walk);
        }
    };

    /**
     * Searches below all prefixes of {@code depth} moves in parallel, until one leads to a walk or all are refuted.
     *
     * <p>The job is begun once, on this thread and with this meter.
     *
     * @param depth 0 to have it chosen from the threads and the maze
     */
    Verdict split(SearchJob job, int depth, Meter meter, Walk walk);
}
