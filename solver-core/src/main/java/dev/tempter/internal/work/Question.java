package dev.tempter.internal.work;

/** What is asked about each case. */
public enum Question {
    /** Whether there is a walk of T steps. */
    SOLVE,
    /** Every T that has a walk. */
    LENGTHS,
    /** The greatest T that has a walk. */
    LONGEST,
    /** How many walks have T steps. */
    COUNT,
    /** How many walks there are of each length. */
    COUNT_BY_LENGTH,
    /** How many walks there are of all lengths together. */
    COUNT_TOTAL,
    /** The walks of T steps themselves, which are listed and not answered. */
    WALKS;

    /** Whether it is about one T. */
    public boolean hasSteps() {
        return this == SOLVE || this == COUNT || this == WALKS;
    }

    /** Whether it is about which lengths have a walk. */
    public boolean surveys() {
        return this == LENGTHS || this == LONGEST;
    }

    public boolean counts() {
        return this == COUNT || this == COUNT_BY_LENGTH || this == COUNT_TOTAL;
    }
}
