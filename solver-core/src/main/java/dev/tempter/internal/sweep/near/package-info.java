/** Counting the walks that are not much longer than the shortest, on a board of any width. */
package dev.tempter.internal.sweep.near;
