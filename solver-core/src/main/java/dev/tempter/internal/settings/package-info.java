/** What a user chooses about solving, and the names by which it is chosen. */
@NullMarked
package dev.tempter.internal.settings;

import org.jspecify.annotations.NullMarked;
