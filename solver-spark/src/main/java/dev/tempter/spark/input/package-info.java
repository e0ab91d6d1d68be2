/**
 * Finds the input files, and cuts them into pieces that tasks can read on their own. A cut is a guess, so a
 * {@link dev.tempter.spark.input.InputIndex} checks and numbers the pieces before any case is solved.
 */
@NullMarked
package dev.tempter.spark.input;

import org.jspecify.annotations.NullMarked;
