package dev.tempter;

/** Whether a puzzle has a walk. */
public enum Verdict {
    /** A walk of exactly T steps exists. */
    YES,
    /** No such walk exists. */
    NO,
    /** A limit was reached, or the work was cancelled, before either was proved. */
    UNKNOWN
}
