package dev.tempter.common;

/** Exit statuses. */
public final class Exit {
    public static final int OK = 0;
    public static final int REFUTED = 1;
    public static final int BAD_INPUT = 2;
    public static final int UNKNOWN = 3;
    public static final int FAILURE = 4;

    /** A signal cut the run short. The JVM exits with 128 plus its number, whatever the command returns. */
    public static final int INTERRUPTED = 130;

    private Exit() {}
}
