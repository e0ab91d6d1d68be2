/** The algorithms as methods of the schedule, one to a file: what a run on one block costs, and what it proves. */
@NullMarked
package dev.tempter.internal.methods;

import org.jspecify.annotations.NullMarked;
