/** Where case text comes from: files, pipes and memory, each read by as many threads as it allows. */
@NullMarked
package dev.tempter.parallel.internal.io;

import org.jspecify.annotations.NullMarked;
