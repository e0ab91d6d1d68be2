/** The sweep on boards with a side of at most eight, by tables of bracket sequences. */
@NullMarked
package dev.tempter.internal.sweep.narrow;

import org.jspecify.annotations.NullMarked;
