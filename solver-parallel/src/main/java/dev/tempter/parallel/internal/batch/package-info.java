/**
 * The batch pipeline: bytes to chunks, to bitboards, to answers, to bytes, in input order.
 *
 * <pre>
 *   reader thread      workers          one worker at a time    workers             calling thread
 *   cuts a chunk  -&gt;   read and parse   -&gt;  sequencer numbers it  -&gt; solve and format -&gt; writes, and recycles the chunk
 * </pre>
 *
 * <p>A chunk has one owner at a time, and passes on through a single-producer, single-consumer queue or a volatile
 * flag, either of which publishes all that was written to it. Only so many chunks exist, which is the back-pressure.
 * The serial stages work once a chunk, never once a case.
 */
@NullMarked
package dev.tempter.parallel.internal.batch;

import org.jspecify.annotations.NullMarked;
