package dev.tempter.internal.read;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Note;

/** A form whose items are made of whole lines. This does what all such forms share: stalls, limits and faults. */
abstract class LineSyntax implements CaseSyntax, CaseSyntax.Parser {
    final Overrides overrides;
    final Dialect dialect;

    LineSyntax(Overrides overrides, Dialect dialect) {
        this.overrides = overrides;
        this.dialect = dialect;
    }

    /**
     * Reads one item, which need not be a case; returns the phase after it. It adds nothing until it has read all the
     * item's lines, and passes each case through {@link Item#add}. A {@link Malformed} that it throws ends the input.
     */
    abstract Phase readItem(Item item, Phase phase);

    /** The item that is being read. One object serves a whole stretch. */
    class Item {
        final Scanner text = new Scanner();
        final Terrain terrain = new Terrain();
        final CaseList cases;

        /** Where the item begins. */
        int offset;

        int line;

        Item(CaseList cases) {
            this.cases = cases;
        }

        /** Has a case added, or with {@code --keep-going} holds its place if it is faulty; returns that fault, or nothing. */
        final String add(Runnable adding) {
            try {
                adding.run();
                return "";
            } catch (Malformed fault) {
                if (!dialect.keepGoing()) {
                    throw fault;
                }
                cases.add(new Note(Note.Kind.SKIPPED, cases.size(), fault.line(), 0, text.explain(fault, offset)));
                return fault.reason();
            }
        }

        final void note(Note.Kind kind, long count, String cause) {
            cases.add(new Note(kind, cases.size(), line, count, cause));
        }

        final Malformed fault(String cause) {
            return new Malformed(line, cause);
        }
    }

    Item newItem(CaseList cases) {
        return new Item(cases);
    }

    boolean mayBeEmpty() {
        return false;
    }

    @Override
    public Parser newParser() {
        return this;
    }

    @Override
    public int firstCut(byte[] text, int from, int limit) {
        return Scanner.lineAfter(text, from, limit);
    }

    @Override
    public final Extent read(byte[] text, int from, int to, Ending ending, Phase assumed, CaseList cases) {
        cases.clear();
        Item item = newItem(cases);
        item.text.open(text, from, to, ending);
        for (Phase phase = assumed; ; ) {
            item.offset = item.text.offset();
            item.line = item.text.line();
            item.terrain.clear();
            if (item.offset == to) {
                // No row follows at a cut, and the next chunk was parsed on that assumption.
                Phase next = phase == Phase.BELOW_GRID && ending == Ending.CUT ? Phase.CASES : phase;
                if (ending == Ending.END_OF_INPUT) {
                    end(item, phase);
                }
                return new Extent(to - from, item.line, next, ending == Ending.END_OF_INPUT);
            }
            try {
                phase = readItem(item, phase);
                continue;
            } catch (Scanner.Starved starved) {
                if (to - item.offset <= MAX_CASE_BYTES) {
                    return new Extent(item.offset - from, item.line, phase, false);
                }
                stop(item, Malformed.caseTooLong(item.line));
            } catch (Malformed fault) {
                stop(item, fault);
            }
            return new Extent(item.offset - from, item.line, phase, true);
        }
    }

    private void end(Item item, Phase phase) {
        String fault = switch (phase) {
            case OPENING -> mayBeEmpty() ? "" : CaseReader.NOTHING_THERE;
            case TITLED -> "the input holds text but no maze";
            case IN_LIST -> Matrix.NEVER_CLOSED;
            default -> "";
        };
        item.note(fault.isEmpty() ? Note.Kind.END : Note.Kind.FILE_FAULT, 0, fault);
    }

    private void stop(Item item, Malformed fault) {
        String cause = item.text.explain(fault, item.offset) + (dialect.keepGoing() ? "; this file stops here" : "");
        item.cases.add(new Note(Note.Kind.FAULT, item.cases.size(), fault.line(), 0, cause));
    }
}
