/** What stands behind the public {@link dev.tempter.Solver}. */
package dev.tempter.internal.library;
