/**
 * The prefix split: the walks of the first k moves become tasks on the {@code ForkJoinPool}, and {@code Race} holds the one
 * atomic flag by which the first walk found stops them all.
 */
package dev.tempter.parallel.internal.split;
