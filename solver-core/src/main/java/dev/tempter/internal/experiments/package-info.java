/** The place for rules and engines on trial, which are off unless asked for by name. */
@NullMarked
package dev.tempter.internal.experiments;

import org.jspecify.annotations.NullMarked;
