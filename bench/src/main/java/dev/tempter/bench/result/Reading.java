package dev.tempter.bench.result;

import org.jspecify.annotations.Nullable;

/**
 * About a second of sustained load.
 *
 * @param seconds when it ended, since the load began
 * @param megahertz the mean clock speed, where the system shows it
 * @param celsius the processor's highest temperature, likewise
 */
public record Reading(
        double seconds,
        double passesPerSecond,
        @Nullable Double megahertz,
        @Nullable Double celsius) {
    public Reading {
        if (!(seconds > 0 && passesPerSecond > 0)) {
            throw new IllegalArgumentException("a reading needs a time and a throughput");
        }
    }
}
