/** Where case text comes from: files, pipes and memory, plain or compressed, in UTF-8 or UTF-16. */
@NullMarked
package dev.tempter.parallel.internal.input;

import org.jspecify.annotations.NullMarked;
