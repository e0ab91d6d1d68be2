/** The order in which a wide sweep takes a board: its junctions, and a search for narrow frontiers. */
package dev.tempter.internal.sweep.order;
