/**
 * A wide maze as the chain of blocks that every walk crosses, and the techniques, one to a file, that narrow the gap
 * between the known and the possible lengths of a block.
 */
@NullMarked
package dev.tempter.internal.chain;

import org.jspecify.annotations.NullMarked;
