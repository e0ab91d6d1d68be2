/** Pictures of cases, for a terminal or as SVG. */
@NullMarked
package dev.tempter.cli.show;

import org.jspecify.annotations.NullMarked;
