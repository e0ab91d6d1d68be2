/** Answers as lines of text, JSON or CSV. Workers format, and compress, their own lines. */
@NullMarked
package dev.tempter.internal.write;

import org.jspecify.annotations.NullMarked;
