package dev.tempter.internal.write;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.work.Answer;
import org.jspecify.annotations.Nullable;

/** Writes one line for each case. It belongs to an {@link AnswerWriter}, which fills in afresh what goes with each answer. */
abstract class Format {
    final Style style;

    /** The walk of the latest case that was not sifted. */
    final Walk walk;

    // The case: its input, the list that holds it, and its place there.
    String file = "";
    CaseList cases = new CaseList();
    int index;

    long nodes;
    long nanos;

    /** Why the answer is unknown, if it is. */
    @Nullable
    Reason stop;

    /** The steps of a listed walk, whose moves are filled in later; or -1. */
    int blankSteps = -1;

    /** Where the room for those moves begins. */
    int firstMove;

    Format(Style style, Walk walk) {
        this.style = style;
        this.walk = walk;
    }

    /** Writes the line of an answer, or for null that of a faulty case. */
    abstract void line(LineBuffer out, @Nullable Answer answer, long caseNumber);

    /** Writes in bulk the lines of as many sifted cases as it can, from an index on; returns the index after them. */
    abstract int siftedLines(LineBuffer out, CaseList list, int from, int to, long firstNumber);

    final int steps() {
        if (blankSteps >= 0) {
            return blankSteps;
        }
        return cases.isSifted(index) ? cases.findings().longest(index) : walk.steps();
    }

    final LineBuffer putMoves(LineBuffer out) {
        int first = out.skip(steps());
        if (blankSteps >= 0) {
            firstMove = first;
        } else if (cases.isSifted(index)) {
            cases.findings().copyMoves(index, out.array(), first);
        } else {
            walk.copyMoves(cases.columns(index), out.array(), first);
        }
        return out;
    }
}
