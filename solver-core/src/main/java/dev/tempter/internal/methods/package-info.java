/** The algorithms as methods of the schedule, one to a file: what a run on one block costs, and what it proves. */
package dev.tempter.internal.methods;
