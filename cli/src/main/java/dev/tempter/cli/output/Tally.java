package dev.tempter.cli.output;

import dev.tempter.internal.read.Fault;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.ResumePoint;

/**
 * What a destination holds so far.
 *
 * @param input how many of its inputs are behind it
 * @param resumePoint how far the next one has been answered
 * @param lines the cases that have a line, over all inputs
 * @param gaps how many inputs stopped at a fault and were left behind
 */
record Tally(int input, ResumePoint resumePoint, long lines, long unknown, long faults, int gaps) {
    static final Tally EMPTY = new Tally(0, ResumePoint.START, 0, 0, 0, 0);

    /** A faulty case that ends a reading is met again by a resumed run, so it is not counted here. */
    Tally after(Delivery delivery) {
        long answered = delivery.resumePoint().answered();
        long skipped = 0;
        for (Fault fault : delivery.faults()) {
            skipped += fault.caseNumber() <= answered ? 1 : 0;
        }
        return new Tally(
                input,
                delivery.resumePoint(),
                lines + answered - Math.max(resumePoint.answered(), delivery.answeredBefore()),
                unknown + delivery.unknown(),
                faults + skipped,
                gaps);
    }

    Tally nextInput(boolean whole) {
        return new Tally(input + 1, ResumePoint.START, lines, unknown, faults, gaps + (whole ? 0 : 1));
    }
}
