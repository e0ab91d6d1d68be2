/** The longest walk of a block by way of its cover: one walk and any number of cycles, which is a matching. */
@NullMarked
package dev.tempter.internal.cover;

import org.jspecify.annotations.NullMarked;
