package dev.tempter.bench.workload;

/** An endless, numbered series of cases. */
public interface CaseSource {
    /** Writes cases of the series, for one thread. */
    interface Pen {
        /** Writes a case in the judge's layout and returns where it ends. It may soil the next {@link #SLACK} bytes. */
        int write(long index, byte[] text, int at);
    }

    int SLACK = Long.BYTES;

    Pen pen(long seed);

    /** No case has more bytes. */
    int maxCaseBytes();

    /** Whether drawing a case takes a solver, and so as long as drawing thousands of others. */
    default boolean isCostly() {
        return false;
    }
}
