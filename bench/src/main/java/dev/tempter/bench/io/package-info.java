/** How the lab talks to its user: standard streams, files, tables, and errors of one line. */
@NullMarked
package dev.tempter.bench.io;

import org.jspecify.annotations.NullMarked;
