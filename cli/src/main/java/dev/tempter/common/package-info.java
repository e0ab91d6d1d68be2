/** What the command, the benchmark lab and the Spark job share: statuses, failures, option types and file formats. */
@NullMarked
package dev.tempter.common;

import org.jspecify.annotations.NullMarked;
