package dev.tempter.internal.read;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Note;
import java.io.Serializable;
import java.util.List;

/**
 * A place between cases in a whole file, with all that is needed to read on from it.
 *
 * @param offset in bytes of decoded text
 * @param line counted from 1
 * @param cases how many came before
 * @param countLine the line of a case count that is still to be checked, or 0
 * @param countFrom the cases before that line
 * @param count the number on that line
 */
public record Position(long offset, long line, long cases, Phase phase, long countLine, long countFrom, long count)
        implements Serializable {
    public static final Position START = new Position(0, 1, 0, Phase.OPENING, 0, 0, 0);

    public static final String MAY_BE_CUT_SHORT = "note: the input ends without 0 0 0, so it may have been cut short";

    /** What is assumed at a cut until the text before it has been read. */
    public static Position guessedAt(long offset, CaseSyntax syntax) {
        return START.advancedTo(offset, syntax.usualPhase(), 0, 0);
    }

    public Position advancedTo(long newOffset, Phase newPhase, long moreLines, long moreCases) {
        return new Position(newOffset, line + moreLines, cases + moreCases, newPhase, countLine, countFrom, count);
    }

    /** Whether reading from either place finds the same cases, though it may number them differently. */
    public boolean readsLike(Position other) {
        return offset == other.offset && phase == other.phase;
    }

    /**
     * The position after a stretch that began here.
     *
     * @param faults receives the stretch's faults, in order
     */
    public Position after(Extent read, CaseList list, List<Fault> faults) {
        long announcedAt = countLine;
        long announcedAfter = countFrom;
        long announced = count;
        for (Note note : list.notes()) {
            long casesBefore = cases + note.cases();
            long noteLine = line + note.line();
            switch (note.kind()) {
                case COUNT -> {
                    announcedAt = noteLine;
                    announcedAfter = casesBefore;
                    announced = note.count();
                }
                case END, BARE_END -> {
                    long found = casesBefore - announcedAfter;
                    if (announcedAt != 0 && found != announced) {
                        String cause = "this line announces " + announced + " cases, but there are " + found;
                        faults.add(new Fault(announcedAt, 0, cause));
                    }
                    announcedAt = 0;
                }
                case SKIPPED, FAULT -> faults.add(new Fault(noteLine, casesBefore + 1, note.cause()));
                case FILE_FAULT -> faults.add(new Fault(noteLine, 0, note.cause()));
                case REMARK -> {}
            }
        }
        return new Position(
                offset + read.bytes(),
                line + read.lines(),
                cases + list.size(),
                read.phase(),
                announcedAt,
                announcedAfter,
                announced);
    }

    /** Whether a stretch that began here ends the input with neither a terminator nor a count to vouch for it. */
    public boolean mayBeCutShortAfter(CaseList list) {
        boolean counted = countLine != 0;
        for (Note note : list.notes()) {
            if (note.kind() == Note.Kind.BARE_END) {
                return !counted;
            }
            counted = note.kind() == Note.Kind.COUNT || (counted && note.kind() != Note.Kind.END);
        }
        return false;
    }
}
