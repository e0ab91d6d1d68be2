/** Taking measurements. The {@link dev.tempter.bench.measure.Laboratory} starts a JVM for each trial, in which a probe makes timed passes over a workload and checks every answer. */
@NullMarked
package dev.tempter.bench.measure;

import org.jspecify.annotations.NullMarked;
