/**
 * Listing and sampling walks, a bounded piece at a time.
 *
 * <p>A {@link dev.tempter.internal.walks.Piece} is a stretch of a case's list. Work on it gives the first lines of that
 * stretch, and smaller pieces for the rest. Where the work pauses never changes the order of the walks, so any threads
 * may take any pieces, as long as their lines reach the {@link dev.tempter.internal.walks.Listing} in order.
 */
package dev.tempter.internal.walks;
