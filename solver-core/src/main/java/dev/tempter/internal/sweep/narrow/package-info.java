/** The sweep on boards with a side of at most eight, by a table of its states and their moves. */
@NullMarked
package dev.tempter.internal.sweep.narrow;

import org.jspecify.annotations.NullMarked;
