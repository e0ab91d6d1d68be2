/** A batch run: many inputs through one pipeline into results that are whole or plainly not, with progress and resuming. */
@NullMarked
package dev.tempter.cli.output;

import org.jspecify.annotations.NullMarked;
