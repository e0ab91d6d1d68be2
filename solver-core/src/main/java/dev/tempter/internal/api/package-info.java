/** The way from the API's own objects to the engines, for the parallel module. It names none of the API's types, so
 * that imports lead only from the API to the internals. */
@NullMarked
package dev.tempter.internal.api;

import org.jspecify.annotations.NullMarked;
