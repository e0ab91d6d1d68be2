/** Numbering the walks through consecutive parts of a maze, and drawing samples by those numbers. */
package dev.tempter.internal.count;
