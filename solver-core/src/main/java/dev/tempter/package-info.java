/**
 * Decides whether a walk through a grid maze, never waiting and never entering a cell twice, can get from the start to
 * the door in exactly T steps. Begin with {@link dev.tempter.Puzzle} and {@link dev.tempter.Solver}.
 *
 * <p>The interfaces here are for calling, not for implementing: later versions may add methods. Packages named
 * {@code internal} are not part of the API.
 */
@NullMarked
package dev.tempter;

import org.jspecify.annotations.NullMarked;
