/** Depth-first search with backtracking, whole or shared out by the walks of the first k moves. */
@NullMarked
package dev.tempter.internal.search;

import org.jspecify.annotations.NullMarked;
