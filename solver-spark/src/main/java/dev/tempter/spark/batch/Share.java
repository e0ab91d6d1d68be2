package dev.tempter.spark.batch;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Labels;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * One task's share of a block's cases. Shuffling these rather than single cases keeps Spark's cost for a record off the easy ones.
 *
 * @param indices of the cases in the block
 * @param headers as a {@link CaseList} stores them, and {@code opens} likewise; they say all of a word puzzle
 * @param wide the mazes of the other cases
 * @param labels all the parts of each, if the cases came as records
 */
@SuppressWarnings("ArrayRecordComponent") // Written once and read once.
record Share(CaseBlock block, int[] indices, long[] headers, long[] opens, List<Maze> wide, List<String> labels)
        implements Serializable {
    static Share of(CaseBlock block, CaseList cases, int[] indices) {
        Share share = new Share(
                block,
                indices,
                new long[indices.length],
                new long[indices.length],
                new ArrayList<>(),
                new ArrayList<>());
        for (int place = 0; place < indices.length; place++) {
            int index = indices[place];
            share.headers[place] = cases.storedHeaders()[index];
            share.opens[place] = cases.storedOpens()[index];
            if (!cases.isWord(index)) {
                share.wide.add(cases.maze(index));
            }
            for (int part = 0; part < Labels.PARTS && !cases.labels().isEmpty(); part++) {
                share.labels.add(cases.labels().text(index, part));
            }
        }
        return share;
    }

    /** Replaces the content of the list. */
    void copyTo(CaseList cases) {
        cases.clear();
        Iterator<Maze> mazes = wide.iterator();
        for (int place = 0; place < indices.length; place++) {
            if (PackedPuzzle.rows(headers[place]) > 0) {
                cases.add(opens[place], headers[place]);
            } else {
                cases.add(mazes.next(), PackedPuzzle.steps(headers[place]));
            }
        }
        labels.forEach(cases.labels()::add);
    }
}
