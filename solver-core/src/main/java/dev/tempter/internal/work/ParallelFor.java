package dev.tempter.internal.work;

/** Threads that can lend a hand with one case. */
public interface ParallelFor {
    /** One of several independent pieces of work. */
    interface Task {
        /** Runs one piece, on the meter of the thread that took it. */
        void run(int index, Meter meter);
    }

    /** How many threads there are, the caller's included. */
    int size();

    /** Runs the task for each index below {@code count}, on this thread and any that are idle, and waits for all. */
    void forEach(int count, Meter meter, Task task);
}
