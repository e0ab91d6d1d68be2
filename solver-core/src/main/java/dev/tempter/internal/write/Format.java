package dev.tempter.internal.write;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Label;
import dev.tempter.internal.work.Answer;
import org.jspecify.annotations.Nullable;

/** Writes one line for each case. Immutable, so all workers share one. */
public interface Format {
    /** What goes with an answer. A writer has one, and fills it in afresh for each case. */
    final class Details {
        final Walk walk;
        long caseNumber;

        /** The width of the maze, which turns the cells of a walk into moves. */
        int columns;

        long nodes;
        long nanos;

        @Nullable
        Label label;

        /** The list and the place of a case whose walk came from sifting, and is not in {@link #walk}. */
        @Nullable
        CaseList sifted;

        int index;

        /** Why the answer is unknown, if it is. */
        @Nullable
        Reason stop;

        Details(Walk walk) {
            this.walk = walk;
        }

        int steps() {
            return sifted != null ? sifted.steps(index) : walk.steps();
        }

        LineBuffer putMoves(LineBuffer out) {
            if (sifted == null) {
                return out.putMoves(walk, columns);
            }
            int at = out.skip(steps());
            sifted.writeMoves(index, out.array(), at);
            return out;
        }
    }

    void answer(LineBuffer out, Answer answer, Details details);

    /** The line of a faulty case that was skipped. */
    void error(LineBuffer out, Details details);

    /** The line of a listed walk, with room for its moves; returns where that begins. */
    int blankWalk(LineBuffer out, int steps, Details details);
}
