package dev.tempter.spark;

/** Exit statuses, as for the {@code tempter} command. */
final class Status {
    static final int OK = 0;
    static final int BAD_INPUT = 2;
    static final int UNKNOWN = 3;
    static final int FAILURE = 4;

    private Status() {}
}
