/** The {@code gen} and {@code bench} commands. The command line loads them by name, and only when they are asked for. */
@NullMarked
package dev.tempter.bench;

import org.jspecify.annotations.NullMarked;
