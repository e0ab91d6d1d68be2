package dev.tempter.internal.cases;

/**
 * Something other than a case that the reader met.
 *
 * @param cases how many cases of the stretch came before it
 * @param line how many line ends of the stretch came before it
 * @param count for {@link Kind#COUNT}, the number of cases announced
 */
public record Note(Kind kind, int cases, int line, long count, String cause) {
    /** The kinds of note. */
    public enum Kind {
        COUNT,
        /** A terminator, or the end of the input. */
        END,
        /** The end of an input in the judge's form that has no terminator. */
        BARE_END,
        /** Something that the user should know of the case that comes next, and be told once for a file. */
        REMARK,
        /** A faulty case that was skipped, and holds a place in the list. */
        SKIPPED,
        /** A faulty case at which reading stopped. */
        FAULT,
        /** A fault outside any case, at which reading stopped. */
        FILE_FAULT
    }
}
