/**
 * The batch pipeline: bytes to chunks, to bitboards, to answers, to bytes, in input order.
 *
 * <pre>
 *   any worker          serial section     any worker           serial section      any worker, or for a stream
 *   reads and parses -&gt; numbers the    -&gt;  answers and      -&gt;  gives the lines -&gt;  the calling thread, writes
 *   a chunk             cases              formats a slice      their offset        them
 * </pre>
 *
 * <p>The serial section has no thread and no lock: whoever finishes a piece of work runs it, unless another already
 * is. It works once a chunk, and asks for more chunks only while memory allows. Its only work on single cases is to parse the
 * one between two chunks, or a chunk whose cut was guessed wrongly; to note faults; and whatever a task's source does, which for
 * a check of results is to take each case's line. A chunk or slice has
 * one owner at a time, and passes on through a queue or a volatile flag, either of which publishes all that was written
 * to it. Only an input that must be read from start to end has a reader thread.
 */
package dev.tempter.parallel.internal.batch;
