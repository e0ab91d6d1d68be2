/** The prefix split of one puzzle across the pool. */
@NullMarked
package dev.tempter.parallel.internal.split;

import org.jspecify.annotations.NullMarked;
