/**
 * The pool of solving threads, and the ways in which a thread calls on the others.
 *
 * <p>The thread that owns a case forks helper tasks and works beside them. It never joins: it waits only for helpers
 * that have started, and the rest find the work over and return. So no thread runs a second task on top of a first,
 * per-thread scratch memory is safe, and the pool never adds a spare thread.
 */
package dev.tempter.parallel.internal.pool;
