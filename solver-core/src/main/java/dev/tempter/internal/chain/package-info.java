/**
 * A wide maze as the chain of blocks that every walk crosses, what is proved of each, and the schedule that shares the time
 * among the methods that prove it.
 */
package dev.tempter.internal.chain;
