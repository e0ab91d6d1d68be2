package dev.tempter.cli.form;

import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.text.CaseReader;
import dev.tempter.internal.text.CaseSyntax;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Ending;
import dev.tempter.internal.text.Extent;
import dev.tempter.internal.text.Note;
import dev.tempter.internal.text.Phase;

/** A form whose items are made of whole lines. This does what all such forms share: stalls, limits and faults. */
abstract class LineSyntax implements CaseSyntax, CaseSyntax.Parser {
    final Completion completion;
    final Dialect dialect;

    LineSyntax(Completion completion, Dialect dialect) {
        this.completion = completion;
        this.dialect = dialect;
    }

    /**
     * Reads one item, which need not be a case; returns the phase after it. It adds nothing until it has read all the
     * item's lines, and passes each case through {@link Item#add}. A {@link Flaw} that it throws ends the input.
     */
    abstract Phase readItem(Item item, Phase phase);

    /** An item that is being read. */
    final class Item {
        final Lines lines;
        final CaseList cases;
        private int firstLine;

        Item(Lines lines, CaseList cases) {
            this.lines = lines;
            this.cases = cases;
        }

        /** How many of its lines have been read. */
        int linesRead() {
            return lines.count() - firstLine;
        }

        /** Has a case added, or with {@code --keep-going} holds its place if it is faulty; returns that fault, or nothing. */
        String add(Runnable adding) {
            try {
                adding.run();
                return "";
            } catch (Flaw flaw) {
                if (!dialect.keepGoing()) {
                    throw flaw;
                }
                note(Note.Kind.SKIPPED, flaw.line, 0, flaw.cause());
                return flaw.cause();
            }
        }

        void note(Note.Kind kind, int line, long count, String cause) {
            cases.add(new Note(kind, cases.size(), firstLine + line, count, cause));
        }
    }

    @Override
    public Parser newParser() {
        return this;
    }

    @Override
    public int firstCut(byte[] text, int from, int limit) {
        return Lines.startAfter(text, from, limit);
    }

    @Override
    public final Extent read(byte[] text, int from, int to, Ending ending, Phase assumed, CaseList cases) {
        cases.clear();
        Item item = new Item(new Lines(text, from, to, ending), cases);
        for (Phase phase = assumed; ; ) {
            int offset = item.lines.offset();
            item.firstLine = item.lines.count();
            if (offset == to) {
                // No row follows at a cut, and the next chunk was parsed on that assumption.
                Phase next = phase == Phase.BELOW_GRID && ending == Ending.CUT ? Phase.CASES : phase;
                return end(item, new Extent(to - from, item.firstLine, next, ending == Ending.END_OF_INPUT));
            }
            try {
                phase = readItem(item, phase);
                continue;
            } catch (Lines.Starved starved) {
                if (to - offset <= MAX_CASE_BYTES) {
                    return new Extent(offset - from, item.firstLine, phase, false);
                }
                stop(item, new Flaw(0, "the case is longer than the limit of " + MAX_CASE_BYTES + " bytes"));
            } catch (Flaw flaw) {
                stop(item, flaw);
            }
            return new Extent(offset - from, item.firstLine, phase, true);
        }
    }

    boolean mayBeEmpty() {
        return false;
    }

    private Extent end(Item item, Extent read) {
        if (read.finished() && read.phase() == Phase.TITLED) {
            item.note(Note.Kind.FILE_FAULT, 0, 0, "the input holds text but no maze");
        } else if (read.finished() && read.phase() == Phase.OPENING && !mayBeEmpty()) {
            item.note(Note.Kind.FILE_FAULT, 0, 0, CaseReader.NOTHING_THERE);
        } else if (read.finished()) {
            item.note(Note.Kind.END, 0, 0, "");
        }
        return read;
    }

    private void stop(Item item, Flaw flaw) {
        item.note(Note.Kind.FAULT, flaw.line, 0, flaw.cause() + (dialect.keepGoing() ? "; this file stops here" : ""));
    }
}
