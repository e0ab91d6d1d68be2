/** Checks results after the fact. Walks are replayed by code that shares nothing with the solver. */
@NullMarked
package dev.tempter.cli.verify;

import org.jspecify.annotations.NullMarked;
