package dev.tempter.internal.write;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.work.Answer;
import org.jspecify.annotations.Nullable;

/** Writes one line for each case. Immutable, so all workers share one. */
public interface Format {
    /** What goes with an answer. A writer has one, and fills it in afresh for each case. */
    final class Details {
        /** The walk of the latest case that was not sifted. */
        final Walk walk;

        long caseNumber;

        long nodes;
        long nanos;

        // The case, and the list that holds it.
        CaseList cases = new CaseList();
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

        void turnTo(CaseList list, int place, @Nullable Reason reason) {
            cases = list;
            index = place;
            stop = reason;
        }

        int steps() {
            if (blankSteps >= 0) {
                return blankSteps;
            }
            return cases.isSifted(index) ? cases.findings().longest(index) : walk.steps();
        }

        LineBuffer putMoves(LineBuffer out) {
            if (blankSteps >= 0) {
                firstMove = out.skip(blankSteps);
            } else if (cases.isSifted(index)) {
                int at = out.skip(steps());
                cases.findings().copyMoves(index, out.array(), at);
            } else {
                out.putMoves(walk, cases.columns(index));
            }
            return out;
        }
    }

    /** Writes the line of an answer, or for null that of a faulty case. */
    void line(LineBuffer out, @Nullable Answer answer, Details details);
}
