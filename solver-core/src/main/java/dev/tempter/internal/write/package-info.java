/** Answers as lines of text, JSON or CSV. Workers format, and compress, their own lines. */
package dev.tempter.internal.write;
