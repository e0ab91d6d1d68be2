/** The place for rules and engines on trial. They work on word boards and are off unless asked for by name. */
@NullMarked
package dev.tempter.internal.experiments;

import org.jspecify.annotations.NullMarked;
