/** Run by the build, to write those files of the tarball that follow from the command line and the jar. */
@NullMarked
package dev.tempter.cli.dist;

import org.jspecify.annotations.NullMarked;
