/** The {@code gen} and {@code bench} commands. Their classes are loaded only when one of them is asked for. */
@NullMarked
package dev.tempter.cli.lab;

import org.jspecify.annotations.NullMarked;
