/** The order in which a wide sweep takes a board: its junctions, and a search for narrow frontiers. */
@NullMarked
package dev.tempter.internal.sweep.order;

import org.jspecify.annotations.NullMarked;
