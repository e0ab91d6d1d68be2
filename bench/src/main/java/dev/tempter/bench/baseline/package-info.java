/** The plain contest solution that Tempter is measured against. It shares no code with the solver. */
@NullMarked
package dev.tempter.bench.baseline;

import org.jspecify.annotations.NullMarked;
