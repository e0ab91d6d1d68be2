/**
 * Frontier dynamic programming. A sweep takes the cells in a fixed order. A state says how the strands of a partial
 * walk cross the frontier between the cells taken and the rest; its value says which lengths lead there, or how many
 * ways. The cost is exponential only in the width of the frontier. docs/sweep.md works through an example.
 *
 * <p>Values count only the cells of one chessboard colour. The state fixes the difference between the colours, so this
 * loses nothing, and it lets a sweep drop any state that has skipped too many cells of either colour.
 */
package dev.tempter.internal.sweep;
