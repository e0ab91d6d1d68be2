/**
 * The one reader, from bytes to cases. {@link dev.tempter.internal.read.Forms} tells a text's form, and each form is a
 * {@link dev.tempter.internal.read.CaseSyntax} on a common toolkit: {@code Scanner} for characters and lines, {@code
 * Legend} for what they mean, {@code Terrain} for the cells, {@code Prose} for titles, and {@code Malformed} for faults.
 *
 * <p>A syntax reads any stretch of a file, so that stretches can be read in parallel, and {@link
 * dev.tempter.internal.read.Position} joins them up again. The libraries for JSON and CSV are loaded only by the
 * syntaxes of records.
 */
@NullMarked
package dev.tempter.internal.read;

import org.jspecify.annotations.NullMarked;
