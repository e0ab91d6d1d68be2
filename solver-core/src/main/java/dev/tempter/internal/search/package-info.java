/** Depth-first search with backtracking, whole or shared out by the walks of the first k moves. */
package dev.tempter.internal.search;
