/**
 * A batch on a cluster, in three stages with a shuffle between each two.
 *
 * <pre>
 *   read each range, and share out its blocks -&gt; solve the shares -&gt; merge each block's lines, and write
 * </pre>
 *
 * <p>Where a case goes depends on its number alone, never on a clock or an answer. A task that runs again therefore
 * sends the same cases to the same places, and Hadoop's committer keeps one attempt at each part.
 */
@NullMarked
package dev.tempter.spark.batch;

import org.jspecify.annotations.NullMarked;
