/** The benchmark lab as a library: workloads, the studies that measure them, and their reports. */
@NullMarked
package dev.tempter.bench;

import org.jspecify.annotations.NullMarked;
