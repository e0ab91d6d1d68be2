/** The packed list of cases, which the reader fills, the lanes sift and the writers walk through. */
@NullMarked
package dev.tempter.internal.cases;

import org.jspecify.annotations.NullMarked;
