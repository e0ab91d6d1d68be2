/** Numbering the walks through consecutive parts of a maze, and drawing samples by those numbers. */
@NullMarked
package dev.tempter.internal.count;

import org.jspecify.annotations.NullMarked;
