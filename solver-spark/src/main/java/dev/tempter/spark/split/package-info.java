/** One puzzle on a cluster: its search, shared out by ranges of prefixes. */
@NullMarked
package dev.tempter.spark.split;

import org.jspecify.annotations.NullMarked;
