package dev.tempter.cli.output;

import dev.tempter.internal.read.Fault;
import dev.tempter.internal.read.Phase;
import dev.tempter.internal.read.Position;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.ResumePoint;
import java.util.Map;
import java.util.Properties;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;

/** What a result holds so far. It is all that a later run needs to go on, and so is the body of a checkpoint. */
final class Tally {
    long outputBytes;
    long undecidedBytes;

    /** How many of the result's inputs are behind it. */
    long input;

    /** How far the next one has been answered. */
    ResumePoint reached = ResumePoint.START;

    /** The cases that have their lines, over all inputs. */
    long lines;

    long unknown;
    long faults;

    /** How many inputs stopped at a fault and were left behind. */
    long gaps;

    /** The walks so far of a case that has more. They count only once it is whole, as a run can be resumed only there. */
    private long midCaseBytes;

    /** Whether an input has had more than blank lines and comments. */
    private boolean sawText;

    Tally() {}

    /** Throws {@link IllegalArgumentException} if a field is missing or malformed. */
    Tally(Properties checkpoint) {
        ToLongFunction<String> number = key -> Long.parseUnsignedLong(checkpoint.getProperty(key));
        outputBytes = number.applyAsLong("outputBytes");
        undecidedBytes = number.applyAsLong("undecidedBytes");
        input = number.applyAsLong("input");
        lines = number.applyAsLong("lines");
        unknown = number.applyAsLong("unknown");
        faults = number.applyAsLong("faults");
        gaps = number.applyAsLong("gaps");
        Position position = new Position(
                number.applyAsLong("offset"),
                number.applyAsLong("line"),
                number.applyAsLong("cases"),
                Phase.valueOf(checkpoint.getProperty("phase", "")),
                number.applyAsLong("countLine"),
                number.applyAsLong("countFrom"),
                number.applyAsLong("count"));
        reached = new ResumePoint(position, number.applyAsLong("answered"));
    }

    Properties fields() {
        Position at = reached.position();
        Properties fields = new Properties();
        BiConsumer<String, Object> put = (key, value) -> fields.setProperty(key, value.toString());
        Map.of("outputBytes", outputBytes, "undecidedBytes", undecidedBytes).forEach(put);
        Map.of("input", input, "answered", reached.answered()).forEach(put);
        Map.of("offset", at.offset(), "line", at.line(), "cases", at.cases(), "phase", at.phase())
                .forEach(put);
        Map.of("countLine", at.countLine(), "countFrom", at.countFrom(), "count", at.count())
                .forEach(put);
        Map.of("lines", lines, "unknown", unknown, "faults", faults, "gaps", gaps)
                .forEach(put);
        return fields;
    }

    /** A faulty case that ends a reading is met again by a resumed run, so it is not counted here. */
    void add(Delivery delivery) {
        sawText |= delivery.resumePoint().position().phase() != Phase.OPENING;
        midCaseBytes += delivery.length();
        if (!delivery.midCase()) {
            long answered = delivery.resumePoint().answered();
            for (Fault fault : delivery.faults()) {
                faults += fault.caseNumber() <= answered ? 1 : 0;
            }
            lines += answered - Math.max(reached.answered(), delivery.answeredBefore());
            unknown += delivery.unknown();
            reached = delivery.resumePoint();
            outputBytes += midCaseBytes;
            midCaseBytes = 0;
        }
    }

    /** Whether the inputs were empty, as when their source has failed. Such a run must erase nothing. */
    boolean isBlank() {
        return lines == 0 && !sawText;
    }

    /** An input is over, with or without a line for every case. */
    void endInput(boolean whole) {
        input++;
        gaps += whole ? 0 : 1;
        reached = ResumePoint.START;
    }
}
