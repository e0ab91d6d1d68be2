package dev.tempter.internal.write;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Labels;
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

        /** Those of the list that holds the case. */
        Labels labels = new Labels();

        /** The list and the place of a case whose walk came from sifting, and is not in {@link #walk}. */
        @Nullable
        CaseList sifted;

        int index;

        /** Why the answer is unknown, if it is. */
        @Nullable
        Reason stop;

        /** The steps of a listed walk, whose moves are filled in later; or -1. */
        int blankSteps = -1;

        /** Where the room for those moves begins. */
        int firstMove;

        Details(Walk walk) {
            this.walk = walk;
        }

        int steps() {
            if (blankSteps >= 0) {
                return blankSteps;
            }
            return sifted != null ? sifted.findings().longest(index) : walk.steps();
        }

        LineBuffer putMoves(LineBuffer out) {
            if (blankSteps >= 0) {
                firstMove = out.skip(blankSteps);
            } else if (sifted != null) {
                int at = out.skip(steps());
                sifted.findings().copyMoves(index, out.array(), at);
            } else {
                out.putMoves(walk, columns);
            }
            return out;
        }
    }

    /** Writes the line of an answer, or for null that of a faulty case. */
    void line(LineBuffer out, @Nullable Answer answer, Details details);
}
