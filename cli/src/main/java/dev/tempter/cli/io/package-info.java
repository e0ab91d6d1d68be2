/** The command's dealings with its surroundings: standard streams, files, exit statuses and failures. */
@NullMarked
package dev.tempter.cli.io;

import org.jspecify.annotations.NullMarked;
