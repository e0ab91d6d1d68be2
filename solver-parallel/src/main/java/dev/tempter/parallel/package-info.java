/** Solves one puzzle, a stream of them or a whole batch on many threads. See {@link dev.tempter.parallel.ParallelSolver}. */
@NullMarked
package dev.tempter.parallel;

import org.jspecify.annotations.NullMarked;
