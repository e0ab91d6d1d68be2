/** What is measured: seeded case files, the puzzles of the scaling study, and the hunt for the worst case. */
@NullMarked
package dev.tempter.bench.workload;

import org.jspecify.annotations.NullMarked;
