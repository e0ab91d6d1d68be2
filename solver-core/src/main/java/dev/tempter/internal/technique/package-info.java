/** The techniques that narrow the gap between the known and the possible lengths of a block, one to a file. */
@NullMarked
package dev.tempter.internal.technique;

import org.jspecify.annotations.NullMarked;
