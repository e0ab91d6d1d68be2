/** A wide maze as the chain of blocks that every walk crosses, with what is known of the lengths of each. */
@NullMarked
package dev.tempter.internal.chain;

import org.jspecify.annotations.NullMarked;
