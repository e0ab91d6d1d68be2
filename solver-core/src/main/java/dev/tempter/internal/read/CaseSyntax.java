package dev.tempter.internal.read;

import dev.tempter.internal.cases.CaseList;
import org.jspecify.annotations.Nullable;

/** A form in which a file holds its cases. Immutable. A new form implements this, and needs nothing else of the pipeline. */
public interface CaseSyntax {
    /** Room for the largest maze, with a comma, a space and quotes for every cell; a small heap must hold it twice over. */
    int MAX_CASE_BYTES = (int) Math.min(96 << 20, Runtime.getRuntime().maxMemory() / 5);

    /** Reads stretches of text. Reusable, by one thread at a time. */
    interface Parser {
        /** Replaces the list's content with the complete cases of a stretch that begins between cases. */
        Extent read(byte[] text, int from, int to, Ending ending, Phase assumed, CaseList cases);
    }

    /** Tells a file's form from its beginning. */
    interface Recogniser {
        /** How much of a file is enough. */
        int MAX_HEAD_BYTES = 64 * 1024;

        /** And how many lines of that, not counting empty ones. */
        int FIRST_LINES = 8;

        /**
         * The form, or null if that takes more text.
         *
         * @param head followed by {@link CaseReader#PADDING} spare bytes
         * @param last whether no more text can be had, which requires a decision
         */
        @Nullable
        CaseSyntax recognise(byte[] head, int length, Ending ending, boolean last);
    }

    Parser newParser();

    /** As {@link #firstCut}, but one that needs no check: in a sound file a case certainly begins there. */
    default int firstSureCut(byte[] text, int from, int limit) {
        return Cuts.NONE;
    }

    /** What ends a file that is cut off at a sure cut. */
    default String terminator() {
        return "";
    }

    /** The phase that is assumed at a cut. */
    default Phase usualPhase() {
        return Phase.CASES;
    }

    /**
     * A guess at the first place after {@code from} where a case begins, or {@link Cuts#NONE}. A wrong one costs only
     * time, since a cut holds only if the text before it turns out to end between cases.
     */
    int firstCut(byte[] text, int from, int limit);
}
