/**
 * The case format, read from bytes. {@link dev.tempter.internal.text.CaseReader} holds the grammar, and hands each run
 * of cases in the judge's own layout to a fast path. It reads any stretch of a file, so that stretches can be read in
 * parallel; {@link dev.tempter.internal.text.Position} joins them up again.
 */
@NullMarked
package dev.tempter.internal.text;

import org.jspecify.annotations.NullMarked;
