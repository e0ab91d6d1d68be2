/**
 * Finds the input files, and cuts them into byte ranges that tasks can read on their own. An {@link
 * dev.tempter.spark.input.InputIndex} checks and numbers the ranges before any case is solved.
 */
@NullMarked
package dev.tempter.spark.input;

import org.jspecify.annotations.NullMarked;
