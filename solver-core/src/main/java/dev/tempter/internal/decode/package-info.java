/** Bytes to UTF-8 text: gzip, zstd and UTF-16, each recognised by its first bytes. */
package dev.tempter.internal.decode;
