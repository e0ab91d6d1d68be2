package dev.tempter.internal.count;

import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.work.Stage;
import java.util.List;

/** What is left of a maze once it is cut down to the cells that the walks to be counted can use. */
sealed interface Reduced {
    /** There is no such walk. */
    record Refuted(Stage stage) implements Reduced {}

    /** Only the shortest walks are wanted. */
    record Shortest(WideBoard board) implements Reduced {}

    /**
     * A chain of blocks, in order from the start.
     *
     * @param corridorSteps the steps that every walk takes outside them
     */
    record Chained(WideBoard board, List<Part> parts, int corridorSteps) implements Reduced {}

    /** A block, and the window of its lengths that can be part of a wanted one. */
    record Part(WideBoard board, int least, int most) {}
}
