/** Counting walks, block by block. */
@NullMarked
package dev.tempter.internal.count;

import org.jspecify.annotations.NullMarked;
