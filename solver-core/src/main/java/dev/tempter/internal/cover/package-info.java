/**
 * The longest walk of a block by way of its cover: one walk and any number of cycles. That is a cheapest perfect matching,
 * which {@code Matching} keeps up to date as edges are removed and put back, and knows nothing of mazes.
 */
package dev.tempter.internal.cover;
