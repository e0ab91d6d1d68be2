/** The command for {@code spark-submit}. Nothing here is a Java API. */
@NullMarked
package dev.tempter.spark;

import org.jspecify.annotations.NullMarked;
