/**
 * Many boards side by side. A <em>lane</em> is one index into several {@code long[]}, each of which holds one set of cells,
 * or one row of it, for every board. The boards of a group have one layout, so one loop with no branch serves them all, and
 * the JIT compiles it to vector instructions.
 */
package dev.tempter.internal.lanes;
