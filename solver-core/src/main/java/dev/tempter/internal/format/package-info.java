/** Answers as lines of text, JSON or CSV. Workers format, and compress, their own lines. */
@NullMarked
package dev.tempter.internal.format;

import org.jspecify.annotations.NullMarked;
