/** A cheapest perfect matching in any graph, kept up to date as edges are removed and put back. It knows nothing of mazes. */
@NullMarked
package dev.tempter.internal.matching;

import org.jspecify.annotations.NullMarked;
