package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.internal.cases.CaseList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the real reader makes of a file.
 *
 * @param cases each in the judge's layout, or {@link #SKIPPED}
 */
record Reading(List<String> cases, List<Fault> faults) {
    static final String SKIPPED = "ERROR";

    static Reading of(String text) {
        return of(text, Dialect.DEFAULT);
    }

    static Reading of(String text, Dialect dialect) {
        return of(text.getBytes(UTF_8), dialect);
    }

    static Reading of(byte[] text, Dialect dialect) {
        return inTwoParts(text, 0, dialect);
    }

    /** As if the input had stalled after so many bytes. */
    static Reading inTwoParts(byte[] text, int stall, Dialect dialect) {
        return inTwoParts(text, stall, new CaseReader(dialect));
    }

    /** Likewise, in whichever form the whole text is recognised as. */
    static Reading inTwoParts(byte[] text, int stall, Forms forms) {
        CaseSyntax syntax = forms.recogniser(Forms.NO_MAPS)
                .recognise(
                        Arrays.copyOf(text, text.length + CaseReader.PADDING), text.length, Ending.END_OF_INPUT, true);
        return inTwoParts(text, stall, syntax.newParser());
    }

    private static Reading inTwoParts(byte[] text, int stall, CaseSyntax.Parser reader) {
        Reading reading = new Reading(new ArrayList<>(), new ArrayList<>());

        CaseList list = new CaseList();
        Position position = Position.START;
        for (Ending ending : List.of(Ending.UNKNOWN, Ending.END_OF_INPUT)) {
            int from = (int) position.offset();
            int to = ending == Ending.UNKNOWN ? stall : text.length;
            // The padding holds the true continuation, which the reader must not take for part of the stretch.
            byte[] stretch = Arrays.copyOfRange(text, from, to + CaseReader.PADDING);
            Extent extent = reader.read(stretch, 0, to - from, ending, position.phase(), list);
            position = position.after(extent, list, reading.faults);
            for (int index = 0; index < list.size(); index++) {
                reading.cases.add(
                        list.isSkipped(index) ? SKIPPED : list.maze(index).toText(list.steps(index)));
            }
            if (extent.finished()) {
                break;
            }
        }
        return reading;
    }

    /** Whether the reading ended at a fault, in spite of {@code --keep-going}. */
    boolean hasStopped() {
        return faults.stream().anyMatch(fault -> fault.caseNumber() == 0 || fault.caseNumber() > cases.size());
    }

    List<Long> faultLines() {
        return faults.stream().map(Fault::line).toList();
    }
}
