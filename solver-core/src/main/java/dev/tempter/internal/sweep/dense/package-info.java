/** The sweep that counts on a mostly open board. Nearly every state occurs there, so it stores no states: each count has
 * a fixed place, and is updated where it lies.
 *
 * <p>A state is a <em>mask</em>, the columns in which a strand ends on the frontier, and a <em>pairing</em> of those ends.
 * Moving a strand changes only the mask. Beginning or joining strands changes the pairing in a way that depends only on
 * which ends they are. So one mask's counts are one array, and a step is additions of whole arrays. */
package dev.tempter.internal.sweep.dense;
