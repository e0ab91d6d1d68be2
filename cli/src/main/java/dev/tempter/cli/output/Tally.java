package dev.tempter.cli.output;

import dev.tempter.internal.read.Fault;
import dev.tempter.internal.read.Phase;
import dev.tempter.internal.read.Position;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.ResumePoint;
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

    void storeIn(Properties checkpoint) {
        BiConsumer<String, Object> put = (key, value) -> checkpoint.setProperty(key, value.toString());
        Position position = reached.position();
        put.accept("outputBytes", outputBytes);
        put.accept("undecidedBytes", undecidedBytes);
        put.accept("input", input);
        put.accept("lines", lines);
        put.accept("unknown", unknown);
        put.accept("faults", faults);
        put.accept("gaps", gaps);
        put.accept("offset", position.offset());
        put.accept("line", position.line());
        put.accept("cases", position.cases());
        put.accept("phase", position.phase());
        put.accept("countLine", position.countLine());
        put.accept("countFrom", position.countFrom());
        put.accept("count", position.count());
        put.accept("answered", reached.answered());
    }

    /** A faulty case that ends a reading is met again by a resumed run, so it is not counted here. */
    void add(Delivery delivery) {
        long answered = delivery.resumePoint().answered();
        for (Fault fault : delivery.faults()) {
            faults += fault.caseNumber() <= answered ? 1 : 0;
        }
        lines += answered - Math.max(reached.answered(), delivery.answeredBefore());
        unknown += delivery.unknown();
        reached = delivery.resumePoint();
    }

    /** An input is over, with or without a line for every case. */
    void endInput(boolean whole) {
        input++;
        gaps += whole ? 0 : 1;
        reached = ResumePoint.START;
    }
}
