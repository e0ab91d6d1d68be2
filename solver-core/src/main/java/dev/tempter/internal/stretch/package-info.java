/** The stretch builds walks without search: it takes a shortest one and lengthens it by local moves. */
@NullMarked
package dev.tempter.internal.stretch;

import org.jspecify.annotations.NullMarked;
