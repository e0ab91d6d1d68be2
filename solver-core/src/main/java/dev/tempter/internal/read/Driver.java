package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Note;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.HashSet;
import java.util.Set;

/**
 * The one driver: reads a stretch item by item, and does for every form what does not depend on it. That is stalls, the
 * limit of a case, the options, faults, {@code --keep-going} and the end of the input.
 */
abstract class Driver implements CaseSyntax.Parser {
    private static final String BLANK_COLUMN =
            "has a column that is blank in every row. With space in the legend those are"
                    + " cells, so remove any indentation or spacing";

    final Overrides overrides;
    final Dialect dialect;
    final Lexer text;
    final MazeBuilder maze;

    // Of the stretch in hand.
    CaseList cases = new CaseList();
    Phase phase = Phase.OPENING;
    boolean finished;
    private final Set<String> remarks = new HashSet<>();

    // Where the item in hand begins.
    int itemOffset;
    int itemLine;

    Driver(Overrides overrides, Dialect dialect) {
        this.overrides = overrides;
        this.dialect = dialect;
        text = new Lexer(overrides.legend());
        maze = new MazeBuilder(overrides);
    }

    /**
     * Reads one item, which need not be a case. Since it may starve and be called again, it changes neither the list nor the
     * phase until it has read all that it needs. A {@link Malformed} that it throws ends the input.
     */
    abstract void readItem();

    /** Drops whatever has read ahead in the stretch, or grown for it. */
    void release() {}

    /** What else to say of a case that has reached the limit unfinished. */
    String whyEndless() {
        return "";
    }

    @Override
    public final Extent read(byte[] bytes, int from, int to, Ending ending, Phase assumed, CaseList list) {
        cases = list;
        cases.clear();
        remarks.clear();
        text.open(bytes, from, to, ending);
        phase = assumed;
        finished = false;
        try {
            for (beginItem(); !finished && !text.atLimit(); beginItem()) {
                readItem();
            }
            if (!finished && ending == Ending.END_OF_INPUT) {
                endInput();
                finished = true;
            }
        } catch (Cursor.Starved starved) {
            if (to - itemOffset > CaseSyntax.MAX_CASE_BYTES) {
                rewind();
                String heap = CaseSyntax.MAX_CASE_BYTES < 96 << 20 ? ", a fifth of the Java heap" : "";
                stop(fault("the case is longer than the limit of " + CaseSyntax.MAX_CASE_BYTES + " bytes" + heap
                        + whyEndless()));
            }
        } catch (Malformed fault) {
            stop(explained(fault));
        } finally {
            text.close();
            release();
        }
        // No row follows a cut, and the next stretch has been read on that assumption.
        boolean atCut = itemOffset == to && ending == Ending.CUT;
        return new Extent(itemOffset - from, itemLine, atCut ? phase.afterGap() : phase, finished);
    }

    final void beginItem() {
        itemOffset = text.offset;
        itemLine = text.line;
    }

    final void rewind() {
        text.moveTo(itemOffset, itemLine);
    }

    void endInput() {
        note(Note.Kind.END, 0, "");
    }

    /** Adds the builder's maze as a case, or throws its fault. */
    final void addMaze(int ownSteps) {
        maze.addTo(cases, ownSteps, itemLine);
        if (maze.hasBlankColumn()) {
            remark(BLANK_COLUMN);
        }
    }

    /** Tells the user something of the latest case, unless it has been said of another. */
    final void remark(String remark) {
        if (remarks.add(remark)) {
            cases.add(new Note(Note.Kind.REMARK, cases.size() - 1, itemLine, 0, remark));
        }
    }

    /**
     * With {@code --keep-going}, holds the place of a faulty case. Otherwise, or if that could put later cases out of line,
     * the file stops.
     *
     * @param fault already {@link #explained}
     * @param sure whether the item is certain to be one whole case
     */
    final void skip(Malformed fault, boolean sure) {
        if (dialect.keepGoing() && sure) {
            cases.add(new Note(Note.Kind.SKIPPED, cases.size(), fault.line, 0, fault.reason()));
        } else {
            stop(fault);
        }
    }

    private void stop(Malformed fault) {
        String why = dialect.keepGoing() ? "; cannot tell how many cases are lost, so this file stops here" : "";
        cases.add(new Note(Note.Kind.FAULT, cases.size(), fault.line, 0, fault.reason() + why));
        finished = true;
        rewind();
    }

    /** Stops at a fault that lies in no case. */
    final void refuse(String cause) {
        note(Note.Kind.FILE_FAULT, 0, cause);
        finished = true;
        rewind();
    }

    final void note(Note.Kind kind, long count, String cause) {
        cases.add(new Note(kind, cases.size(), itemLine, count, cause));
    }

    final Malformed fault(String cause) {
        return new Malformed(itemLine, cause);
    }

    /** A fault with the cause behind it, if the item is in another encoding as far as it has been read. */
    final Malformed explained(Malformed fault) {
        return isUtf8(text.bytes, itemOffset, text.offset)
                ? fault
                : fault.adding("; the text is not in UTF-8, so convert it, as with iconv -f WINDOWS-1252 -t UTF-8");
    }

    static boolean isUtf8(byte[] bytes, int from, int to) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer rest = ByteBuffer.wrap(bytes, from, Math.max(0, to - from));
        CharBuffer room = CharBuffer.allocate(256);
        CoderResult result;
        do {
            result = decoder.decode(rest, room.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }
}
