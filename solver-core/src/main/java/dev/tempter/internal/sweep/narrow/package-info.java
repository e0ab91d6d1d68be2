/** The sweep on boards with a side of at most eight, by a table of its states and their moves. */
package dev.tempter.internal.sweep.narrow;
