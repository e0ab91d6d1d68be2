/** The stretch builds walks without search: it takes a shortest one and lengthens it by local moves. */
package dev.tempter.internal.stretch;
