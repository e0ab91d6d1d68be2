/** The {@code tempter} command. Its commands, options and outputs are the interface; its classes are not. */
@NullMarked
package dev.tempter.cli;

import org.jspecify.annotations.NullMarked;
