/** Many boards side by side. A <em>lane</em> is one index into several {@code long[]}, each of which holds one set of
 * cells for every board. All boards have a stride of eight, so one loop with no branch serves them all, and the JIT
 * compiles it to vector instructions. */
@NullMarked
package dev.tempter.internal.lanes;

import org.jspecify.annotations.NullMarked;
