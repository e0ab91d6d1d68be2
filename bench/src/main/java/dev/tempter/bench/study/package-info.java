/** The studies: which variants each measures on which workloads, and with what effort. */
@NullMarked
package dev.tempter.bench.study;

import org.jspecify.annotations.NullMarked;
