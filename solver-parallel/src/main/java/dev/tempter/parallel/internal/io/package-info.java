/** Where case text comes from: files, pipes and memory, each read by as many threads as it allows. */
package dev.tempter.parallel.internal.io;
